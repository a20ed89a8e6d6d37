// The routes of a variant's pieces on one shape of board, worked out on first use and then kept.
#pragma once

#include "puzzles/base/arena.h"
#include "puzzles/position.h"

// The routes of one piece from one square. Those to `to` run from start[to] to start[to + 1].
struct route_cache_entry {
    struct squares reach;
    struct squares open; // The part of `reach` that no piece can block.
    uint16_t start[SQUARE_COUNT + 1];
    struct route routes[];
};

// A zeroed cache is ready.
struct route_cache {
    uint64_t fingerprint;
    uint8_t files;
    uint8_t ranks;
    struct arena arena;
    const struct route_cache_entry *entries[2 * PIECE_LETTERS][SQUARE_COUNT];
};

// Numbers the letters from 0: White's, and then Black's.
static inline int route_cache_letter_index(char letter) {
    return char_is_lower(letter) ? PIECE_LETTERS + letter - 'a' : letter - 'A';
}

// Forgets the entries unless they are for this position's rules and size. Walls are left out of
// them, so that boards which differ only in walls share one cache.
void route_cache_open(struct route_cache *cache, const struct position *position);

// Works out an entry and keeps it. This is the slow path of route_cache_get.
const struct route_cache_entry *route_cache_fill(struct route_cache *cache,
                                                 const struct variant *variant, char letter,
                                                 square_id from);

// The routes of a piece from a square. NULL if memory runs out.
static inline const struct route_cache_entry *route_cache_get(struct route_cache *cache,
                                                              const struct variant *variant,
                                                              char letter, square_id from) {
    const struct route_cache_entry *entry = cache->entries[route_cache_letter_index(letter)][from];
    return entry ? entry : route_cache_fill(cache, variant, letter, from);
}

// Frees every entry.
void route_cache_free(struct route_cache *cache);
