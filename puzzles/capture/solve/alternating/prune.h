// Tells that a position is lost without playing it out, where the colours take turns.
#pragma once

#include "puzzles/capture/solve/alternating/subproblem.h"

// What could still happen in a position, if the moves could come in any order.
struct possible_moves {
    node_set roots;            // Where the last piece could stand.
    node_set leaves;           // The nodes that their present piece could leave.
    node_set exits[NODES_MAX]; // Where any piece could capture from each node.
    node_set first[NODES_MAX]; // Where its present piece could.
};

// Works out the possible moves of a position with two pieces or more. Returns the empty set, or
// else the nodes that show the position to be lost. `black_wins` is the colour of the last piece.
node_set alternating_prune(const struct capture_graph *graph, const struct subproblem *part,
                           const struct node_position *position, bool black_wins,
                           struct possible_moves *moves);
