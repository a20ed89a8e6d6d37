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
    BLOCK = 16,               // The cells in an AVX2 vector.
    WORD_CELLS = 64, // A board of up to so many cells has sets of one word, and faster code.
    COLOURED_LETTERS = 2 * PIECE_LETTERS,
    LEAP_MAX = 3,
    MARGIN = 4 * BLOCK, // Holds the longest leap.
    VECTOR_BYTES = 64,  // A vector that lies across two cache lines is slow to read and write.
    DOUBLINGS = 4,      // 1, 2, 4 and 8 leaps add up to any line.
    DIRECTIONS = (2 * LEAP_MAX + 1) * (2 * LEAP_MAX + 1),
};

// A number for each cell, with margins so that a vector may be loaded across either end.
struct cell_plane {
    _Alignas(VECTOR_BYTES) int16_t before[MARGIN];
    int16_t at[CELLS];
    int16_t after[MARGIN];
};

// Where a plane has the number of a cell, which may lie in a margin.
static inline const int16_t *plane_at(const struct cell_plane *plane, ptrdiff_t cell) {
    return (const int16_t *)plane + MARGIN + cell;
}

// One leap, from every cell.
struct cell_direction {
    int offset;
    bool adjacent;                      // It leads to a neighbouring cell.
    uint8_t next[CELLS];                // CELL_NOWHERE off the board or on a wall.
    uint8_t depth[CELLS / BLOCK];       // The most leaps in a row from any cell of each block.
    int longest;                        // The most leaps in a row from any cell.
    struct cell_plane has_next;         // All ones where there is a next cell.
    struct squares has_room[DOUBLINGS]; // The cells with room for 1, 2, 4 and 8 leaps in a row.
    struct squares line[CELLS];         // All the cells that leaps in a row reach from each cell.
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
    bool unlimited;    // It is regular, and only the board limits the range of its rides.
    int reach;         // The most cells that it can threaten at once.
    size_t leap_count; // The first rays, whose range is 1.
    size_t ray_count;
    struct cell_ray rays[DIRECTIONS];
    struct squares leaps[CELLS];      // What the leaps threaten from each cell.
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

// The cells of a line up to and with the first that is in `stops`. `offset` is its direction's.
static inline struct squares cells_up_to(struct squares line, struct squares stops, int offset) {
    const uint64_t low = line.word[0] & stops.word[0];
    const uint64_t high = line.word[1] & stops.word[1];
    const struct squares rising = {{low ^ (low - 1), low ? 0 : high ^ (high - 1)}};
    const struct squares falling = {{high ? 0 : UINT64_MAX << (63 - __builtin_clzll(low | 1)),
                                     UINT64_MAX << (63 - __builtin_clzll(high | 1))}};
    return squares_and(line, offset > 0 ? rising : falling);
}

// Whether the set has two or more members.
static inline bool cells_several(struct squares set) {
    return ((set.word[0] & (set.word[0] - 1)) | (set.word[1] & (set.word[1] - 1))) != 0 ||
           (set.word[0] != 0 && set.word[1] != 0);
}
