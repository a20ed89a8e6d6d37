// Reachability and bipartite matching, for graphs that are given as one set of nodes for each node.
#pragma once

#include "puzzles/capture/solve/capture_graph.h"

// Whether all the `nodes` can get, along `exits`, to one of the `roots`. Returns the empty set if
// so, else nodes that are cut off.
node_set graph_cut_off(const node_set exits[NODES_MAX], node_set nodes, node_set roots);

// Gives each of the `nodes` one of its partners, and no partner twice. Returns those left without.
node_set graph_unmatched(const node_set partners[NODES_MAX], node_set nodes);
