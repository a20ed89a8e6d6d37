// Fills the cache of routes, with each piece's sorted by the square that they lead to.
#include "puzzles/capture/solve/route_cache.h"

void route_cache_open(struct route_cache *cache, const struct position *position) {
    const struct board *board = &position->board;
    if (cache->fingerprint != position->variant->fingerprint || cache->files != board->files ||
        cache->ranks != board->ranks) {
        if (cache->files > 0) {
            memset((void *)cache->entries, 0, sizeof cache->entries);
            arena_reset(&cache->arena);
        }
        cache->fingerprint = position->variant->fingerprint;
        cache->files = board->files;
        cache->ranks = board->ranks;
    }
}

const struct route_cache_entry *route_cache_fill(struct route_cache *cache,
                                                 const struct variant *variant, char letter,
                                                 square_id from) {
    const struct board bare = {.files = cache->files, .ranks = cache->ranks};
    struct route routes[MOVEMENT_MAX_ROUTES];
    const size_t count = movement_routes(&variant_piece(variant, letter)->movement, &bare, from,
                                         char_is_lower(letter), routes);
    struct route_cache_entry *entry =
        arena_alloc(&cache->arena, sizeof *entry + count * sizeof routes[0]);
    if (!entry) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        entry->start[routes[i].to]++;
        squares_add(&entry->reach, routes[i].to);
        if (!squares_any(squares_or(routes[i].clear, routes[i].screen))) {
            squares_add(&entry->open, routes[i].to);
        }
    }
    for (size_t to = 0; to < SQUARE_COUNT; to++) {
        entry->start[to + 1] = (uint16_t)(entry->start[to + 1] + entry->start[to]);
    }
    for (size_t i = 0; i < count; i++) {
        entry->routes[--entry->start[routes[i].to]] = routes[i];
    }
    cache->entries[route_cache_letter_index(letter)][from] = entry;
    return entry;
}

void route_cache_free(struct route_cache *cache) {
    arena_free(&cache->arena);
}
