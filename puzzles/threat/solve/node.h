// A node of the tree search, with the multipliers that bound.h and fees.h explain.
#pragma once

#include "puzzles/threat/solve/task.h"

enum { GAIN_PART = 16000 }; // A gain is at most twice this, and so fits 16 bits.

// The order of the fees that fees.h explains. Black's for far leaps follows White's.
enum { FAR_LEAP_FEE, STANDING_FEE = 2, DIRECTION_FEE, FEES_MAX = DIRECTION_FEE + DIRECTIONS };

// A share is how often the last rounds picked a cell for a type. One round adds SHARE_STEP at most.
enum { SHARE_WHOLE = 1024, SHARE_HALVINGS = 3, SHARE_STEP = SHARE_WHOLE >> SHARE_HALVINGS };

// A partial placement, and where the other pieces may still go. It has no pointers, so it can be
// copied to another thread.
struct branch_node {
    _Alignas(VECTOR_BYTES) int16_t price[CELLS];
    struct placement placement;
    struct squares occupied;
    int unplaced;
    uint8_t fee_count;            // 0 until the node is first bounded with fees.
    bool fresh;                   // Not yet bounded since its last piece came.
    uint8_t left[TYPES];          // How many of each type are still to be placed.
    struct squares domain[TYPES]; // Where one more piece of each type may go.
    _Alignas(VECTOR_BYTES) int16_t fee[FEES_MAX][CELLS];
    int16_t share[TYPES][CELLS]; // Only with fees.
};

// The part of a placed rider's line that a new piece may block.
struct bound_line {
    const struct cell_direction *direction;
    struct squares reached; // The whole line.
    struct squares blocks;  // The cells that the last round credited with blocking it.
    int8_t sign;
    uint8_t index; // Of the direction, in the geometry.
    uint8_t length;
    uint8_t cells[BOARD_MAX_FILES]; // The first is open, and all before it stay empty.
};
