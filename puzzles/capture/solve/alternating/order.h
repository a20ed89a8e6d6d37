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
    int32_t usual_length; // Of the runs' longest lines, in fractions of a move.
    uint32_t lessons;
    int32_t rewards[NODES_MAX][NODES_MAX]; // For each capture, with old ones counting less.
};

// Takes in the longest line of a run that did not win. Its captures come sooner from now on if it
// is longer than usual, and later if it is shorter.
void move_order_learn(struct move_order *order, int nodes, const struct node_move *line,
                      int length);

// Sorts captures by how much they take from the rest of the board and by what has been learnt,
// with some chance in it.
void move_order_sort(struct move_order *order, const struct capture_graph *graph,
                     const struct node_position *position, const struct possible_moves *possible,
                     struct candidate_move *moves, size_t count);
