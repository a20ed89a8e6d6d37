// Sorts a piece's routes by the square that they lead to.
#include "puzzles/capture/solve/route_cache.h"

void route_cache_open(struct route_cache *route_cache, const struct position *position) {
    const struct board *board = &position->board;
    if (route_cache->fingerprint != position->variant->fingerprint ||
        route_cache->files != board->files || route_cache->ranks != board->ranks) {
        if (route_cache->files > 0) {
            memset((void *)route_cache->pages, 0, sizeof route_cache->pages);
            arena_reset(&route_cache->arena);
        }
        route_cache->fingerprint = position->variant->fingerprint;
        route_cache->files = board->files;
        route_cache->ranks = board->ranks;
    }
}

const struct route_cache_entry *route_cache_fill(struct route_cache *route_cache,
                                                 const struct variant *variant, char letter,
                                                 square_id from) {
    const struct board bare = {.files = route_cache->files, .ranks = route_cache->ranks};
    struct route routes[MOVEMENT_MAX_ROUTES];
    const size_t count =
        movement_routes(&variant_piece(variant, letter)->movement, &bare, from, false, routes);
    struct route_cache_entry *page =
        arena_alloc(&route_cache->arena, sizeof *page + count * sizeof routes[0]);
    if (!page) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        page->start[routes[i].to]++;
        squares_add(&page->reach, routes[i].to);
        if (!squares_any(squares_or(routes[i].clear, routes[i].screen))) {
            squares_add(&page->open, routes[i].to);
        }
    }
    for (size_t to = 0; to < SQUARE_COUNT; to++) {
        page->start[to + 1] = (uint16_t)(page->start[to + 1] + page->start[to]);
    }
    for (size_t i = 0; i < count; i++) {
        page->routes[--page->start[routes[i].to]] = routes[i];
    }
    route_cache->pages[letter - 'A'][from] = page;
    return page;
}

void route_cache_free(struct route_cache *route_cache) {
    arena_free(&route_cache->arena);
}
