// Gives each pick a priority, in the units of its gain. The weights come from trials on seeded
// boards.
#include "puzzles/threat/solve/choose.h"

#include <stdlib.h>

enum {
    PLAIN_FIXED = 28,       // For each error that it fixes,
    PLAIN_BROKEN = -4,      // or makes.
    PLAIN_ALTERNATIVE = -1, // For each other cell that its piece might take.
    PLAIN_STEADY = 144,     // For being picked in every round.
};

enum {
    PROOF_THREAT = 105, // For each checked cell that it threatens, beside that cell's price,
    PROOF_CLOSED = 110, // and more if that mends an error which no piece can hide.
    PROOF_HIDES = 180,  // For each unit of error that it stands on.
    PROOF_LEAP = 60,    // For each of its leaps, which cannot be blocked.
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

struct bound_pick choose_for_solution(const struct bound *bound, const struct branch_node *node,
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
            pick.gain + plain_priority(bound, node, pick) + PLAIN_STEADY * times / history->rounds;
        if (priority > best) {
            best = priority;
            choice = pick;
        }
    }
    return choice;
}

// A proof is shortest if each pick does much, and the bound has come to rely on it.
static int proof_priority(const struct bound *bound, const struct branch_node *node,
                          struct bound_pick pick) {
    const struct piece_geometry *piece = bound->task->types[pick.type].piece;
    int priority = node->share[pick.type][pick.cell] + PROOF_HIDES * abs(bound->error[pick.cell]) +
                   PROOF_LEAP * (int)piece->leap_count;
    for (struct squares rest = checked_threats(bound, node, pick); squares_any(rest);) {
        const uint8_t cell = squares_pop(&rest);
        const bool mends = bound->error[cell] * piece->sign < 0;
        priority += PROOF_THREAT + piece->sign * node->price[cell] +
                    PROOF_CLOSED * mends * !squares_has(bound->open, cell);
    }
    return priority;
}

struct bound_pick choose_for_proof(const struct bound *bound, const struct branch_node *node) {
    struct bound_pick choice = bound->picks[0];
    int best = INT32_MIN;
    for (const uint8_t *type = bound->types_left; *type != TYPE_EMPTY; type++) {
        for (struct squares rest = bound->fees.recent[*type]; squares_any(rest);) {
            const struct bound_pick pick = {.type = *type, .cell = squares_pop(&rest)};
            const int priority = proof_priority(bound, node, pick);
            if (priority > best) {
                best = priority;
                choice = pick;
            }
        }
    }
    return choice;
}
