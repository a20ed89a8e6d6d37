// Sorts a piece's routes by the square that they lead to.
#include "puzzles/capture/atlas.h"

void atlas_open(struct atlas *atlas, const struct position *position) {
    const struct board *board = &position->board;
    if (atlas->fingerprint != position->variant->fingerprint || atlas->files != board->files ||
        atlas->ranks != board->ranks) {
        if (atlas->files > 0) {
            memset((void *)atlas->pages, 0, sizeof atlas->pages);
            arena_reset(&atlas->arena);
        }
        atlas->fingerprint = position->variant->fingerprint;
        atlas->files = board->files;
        atlas->ranks = board->ranks;
    }
}

const struct atlas_page *atlas_draw(struct atlas *atlas, const struct variant *variant, char letter,
                                    square_id from) {
    const struct board bare = {.files = atlas->files, .ranks = atlas->ranks};
    struct route routes[MOVEMENT_MAX_ROUTES];
    const size_t count =
        movement_routes(&variant_piece(variant, letter)->movement, &bare, from, false, routes);
    struct atlas_page *page = arena_alloc(&atlas->arena, sizeof *page + count * sizeof routes[0]);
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
    atlas->pages[letter - 'A'][from] = page;
    return page;
}

void atlas_free(struct atlas *atlas) {
    arena_free(&atlas->arena);
}
