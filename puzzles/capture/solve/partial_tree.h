// A solution that is partly decided.
//
// Each node but the root is left once, for its parent. Of the pieces that arrive on a node, the
// last is its heir and leaves it in turn; the others "drop": they are captured there. A partial
// tree holds what is still possible for these choices, and the order of leaving that they force.
#pragma once

#include "puzzles/capture/solve/capture_graph.h"

struct partial_tree_node {
    node_set heir_to; // The possible parents whose heir it would be.
    node_set drop_to; // Those on which it would drop.
    node_set earlier; // The nodes that must be left before this one, and after it.
    node_set later;
};

struct partial_tree {
    node_set roots;  // Could be the root.
    node_set leaves; // Could see no capture, and so be left by their own piece.
    node_set bound;  // Their parent is decided.
    node_set heirs;  // They are known to be their parent's heir.
    node_set safe;   // Their capture is legal in any order that the tree allows.
    struct partial_tree_node nodes[NODES_MAX];
    node_set may_hold[]; // For each piece state, where it could be the last to stand.
};

// The bytes that a partial tree over this graph takes.
static inline size_t partial_tree_size(const struct capture_graph *graph) {
    return sizeof(struct partial_tree) + (size_t)graph->state_count * sizeof(node_set);
}

// Makes the tree in which nothing is decided.
void partial_tree_begin(struct partial_tree *tree, const struct capture_graph *graph);

// Copies the parts of a tree that this graph uses.
void partial_tree_copy(struct partial_tree *copy, const struct partial_tree *tree,
                       const struct capture_graph *graph);

// Makes one node leave before another. False if it cannot.
bool partial_tree_order(struct partial_tree *tree, int first, int second);

// The nodes that see a capture, and whose heir is not yet decided.
node_set partial_tree_heirless(const struct partial_tree *tree, const struct capture_graph *graph);

// For each of the `nodes`, those that could be its heir.
void partial_tree_heir_candidates(const struct partial_tree *tree,
                                  const struct capture_graph *graph, node_set nodes,
                                  node_set candidates[NODES_MAX]);

// When the pieces along the route of a capture must leave.
struct order_needs {
    node_set gone;      // They must have left.
    node_set staying;   // They must not have, for a hopper.
    node_set undecided; // Their order against the node is open, and may matter.
};

// What the capture from a node needs of the order, by whichever route. Its parent must be decided.
struct order_needs partial_tree_order_needs(const struct partial_tree *tree,
                                            const struct capture_graph *graph, int node);

// The moves of a tree in which all is decided, in an order that it allows.
void partial_tree_line(const struct partial_tree *tree, struct node_move line[NODES_MAX]);

// The possible parents of a node.
static inline node_set partial_tree_exits(const struct partial_tree *tree, int node) {
    return tree->nodes[node].heir_to | tree->nodes[node].drop_to;
}

// Whether the order so far lets a piece leave the node by this route.
static inline bool partial_tree_allows(const struct partial_tree_node *node,
                                       const struct node_route *route) {
    const node_set staying = route->screen & node->later;
    return !(route->clear & node->later) &&
           (!route->screen || ((staying & (staying - 1)) == 0 && (route->screen & ~node->earlier)));
}

// Where a piece could capture from the node, as far as the order so far allows.
static inline node_set partial_tree_attacks(const struct partial_tree_node *node,
                                            const struct capture_graph *graph,
                                            const struct captures_from *captures) {
    if (!((node->later & captures->blockers) | captures->screens)) {
        return captures->reach;
    }
    node_set attacks = captures->open;
    const struct node_route *end = graph->routes + captures->end_route;
    if (captures->screens) {
        for (const struct node_route *route = graph->routes + captures->first_route; route < end;
             route++) {
            attacks |= partial_tree_allows(node, route) ? route->to : 0;
        }
        return attacks;
    }
    for (const struct node_route *route = graph->routes + captures->first_route; route < end;
         route++) {
        attacks |= route->to & -(node_set)((route->clear & node->later) == 0);
    }
    return attacks;
}
