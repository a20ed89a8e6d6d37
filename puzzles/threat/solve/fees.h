// Fees: more multipliers, which tighten the bound of bound.h for long proofs.
//
// A threat does no harm on a cell where another piece comes to stand, and that piece also ends a
// line. The plain bound lets any open cell do that for free, so it sees only the good that pieces
// do. But at most one threat arrives at a cell by each leap, which we call a direction. It ends
// there only if a piece stands there, and passes only if none does. So each direction has a fee on
// each open cell:
//
// - A positive fee is paid by a threat that ends there, and gained by a piece that stands there.
// - A negative one is paid by a threat that passes, and gained by leaving the cell empty.
//
// In a solution the gains cover the payments, so any fees keep the bound true. Single leaps past
// the neighbouring cells, such as a knight's, are too many for a fee each. Those of one colour
// share a fee, which is gained once for each piece that could pay it.
#pragma once

#include "puzzles/threat/solve/node.h"

enum { ARRIVALS_MAX = LEAP_FEES + 4 * DIRECTIONS };

// What a threat gains from the cell that it arrives at, and from those beyond if it rides on. All
// pieces of a colour that leap in one direction share this, and so do all that ride in it.
struct arrival {
    struct cell_plane gain;
    struct cell_plane pass;             // The gain on the cell alone, if it is empty,
    struct cell_plane halt;             // and if it holds a piece.
    struct squares ends;                // Where it is better that the cell holds a piece.
    const struct cell_direction *rides; // NULL for a leap.
    int colour;                         // 1 for Black.
    int fee;
    bool needed; // For the node in hand.
};

// The part of the bound's working memory that is for fees.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one a thread.
struct fees {
    // What fees_begin finds out about a task.
    int count;
    int most; // A round first limits each price and fee to this, so that gains fit 16 bits.
    int arrival_count;
    struct arrival *of_ray[TYPES][DIRECTIONS]; // For each ray of each type.
    struct arrival *of_line[2][DIRECTIONS];    // For each colour, by the direction's index.
    bool leaps_far[TYPES];

    // What fees_prepare finds out about a node.
    int16_t payers[FEES_MAX]; // How many threats could pay each fee on one cell.
    int needed_count;
    struct arrival *needed[ARRIVALS_MAX]; // By the pieces to place, and by the lines of the others.
    // The errors without the threats that may be blocked. Any number on an unchecked cell, whose
    // price is 0.
    _Alignas(VECTOR_BYTES) int16_t sure_error[CELLS];

    // What a round leaves behind: the subgradient, and the way that it moved prices and fees.
    int16_t subgradient[FEES_MAX][CELLS];
    int16_t fee_heading[FEES_MAX][CELLS];
    int16_t price_heading[CELLS];
    float heading_size; // Its length, squared; 0 before a node's first round.

    struct arrival arrivals[ARRIVALS_MAX];
};

// The arrival that a placed rider's line shares.
static inline struct arrival *fees_line_arrival(const struct fees *fees,
                                                const struct bound_line *line) {
    return fees->of_line[line->sign < 0][line->index];
}

// Gives each ray of a task its fee and its arrival. All the pieces must be unlimited.
void fees_begin(struct fees *fees, const struct threat_task *task);

// Works out what every round on a node needs, from its errors and the lines of its pieces.
void fees_prepare(struct fees *fees, const struct threat_task *task, struct branch_node *node,
                  const int16_t error[CELLS], const struct bound_line *lines, size_t line_count);
