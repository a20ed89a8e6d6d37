// Sizes the table of lost positions to the search, so that a short search stays in the cache.
#include "puzzles/capture/solve/alternating/lost_table.h"

#include "puzzles/base/rng.h"

#include <stdlib.h>

enum { FIRST_SIZE = 1 << 12 };

static bool reserve(struct lost_table *table, size_t size) {
    if (size <= table->capacity) {
        return true;
    }
    _Atomic uint64_t *slots = realloc((void *)table->slots, size * sizeof *slots);
    if (!slots) {
        return false;
    }
    table->slots = slots;
    for (; table->capacity < size; table->capacity++) {
        atomic_init(&slots[table->capacity], 0);
    }
    return true;
}

bool lost_table_begin(struct lost_table *table) {
    table->salt = rng_mix(table->salt + 1);
    table->size = FIRST_SIZE;
    return reserve(table, FIRST_SIZE);
}

void lost_table_grow(struct lost_table *table, uint64_t slots, size_t bytes) {
    while (table->size < slots && 2 * table->size <= bytes / sizeof *table->slots &&
           reserve(table, 2 * table->size)) {
        // Each hash now belongs in one of two slots, and does no harm in the other.
        for (size_t i = 0; i < table->size; i++) {
            atomic_init(&table->slots[table->size + i],
                        atomic_load_explicit(&table->slots[i], memory_order_relaxed));
        }
        table->size *= 2;
    }
}

void lost_table_free(struct lost_table *table) {
    free((void *)table->slots);
}
