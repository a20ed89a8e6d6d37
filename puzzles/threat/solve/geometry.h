// A variant's pieces on one size of board with one set of walls, compiled for the solvers.
//
// The solvers number squares without gaps, a file at a time, so that an 8x8 board fills four
// vectors and a leap is a fixed offset. We call a square so numbered a cell. Sets of cells borrow
// struct squares.
#pragma once

#include "puzzles/position.h"

enum {
    CELLS = 128,
    CELL_NOWHERE = CELLS - 1, // On no board, so loops may write there instead of testing for it.
    BLOCK = 16,               // The cells in the widest vector.
    COLOURED_LETTERS = 2 * PIECE_LETTERS,
    LEAP_MAX = 3,
    MARGIN = 3 * BLOCK, // Holds the longest leap.
    DIRECTIONS = (2 * LEAP_MAX + 1) * (2 * LEAP_MAX + 1),
};

// A number for each cell, with margins so that a vector may be loaded across either end.
struct cell_plane {
    int16_t before[MARGIN];
    int16_t at[CELLS];
    int16_t after[MARGIN];
};

// One leap, from every cell.
struct cell_direction {
    int offset;
    uint8_t next[CELLS];          // CELL_NOWHERE off the board or on a wall.
    uint8_t depth[CELLS / BLOCK]; // The most leaps in a row from any cell of each block.
    struct cell_plane has_next;   // All ones where there is a next cell.
};

// A leap in one direction, repeated up to `range` times while the cells are empty.
struct cell_ray {
    const struct cell_direction *direction;
    int offset;    // The direction's.
    uint8_t index; // Of the direction, in the geometry.
    uint8_t range;
};

// How a piece of one colour threatens. It is regular if it only leaps and rides, and never reaches
// a cell in two ways: then its threats are a sum of rays. Others, such as cannons and
// lame leapers, list their routes from each cell, which is slower.
struct piece_geometry {
    int sign; // +1 for White, -1 for Black.
    bool regular;
    int reach;         // The most cells that it can threaten at once.
    size_t leap_count; // The first rays, whose range is 1.
    size_t ray_count;
    struct cell_ray rays[DIRECTIONS];
    struct route *routes;             // In cells. Only for a piece that is not regular.
    uint32_t first[CELLS + 1];        // Each cell's routes start here.
    struct squares depends_on[CELLS]; // The cells that can open or close a route from each cell.
};

// A zeroed geometry is empty. Directions and pieces are compiled when they are first needed.
struct geometry {
    uint64_t fingerprint;     // Of the variant.
    struct board bare;        // The board with its walls and no pieces.
    int cells;                // Rounded up to whole blocks.
    uint64_t directions_made; // A bit for each that is compiled.
    uint64_t pieces_made;     // Likewise.
    struct cell_direction directions[DIRECTIONS];
    struct piece_geometry pieces[COLOURED_LETTERS];
};

// Readies the geometry for a position. What is compiled is kept if the rules, size and walls are
// those of the last one.
void geometry_prepare(struct geometry *geometry, const struct position *position);

// How the piece with this letter threatens, in the variant last prepared. NULL without memory.
const struct piece_geometry *geometry_piece(struct geometry *geometry,
                                            const struct variant *variant, char letter);

// Frees the compiled pieces. The geometry may be prepared again.
void geometry_free(struct geometry *geometry);

// The cell that is this square.
static inline uint8_t geometry_cell(const struct geometry *geometry, square_id square) {
    return (uint8_t)(square_file(square) * geometry->bare.ranks + square_rank(square));
}

// The square that is this cell.
static inline square_id geometry_square(const struct geometry *geometry, int cell) {
    return square_at(cell / geometry->bare.ranks, cell % geometry->bare.ranks);
}

// Converts a set of squares to a set of cells.
struct squares geometry_cells(const struct geometry *geometry, struct squares squares);

// The cells threatened from `from` when pieces stand on `occupied`.
struct squares geometry_threats(const struct piece_geometry *piece, uint8_t from,
                                struct squares occupied);

// Whether the set has two or more members.
static inline bool cells_several(struct squares set) {
    return ((set.word[0] & (set.word[0] - 1)) | (set.word[1] & (set.word[1] - 1))) != 0 ||
           (set.word[0] != 0 && set.word[1] != 0);
}
