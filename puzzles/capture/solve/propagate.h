// Constraint propagation: works out what follows from the decisions in a partial tree.
#pragma once

#include "puzzles/capture/solve/partial_tree.h"

// Strikes out all that is plainly impossible. Returns the empty set, or, if no solution is left,
// the nodes at which that showed. A tree that passes with nothing undecided is a solution.
node_set partial_tree_propagate(struct partial_tree *tree, const struct capture_graph *graph);
