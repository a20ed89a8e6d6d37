// Which captures to try first, where the colours take turns.
#pragma once

#include "puzzles/base/rng.h"
#include "puzzles/capture/solve/alternating/prune.h"

// A capture that has yet to be tried.
struct candidate_move {
    uint64_t hash; // Of the position after it.
    int32_t cost;
    struct node_move move;
};

// What the order has learnt of a puzzle. A zeroed one is ready.
struct move_order {
    struct rng rng;
    uint32_t failures[NODES_MAX]; // At each node, with old ones counting less.
};

// Notes the nodes that showed a position to be lost, so that they are cleared sooner.
void move_order_add_failure(struct move_order *order, node_set conflict);

// Makes all failures so far count a little less.
void move_order_decay(struct move_order *order, int nodes);

// Sorts captures by how much they take from the rest of the board, with some chance in it.
void move_order_sort(struct move_order *order, const struct capture_graph *graph,
                     const struct node_position *position, const struct possible_moves *possible,
                     struct candidate_move *moves, size_t count);
