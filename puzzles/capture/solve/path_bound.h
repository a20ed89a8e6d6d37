// Under a capture limit, checks that the pieces have captures enough to clear every node.
//
// A piece that moves holds a path of nodes: its origin, then those on which it is the heir. In a
// solution each node is on exactly one path. So, whatever price each node is given, the pieces'
// best paths must together earn the sum of the prices. This is a Lagrangian relaxation.
#pragma once

#include "puzzles/capture/solve/partial_tree.h"

// The prices, which are kept because those that suit one tree nearly suit the next.
struct path_bound;

// Makes a bound for a graph whose `most_left` is not 0. NULL without memory. The caller frees it
// with free().
struct path_bound *path_bound_new(const struct capture_graph *graph);

// Improves the prices, and strikes out of a propagated tree what no paths that earn enough could
// use, setting `narrowed` if there is any. Returns the nodes to blame if there are no such paths.
node_set path_bound_apply(struct path_bound *bound, struct partial_tree *tree, bool *narrowed);

// Finds an undecided capture by an heir that the best paths of the last path_bound_apply often
// took, but not always. Deciding it lowers the bound either way. False if there is none.
bool path_bound_advise(const struct path_bound *bound, const struct partial_tree *tree,
                       struct node_move *capture);
