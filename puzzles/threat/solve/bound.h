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
// The plain bound is just that. For long proofs, fees.h makes it tighter.
#pragma once

#include "puzzles/threat/solve/fees.h"

// In the plain bound, the mean price of a cell with an error stays near this. Neither a piece's
// threats nor the rest of its gain may pass GAIN_PART there.
enum { PRICE_UNIT = 64 };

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
    bool with_fees;
    int price_max;
    uint64_t effort; // The time that a round takes on this task, in nodes.

    // What bound_prepare finds out about a node.
    _Alignas(VECTOR_BYTES) int16_t error[CELLS]; // Net threat less the wanted; 0 where not checked.
    struct squares checked;
    uint8_t types_left[TYPES]; // Those with pieces still to place, and then TYPE_EMPTY.
    size_t line_count;
    size_t unsettled_count;

    // What a round leaves behind.
    struct squares open;        // Where some piece may still go.
    struct cell_plane pass[2];  // A line's gain from passing over a cell,
    struct cell_plane halt[2];  // from ending at a piece there,
    struct cell_plane land[2];  // and from the better of those, if it goes no further.
    int16_t lands[2][CELLS];    // All ones where the better is to count the threat.
    int16_t base[CELLS];        // The gain that any piece has from standing on a cell.
    int16_t subgradient[CELLS]; // The errors if the picks came true.
    struct squares line_ends[TYPES][DIRECTIONS]; // Where the line along each ray had best end.
    int32_t slack;
    int choices; // The sum of the domains' sizes.
    int pick_count;
    struct bound_pick picks[BOARD_MAX_PIECES]; // The best cells.
    struct squares picked[TYPES];
    int16_t worst_pick[TYPES];
    _Alignas(VECTOR_BYTES) int16_t gain[TYPES][CELLS]; // INT16_MIN outside the domain.

    struct fees fees;
    struct bound_line lines[BOARD_MAX_PIECES * DIRECTIONS];
    struct unsettled_threat unsettled[BOARD_MAX_PIECES * SQUARE_COUNT];
    struct possible_threats possible[TYPES][CELLS];
};

// Readies the working memory for a task.
void bound_begin(struct bound *bound, const struct threat_task *task);

// From now on, uses fees if all the task's pieces are unlimited.
void bound_start_fees(struct bound *bound);

// Works out what every round on a node needs. That stays valid while the node's domains only
// shrink. With fees, a node that has none yet gets them, at zero.
void bound_prepare(struct bound *bound, struct branch_node *node);
