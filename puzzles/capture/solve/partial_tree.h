// A solution that is partly decided.
//
// Each node but the root is left once, for its parent. Of the pieces that arrive on a node, the
// last is its heir and leaves it in turn; the others just drop in. A sketch holds what is still
// possible for each of these choices, and the order of leaving that they force.
#pragma once

#include "puzzles/capture/solve/capture_graph.h"

struct partial_tree_node {
    node_set heir_to;
    node_set drop_to;
    node_set earlier; // The nodes that must be left before this one, and after it.
    node_set later;
};

struct partial_tree {
    node_set roots;  // Could be the root.
    node_set leaves; // Could see no capture, and so be left by their own piece.
    node_set bound;  // Their parent is decided.
    node_set heirs;  // They are known to be its heir.
    node_set safe;   // Their capture is legal in any order that the sketch allows.
    struct partial_tree_node nodes[NODES_MAX];
    node_set may_hold[]; // For each rider, where it could be the last to stand.
};

static inline size_t partial_tree_size(const struct capture_graph *graph) {
    return sizeof(struct partial_tree) + (size_t)graph->state_count * sizeof(node_set);
}

// Leaves everything open.
void partial_tree_begin(struct partial_tree *tree, const struct capture_graph *graph);

void partial_tree_copy(struct partial_tree *copy, const struct partial_tree *tree,
                       const struct capture_graph *graph);

// Makes one node leave before another. False if it cannot.
bool partial_tree_order(struct partial_tree *tree, int first, int second);

// The nodes that see a capture, and whose heir is not yet decided.
node_set partial_tree_heirless(const struct partial_tree *tree, const struct capture_graph *graph);

// For each of the `nodes`, those that could be its heir.
void partial_tree_claimants(const struct partial_tree *tree, const struct capture_graph *graph,
                            node_set nodes, node_set claimants[NODES_MAX]);

// What the capture from a bound node asks of the pieces along its way.
struct crossing {
    node_set gone;    // They must have left.
    node_set staying; // They must not have, for a hopper.
    node_set doubts;  // Their order against the node is open, and may matter.
};

struct crossing partial_tree_crossing(const struct partial_tree *tree,
                                      const struct capture_graph *graph, int node);

// The moves of a sketch in which all is decided, in an order that it allows.
void partial_tree_line(const struct partial_tree *tree, struct node_move line[NODES_MAX]);

static inline node_set partial_tree_exits(const struct partial_tree *tree, int node) {
    return tree->nodes[node].heir_to | tree->nodes[node].drop_to;
}

static inline bool partial_tree_allows(const struct partial_tree_node *node,
                                       const struct node_route *way) {
    const node_set staying = way->screen & node->later;
    return !(way->clear & node->later) &&
           (!way->screen || ((staying & (staying - 1)) == 0 && (way->screen & ~node->earlier)));
}
