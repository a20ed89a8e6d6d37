// Hashes of bytes and strings, and a set of hashes with linear probing.
#include "puzzles/base/hash.h"

#include "puzzles/base/rng.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1024 };

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    hash = rng_mix(hash + size);
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < sizeof word ? size - at : sizeof word);
        hash = rng_mix(hash ^ word) + 1;
    }
    return hash;
}

uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text));
}

uint64_t fnv_text(const char *text) {
    uint64_t hash = FNV_START;
    for (; *text; text++) {
        hash = fnv_byte(hash, *text);
    }
    return hash;
}

// The slot that holds the hash, or the free one where it belongs.
static uint64_t *find_slot(const struct hash_set *set, uint64_t hash) {
    size_t at = (size_t)hash & (set->capacity - 1);
    while (set->slots[at] != 0 && set->slots[at] != hash) {
        at = (at + 1) & (set->capacity - 1);
    }
    return &set->slots[at];
}

static bool grow(struct hash_set *set) {
    const size_t capacity = set->capacity ? set->capacity * 2 : FIRST_CAPACITY;
    const struct hash_set larger = {calloc(capacity, sizeof *set->slots), set->count, capacity};
    if (!larger.slots) {
        return false;
    }
    for (size_t i = 0; i < set->capacity; i++) {
        *find_slot(&larger, set->slots[i]) = set->slots[i];
    }
    free(set->slots);
    *set = larger;
    return true;
}

enum hash_set_result hash_set_add(struct hash_set *set, uint64_t hash) {
    if (set->count >= set->capacity / 2 && !grow(set)) {
        return HASH_NO_MEMORY;
    }
    hash += hash == 0;
    uint64_t *slot = find_slot(set, hash);
    if (*slot != 0) {
        return HASH_PRESENT;
    }
    *slot = hash;
    set->count++;
    return HASH_ADDED;
}

void hash_set_free(struct hash_set *set) {
    free(set->slots);
    *set = (struct hash_set){0};
}
