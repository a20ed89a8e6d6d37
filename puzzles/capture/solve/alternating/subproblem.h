// A position in which the colours take turns, and a part of its solutions to search within.
#pragma once

#include "puzzles/capture/solve/capture_graph.h"

// The pieces that are still on a capture graph's nodes.
struct node_position {
    node_set occupied;
    node_set black;
    node_set arrived; // Where the last move ended, if there was one.
    bool black_to_move;
    uint16_t state[NODES_MAX];         // Of the piece on each occupied node.
    node_set pieces[PIECE_STATES_MAX]; // The nodes of those in each state.
};

// The solutions that keep to some restrictions. A count splits its work into such parts.
struct subproblem {
    node_set roots;            // Where the last piece may stand.
    uint64_t last_types;       // What it may be.
    node_set exits[NODES_MAX]; // Where the piece that leaves each node may capture.
};

// Makes the position that a graph starts from.
static inline void node_position_begin(struct node_position *position,
                                       const struct capture_graph *graph, bool black_to_move) {
    position->occupied = graph->all;
    position->black = graph->black;
    position->arrived = 0;
    position->black_to_move = black_to_move;
    for (int i = 0; i < graph->state_count; i++) {
        position->pieces[i] = graph->states[i].origins;
        for (node_set rest = graph->states[i].origins; rest;) {
            position->state[nodes_pop(&rest)] = (uint16_t)i;
        }
    }
}

// Where a piece in this state could ever capture from a node that it can get to.
static inline node_set piece_reach(const struct capture_graph *graph, int state, int node) {
    return graph->states[state].moves ? graph->captures_from[graph->states[state].type][node].reach
                                      : 0;
}

// The nodes that hold one colour's pieces.
static inline node_set node_position_side(const struct node_position *position, bool black) {
    return black ? position->black : position->occupied & ~position->black;
}
