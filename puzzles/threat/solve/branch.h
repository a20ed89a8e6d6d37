// Depth-first branch and bound over placements. It finds each solution exactly once.
#pragma once

#include "puzzles/threat/solve/choose.h"
#include "puzzles/threat/solve/simd/kernels.h"

struct branch {
    const struct kernels *kernels;
    int bottom; // The nodes from here up to `top` hold the placements not yet searched.
    int top;
    int shallowest; // The fewest pieces in a placement that has been searched to the end.
    struct pick_history history; // Of the top node.
    struct branch_node nodes[BOARD_MAX_PIECES + 1];
    struct bound bound;
};

// Readies a branch for a task. It is idle until it is given placements to search.
void branch_begin(struct branch *branch, const struct threat_task *task,
                  const struct kernels *kernels);

// Gives an idle branch all of the task's placements.
void branch_take_all(struct branch *branch);

// Gives an idle branch a node that branch_split took from another.
void branch_take(struct branch *branch, const struct branch_node *node);

// Moves the largest part of the work into `node`, for another thread. False if there is no other.
bool branch_split(struct branch *branch, struct branch_node *node);

// Whether the branch has nothing left to search.
static inline bool branch_idle(const struct branch *branch) {
    return branch->top < branch->bottom;
}

// Searches until it finds a solution, runs out of work, or the node count reaches `until`.
enum turn_result branch_run(struct branch *branch, struct search *search, uint64_t until,
                            struct placement *found);
