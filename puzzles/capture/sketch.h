// A solution that is partly decided.
//
// Each node but the root is left once, for its parent. Of the pieces that arrive on a node, the
// last is its heir and leaves it in turn; the others just drop in. A sketch holds what is still
// possible for each of these choices, and the order of leaving that they force.
#pragma once

#include "puzzles/capture/web.h"

struct sketch_node {
    node_set heir_to;
    node_set drop_to;
    node_set earlier; // The nodes that must be left before this one, and after it.
    node_set later;
};

struct sketch {
    node_set roots;  // Could be the root.
    node_set leaves; // Could see no capture, and so be left by their own piece.
    node_set bound;  // Their parent is decided.
    node_set heirs;  // They are known to be its heir.
    node_set safe;   // Their capture is legal in any order that the sketch allows.
    struct sketch_node nodes[NODES_MAX];
    node_set may_hold[]; // For each rider, where it could be the last to stand.
};

static inline size_t sketch_size(const struct web *web) {
    return sizeof(struct sketch) + (size_t)web->rider_count * sizeof(node_set);
}

// Leaves everything open.
void sketch_begin(struct sketch *sketch, const struct web *web);

void sketch_copy(struct sketch *copy, const struct sketch *sketch, const struct web *web);

// Makes one node leave before another. False if it cannot.
bool sketch_order(struct sketch *sketch, int first, int second);

// The nodes that see a capture, and whose heir is not yet decided.
node_set sketch_heirless(const struct sketch *sketch, const struct web *web);

// For each of the `nodes`, those that could be its heir.
void sketch_claimants(const struct sketch *sketch, const struct web *web, node_set nodes,
                      node_set claimants[NODES_MAX]);

// What the capture from a bound node asks of the pieces along its way.
struct crossing {
    node_set gone;    // They must have left.
    node_set staying; // They must not have, for a hopper.
    node_set doubts;  // Their order against the node is open, and may matter.
};

struct crossing sketch_crossing(const struct sketch *sketch, const struct web *web, int node);

// The moves of a sketch in which all is decided, in an order that it allows.
void sketch_line(const struct sketch *sketch, struct step line[NODES_MAX]);

static inline node_set sketch_exits(const struct sketch *sketch, int node) {
    return sketch->nodes[node].heir_to | sketch->nodes[node].drop_to;
}

static inline bool sketch_allows(const struct sketch_node *node, const struct way *way) {
    const node_set staying = way->screen & node->later;
    return !(way->clear & node->later) &&
           (!way->screen || ((staying & (staying - 1)) == 0 && (way->screen & ~node->earlier)));
}
