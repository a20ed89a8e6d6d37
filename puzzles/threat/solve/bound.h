// The bound that prunes the tree search: a Lagrangian relaxation.
//
// A cell's error is its net threat less the wanted one.
//
// Put any price (a Lagrange multiplier), of either sign, on each checked cell. In a solution every
// such cell has no error, so the priced errors sum to zero. Each piece still to be placed adds a
// gain to the present sum: its own threats, the threats that it blocks, and the error that it hides
// by standing on a cell that is checked only if empty. If even the best cells for all pieces leave
// the sum below zero, there is no solution; and a cell whose gain falls short of the best by more
// than the slack is ruled out. Any prices give a true bound, so they are free to be tuned, which
// each round does by one subgradient step.
//
// A new piece's threat does no harm if another new piece comes to stand on the cell, and the same
// ends a line. Were that free, the bound would see only the good that pieces do. So each type has a
// second multiplier on each open cell, its fee: a piece of the type pays it for a threat that ends
// there, and a piece that stands there gains it as often as the type could pay it. In a solution
// the gains cover the payments, so any fees of zero or more keep the bound true.
#pragma once

#include "puzzles/threat/solve/task.h"

enum {
    PRICE_UNIT = 64, // The mean price of a cell with an error stays near this.
    FEE_MAX =
        500, // So that the fees of all pieces, or one beside two parts of a gain, fit 16 bits.
    GAIN_PART = 16000, // Neither a piece's threats nor the rest of its gain may pass this.
};

// A node of the search tree: a partial placement, and where the other pieces may still go. It has
// no pointers, so it can be copied to another thread.
struct branch_node {
    _Alignas(VECTOR_BYTES) int16_t price[CELLS];
    struct placement placement;
    struct squares occupied;
    int unplaced;
    bool fresh;                   // Not yet bounded since its last piece came.
    uint8_t left[TYPES];          // How many of each type are still to be placed.
    struct squares domain[TYPES]; // Where one more piece of each type may go.
    _Alignas(VECTOR_BYTES) int16_t fee[TYPES][CELLS];
};

// The part of a placed rider's line that a new piece may block.
struct bound_line {
    const struct cell_direction *direction;
    struct squares reached; // The whole line.
    struct squares blocks;  // The cells that the last round credited with blocking it.
    int8_t sign;
    uint8_t length;
    uint8_t cells[BOARD_MAX_FILES]; // The first is open, and all before it stay empty.
};

// A threat by a placed piece that is not regular, which new pieces may bring about or take away.
struct unsettled_threat {
    struct squares triggers; // It takes a piece on one of these.
    uint8_t to;
    int8_t change;
};

// What a piece that is not regular would threaten from some cell.
struct possible_threats {
    struct squares certain;
    struct squares all; // Includes `certain`.
};

// A cell that the bound has chosen as one of the best for a type.
struct bound_pick {
    uint8_t type;
    uint8_t cell;
    int16_t gain;
};

// The bound's working memory. Arrays of two are for White and Black, whose prices are opposite.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one a thread.
struct bound {
    const struct threat_task *task;
    enum search_stage stage; // It may change between any two rounds. Fees are for proving only.
    int price_max;
    uint64_t effort; // The time that a round takes on this task, in nodes.

    // What bound_prepare finds out about a node.
    _Alignas(VECTOR_BYTES) int16_t error[CELLS]; // Net threat less the wanted; 0 where not checked.
    struct squares checked;
    size_t line_count;
    size_t unsettled_count;

    // What a round leaves behind.
    struct squares open;                              // Where some piece may still go.
    _Alignas(VECTOR_BYTES) struct cell_plane pass[2]; // A line's gain from passing over a cell,
    struct cell_plane halt[2];                        // from ending at a piece there,
    struct cell_plane land[2];             // and from the better of those, if it goes no further.
    int16_t lands[2][CELLS];               // All ones where the better is to count the threat.
    int16_t base[CELLS];                   // The gain that any piece has from standing on a cell.
    int16_t subgradient[CELLS];            // The errors if the picks came true.
    int16_t fee_subgradient[TYPES][CELLS]; // The fees that they would pay, less those gained.
    struct cell_plane paid_halt; // `halt` and `land` for the type in hand, after its fees.
    struct cell_plane paid_land;
    struct squares leap_ends[TYPES];             // Where a leap gains most if a piece stands there,
    struct squares line_ends[TYPES][DIRECTIONS]; // and likewise the line along each ray.
    int32_t slack;
    int choices; // The sum of the domains' sizes.
    int pick_count;
    struct bound_pick picks[BOARD_MAX_PIECES]; // The best cells.
    struct squares picked[TYPES];
    int16_t worst_pick[TYPES];
    _Alignas(
        VECTOR_BYTES) int16_t gain[TYPES][CELLS]; // INT16_MIN where picked, or not in the domain.

    struct bound_line lines[BOARD_MAX_PIECES * DIRECTIONS];
    struct unsettled_threat unsettled[BOARD_MAX_PIECES * SQUARE_COUNT];
    struct possible_threats possible[TYPES][CELLS];
};

// Readies the working memory for a task.
void bound_begin(struct bound *bound, const struct threat_task *task);

// Works out what every round on a node needs. That stays valid while the node's domains only
// shrink.
void bound_prepare(struct bound *bound, const struct branch_node *node);

// Where the pieces still to be placed may go.
static inline struct squares node_open(const struct branch_node *node,
                                       const struct threat_task *task) {
    struct squares open = {{0, 0}};
    for (int type = 1; type < task->type_end; type++) {
        open = squares_or(open, node->domain[type]);
    }
    return open;
}
