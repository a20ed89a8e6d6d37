// A position in which the colours take turns, and a part of its solutions to search within.
#pragma once

#include "puzzles/capture/solve/capture_graph.h"

// The pieces that are still on a capture graph's nodes.
struct node_position {
    node_set occupied;
    node_set black;
    bool black_to_move;
    uint16_t state[NODES_MAX]; // Of the piece on each occupied node.
};

// The solutions that keep to some restrictions. A count splits its work into such parts.
struct subproblem {
    node_set roots;            // Where the last piece may stand.
    uint64_t last_types;       // What it may be.
    node_set exits[NODES_MAX]; // Where the piece that leaves each node may capture.
};

// The nodes that hold one colour's pieces.
static inline node_set node_position_side(const struct node_position *position, bool black) {
    return black ? position->black : position->occupied & ~position->black;
}
