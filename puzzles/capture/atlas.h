// The routes of a variant's pieces on one shape of board, worked out on first use and then kept.
#pragma once

#include "puzzles/arena.h"
#include "puzzles/position.h"

// The routes of one piece from one square. Those to `to` run from start[to] to start[to + 1].
struct atlas_page {
    struct squares reach;
    struct squares open; // The part of `reach` that no piece can block.
    uint16_t start[SQUARE_COUNT + 1];
    struct route routes[];
};

// A zeroed atlas is ready.
struct atlas {
    uint64_t fingerprint;
    uint8_t files;
    uint8_t ranks;
    struct arena arena;
    const struct atlas_page *pages[PIECE_LETTERS][SQUARE_COUNT];
};

// Forgets the pages unless they are for this position's rules and size. Walls are left out of
// them, so that boards which differ only in walls share one atlas.
void atlas_open(struct atlas *atlas, const struct position *position);

const struct atlas_page *atlas_draw(struct atlas *atlas, const struct variant *variant, char letter,
                                    square_id from);

// NULL if memory runs out.
static inline const struct atlas_page *
atlas_page(struct atlas *atlas, const struct variant *variant, char letter, square_id from) {
    const struct atlas_page *page = atlas->pages[letter - 'A'][from];
    return page ? page : atlas_draw(atlas, variant, letter, from);
}

void atlas_free(struct atlas *atlas);
