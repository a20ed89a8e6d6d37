// Squares cut from a picture: upright, of one size, and evenly lit.
#pragma once

#include "converter/scan/find/boards.h"
#include "puzzles/square.h"

enum { TILE_SIDE = 32, TILE_AREA = TILE_SIDE * TILE_SIDE };

// By rows from the top. Paper is about 0.5 and ink about -0.5.
struct tile {
    float grey[TILE_AREA];
};

// A board in a picture, with the light that falls on it. Squares count by rows from the top left.
struct view {
    const struct pyramid *pyramid;
    struct grid grid;
    float paper[SQUARE_COUNT]; // The grey of white paper at each square.
    float ink;                 // That of black ink, as a share of it.
};

// Part of a square or a little more, in units of its side.
struct crop {
    float x; // From the square's middle to the crop's.
    float y;
    float side;
};

static const struct crop WHOLE_SQUARE = {0, 0, 1};

// The grid must have at most SQUARE_COUNT squares.
void view_open(struct view *view, const struct pyramid *pyramid, const struct grid *grid);

static inline int view_squares(const struct view *view) {
    return view->grid.columns * view->grid.rows;
}

// The board's name for a square. The grid must be within the limits of a board.
static inline square_id view_square(const struct view *view, int index) {
    return square_at(index % view->grid.columns, view->grid.rows - 1 - index / view->grid.columns);
}

void view_cut(const struct view *view, int index, struct crop crop, struct tile *tile);

// The whole board, straightened, with `side` pixels to a square. False only without memory.
bool view_straighten(const struct view *view, int side, struct bitmap *picture);

// A copy with a blur of about one pixel.
struct tile tile_soften(const struct tile *tile);

// The grey of the square itself, whatever stands on it.
float tile_floor(const struct tile *tile);
