// The bound that prunes the tree search: a Lagrangian relaxation.
//
// Put any price, of either sign, on each judged cell. In a solution every such cell has no error,
// so the priced errors sum to zero. Each piece still to be placed adds a gain to the present sum:
// its own threats, the threats that it blocks, and the error that it hides by standing on a soft
// cell. If even the best cells for all pieces leave the sum below zero, there is no solution; and
// a cell whose gain falls short of the best by more than the slack is ruled out. Any prices give a
// true bound, so they are free to be tuned, which each round does by one subgradient step.
#pragma once

#include "puzzles/threat/solve/task.h"

enum {
    PRICE_UNIT = 64,   // The mean price of a cell with an error stays near this.
    GAIN_PART = 16000, // Neither a piece's threats nor the rest of its gain may pass this.
};

// The placements that extend the one so far. A plain value, which can go to another thread.
struct node {
    struct placement placement;
    struct squares taken;
    int unplaced;
    bool fresh; // Not yet bounded since its last piece came.
    uint8_t left[SORTS];
    int16_t price[CELLS];
    struct squares domain[SORTS]; // Where one more piece of each sort may go.
};

// The part of a placed rider's line that a new piece may block.
struct bound_line {
    struct squares handles; // A piece elsewhere cannot block it.
    int8_t sign;
    uint8_t length;
    uint8_t cells[BOARD_MAX_FILES]; // The first is open, and all before it stay empty.
};

// A threat by a placed piece that is not regular, which new pieces may bring about or take away.
struct lever {
    struct squares handles; // It takes a piece on one of these.
    uint8_t to;
    int8_t change;
};

// What a piece that is not regular would threaten from some cell.
struct prospect {
    struct squares surely;
    struct squares perhaps; // Includes `surely`.
};

struct pick {
    uint8_t sort;
    uint8_t cell;
    int16_t gain;
};

// Working memory. Arrays of two are for White and Black, who see prices with opposite signs.
struct bound {
    const struct threat_task *task;
    int price_max;
    bool firm[CELLS];
    uint64_t effort; // The time that a round takes on this task, in nodes.

    // What bound_survey finds out about a node.
    int16_t error[CELLS]; // Net threat less the wanted; 0 where not judged.
    struct squares judged;
    size_t line_count;
    size_t lever_count;

    // What a round leaves behind.
    struct squares open;     // Where some piece may still go.
    struct plane pass[2];    // A line's gain from passing over a cell,
    struct plane halt[2];    // from ending at a piece there,
    struct plane land[2];    // and from the better of those, if it goes no further.
    int16_t lands[2][CELLS]; // All ones where the better is to count the threat.
    int16_t base[CELLS];     // The gain that any piece has from standing on a cell.
    int16_t slope[CELLS];    // The errors if the picks came true.
    int32_t slack;
    int choices; // The sum of the domains' sizes.
    int pick_count;
    struct pick picks[BOARD_MAX_PIECES]; // The best cells.
    struct squares picked[SORTS];
    int16_t worst_pick[SORTS];
    int16_t gain[SORTS][CELLS];

    struct bound_line lines[BOARD_MAX_PIECES * DIRECTIONS];
    struct lever levers[BOARD_MAX_PIECES * SQUARE_COUNT];
    struct prospect prospects[SORTS][CELLS];
};

void bound_begin(struct bound *bound, const struct threat_task *task);

// Prepares for rounds on a node. It stays true while the node's domains only shrink.
void bound_survey(struct bound *bound, const struct node *node);

// Where the pieces still to be placed may go.
static inline struct squares node_open(const struct node *node, const struct threat_task *task) {
    struct squares open = {{0, 0}};
    for (int sort = 1; sort < task->sort_end; sort++) {
        open = squares_or(open, node->domain[sort]);
    }
    return open;
}
