// Which of the bound's picks the tree search tries first.
#pragma once

#include "puzzles/threat/solve/bound.h"

enum { ROUNDS_MAX = 32 };

// What the plain rounds on one node have picked.
struct pick_history {
    int rounds;
    struct squares picked[ROUNDS_MAX][TYPES];
};

// After plain rounds: the one of the last picks that is likeliest to be right.
struct bound_pick choose_for_solution(const struct bound *bound, const struct branch_node *node,
                                      const struct pick_history *history);

// After rounds with fees: the one of the recent picks that is likeliest to make the proof short.
struct bound_pick choose_for_proof(const struct bound *bound, const struct branch_node *node);
