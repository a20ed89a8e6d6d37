// Which of the bound's picks the tree search tries first.
#pragma once

#include "puzzles/threat/solve/bound.h"

enum { ROUNDS_MAX = 32 };

// What the rounds of the bound on one node have picked.
struct pick_history {
    int rounds;
    struct squares picked[ROUNDS_MAX][TYPES];
};

// One of the last round's picks: likely to be right or, with fees, to make the proof short.
struct bound_pick choose_pick(const struct bound *bound, const struct branch_node *node,
                              const struct pick_history *history);
