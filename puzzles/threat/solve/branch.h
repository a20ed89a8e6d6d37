// Depth-first branch and bound over placements. It meets each solution exactly once.
#pragma once

#include "puzzles/threat/solve/bound.h"
#include "puzzles/threat/solve/simd/kernels.h"

enum { ROUNDS_MAX = 32 };

struct branch {
    const struct kernels *kernels;
    int bottom; // The nodes from here up to `top` hold the placements not yet searched.
    int top;
    struct node nodes[BOARD_MAX_PIECES + 1];
    struct squares picked[ROUNDS_MAX][SORTS]; // In each round on the top node.
    struct bound bound;
};

// Leaves the branch with nothing to search.
void branch_begin(struct branch *branch, const struct threat_task *task,
                  const struct kernels *kernels);

// Gives an idle branch all of the task's placements.
void branch_take_all(struct branch *branch);

// Gives an idle branch what another has shed.
void branch_take(struct branch *branch, const struct node *node);

// Gives up the largest part of the work, unless that is all of it.
bool branch_shed(struct branch *branch, struct node *node);

static inline bool branch_idle(const struct branch *branch) {
    return branch->top < branch->bottom;
}

// Searches until the node count reaches `until`.
enum turn branch_run(struct branch *branch, struct search *search, uint64_t until,
                     struct placement *found);
