// Squares cut from a picture: upright, of one size, and evenly lit.
#pragma once

#include "converter/scan/find/boards.h"
#include "puzzles/square.h"

enum { TILE_SIDE = 32, TILE_AREA = TILE_SIDE * TILE_SIDE };

// One square's greys, by rows from the top. Paper is about 0.5 and ink about -0.5.
struct square_tile {
    float grey[TILE_AREA];
};

// A tile in a quarter of the memory, for keeping.
struct packed_tile {
    uint8_t grey[TILE_AREA];
};

// A board in a picture, with the light that falls on it. Squares count by rows from the top left.
struct board_view {
    const struct pyramid *pyramid;
    struct board_grid grid;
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

// Measures the light on a grid, which must have at most SQUARE_COUNT squares.
void view_open(struct board_view *view, const struct pyramid *pyramid,
               const struct board_grid *grid);

// The number of squares.
static inline int view_squares(const struct board_view *view) {
    return view->grid.columns * view->grid.rows;
}

// The board's name for a square. The grid must be within the limits of a board.
static inline square_id view_square(const struct board_view *view, int index) {
    return square_at(index % view->grid.columns, view->grid.rows - 1 - index / view->grid.columns);
}

// Cuts a crop of one square out of the picture, as a tile.
void view_cut(const struct board_view *view, int index, struct crop crop, struct square_tile *tile);

// The whole board, straightened, with `side` pixels to a square. False only without memory.
bool view_straighten(const struct board_view *view, int side, struct bitmap *picture);

// Rounds a tile's greys to bytes.
struct packed_tile tile_pack(const struct square_tile *tile);

// The tile that was packed.
struct square_tile tile_unpack(const struct packed_tile *packed);

// A copy with a blur of about one pixel.
struct square_tile tile_soften(const struct square_tile *tile);

// The difference between the lightest and the darkest grey, leaving out a border of `inset` pixels.
float tile_contrast(const struct square_tile *tile, int inset);

// The grey of the square itself, whatever stands on it.
float tile_background(const struct square_tile *tile);
