// The hashes of positions that are known to be lost. A new one replaces an old one, so threads can
// share the table without a lock.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A zeroed table is ready for lost_table_begin.
struct lost_table {
    _Atomic uint64_t *slots;
    size_t capacity;
    size_t size;   // The slots in use: a power of two.
    uint64_t salt; // Mixed into what is stored, so that a new puzzle needs no slot cleared.
};

// Forgets all positions, and makes the table small. False if memory runs out.
bool lost_table_begin(struct lost_table *table);

// Grows the table towards this many slots, as far as `bytes` and the system allow. No other thread
// may be using it.
void lost_table_grow(struct lost_table *table, uint64_t slots, size_t bytes);

// Whether the position with this hash is known to be lost.
static inline bool lost_table_has(const struct lost_table *table, uint64_t hash) {
    return atomic_load_explicit(&table->slots[hash & (table->size - 1)], memory_order_relaxed) ==
           (hash ^ table->salt);
}

// Notes that the position with this hash is lost.
static inline void lost_table_add(struct lost_table *table, uint64_t hash) {
    atomic_store_explicit(&table->slots[hash & (table->size - 1)], hash ^ table->salt,
                          memory_order_relaxed);
}

// Frees the slots.
void lost_table_free(struct lost_table *table);
