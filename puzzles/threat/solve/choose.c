// Gives each pick a priority, in the units of its gain. The weights come from trials on seeded
// boards.
#include "puzzles/threat/solve/choose.h"

#include <math.h>

enum {
    PLAIN_FIXED = 28,       // For each error that it fixes,
    PLAIN_BROKEN = -4,      // or makes.
    PLAIN_ALTERNATIVE = -1, // For each other cell that its piece might take.
    PLAIN_STEADY = 144,     // For being picked in every round.
};

enum {
    FEES_THREAT = 120,   // For each checked cell that it threatens,
    FEES_CLOSED = 170,   // and more if that mends an error which no piece can hide.
    FEES_HIDES = 150,    // For standing on an error.
    FEES_LEAP = 43,      // For each of its leaps, which cannot be blocked.
    FEES_RIDER = -70,    // For lines, which leave the most to be decided later.
    FEES_SEVERAL = -170, // For a type with more pieces to place.
    FEES_RIVALS = -240,  // Times the root of the number of other cells that gain
    RIVAL_MARGIN = 112,  // within this much of it.
    FEES_STEADY = 670,   // For being picked in every round.
};

static struct squares checked_threats(const struct bound *bound, const struct branch_node *node,
                                      struct bound_pick pick) {
    const struct piece_geometry *piece = bound->task->types[pick.type].piece;
    return squares_and(geometry_threats(piece, pick.cell, node->occupied), bound->checked);
}

// Ruling out the pick that explains most lowers the bound fastest, and trying it finds solutions.
static int plain_priority(const struct bound *bound, const struct branch_node *node,
                          struct bound_pick pick) {
    const int sign = bound->task->types[pick.type].piece->sign;
    int priority =
        PLAIN_ALTERNATIVE * squares_count(node->domain[pick.type]) / node->left[pick.type];
    for (struct squares rest = checked_threats(bound, node, pick); squares_any(rest);) {
        priority += bound->error[squares_pop(&rest)] * sign < 0 ? PLAIN_FIXED : PLAIN_BROKEN;
    }
    return priority;
}

static int count_rivals(const struct bound *bound, struct bound_pick pick) {
    int rivals = 0;
    for (int first = 0; first < bound->task->geometry->cells; first += BLOCK) {
        for (int i = 0; i < BLOCK; i++) {
            rivals += bound->gain[pick.type][first + i] > pick.gain - RIVAL_MARGIN;
        }
    }
    return rivals;
}

// A proof is shortest if each pick does much, and the bound falls far without it.
static int priority_with_fees(const struct bound *bound, const struct branch_node *node,
                              struct bound_pick pick) {
    const struct piece_geometry *piece = bound->task->types[pick.type].piece;
    int priority = (int)(FEES_RIVALS * sqrtf((float)count_rivals(bound, pick))) +
                   FEES_HIDES * (bound->error[pick.cell] != 0) +
                   FEES_LEAP * (int)piece->leap_count +
                   FEES_RIDER * (piece->leap_count < piece->ray_count) +
                   FEES_SEVERAL * (node->left[pick.type] > 1);
    for (struct squares rest = checked_threats(bound, node, pick); squares_any(rest);) {
        const uint8_t cell = squares_pop(&rest);
        const bool mends = bound->error[cell] * piece->sign < 0;
        priority += FEES_THREAT + piece->sign * node->price[cell] +
                    FEES_CLOSED * mends * !squares_has(bound->open, cell);
    }
    return priority;
}

struct bound_pick choose_pick(const struct bound *bound, const struct branch_node *node,
                              const struct pick_history *history) {
    struct bound_pick choice = bound->picks[0];
    int best = INT32_MIN;
    for (int i = 0; i < bound->pick_count; i++) {
        const struct bound_pick pick = bound->picks[i];
        int times = 0;
        for (int round = 0; round < history->rounds; round++) {
            times += squares_has(history->picked[round][pick.type], pick.cell);
        }
        const int priority =
            pick.gain +
            (bound->with_fees
                 ? priority_with_fees(bound, node, pick) + FEES_STEADY * times / history->rounds
                 : plain_priority(bound, node, pick) + PLAIN_STEADY * times / history->rounds);
        if (priority > best) {
            best = priority;
            choice = pick;
        }
    }
    return choice;
}
