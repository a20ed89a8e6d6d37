// Tells that a position is lost without playing it out, where the colours take turns.
#pragma once

#include "puzzles/capture/solve/alternating/subproblem.h"

enum { COLOURS = 2 };

// Where the pieces of one colour could capture from one node.
struct colour_exits {
    node_set heir_to; // To stay until they leave in turn, or as the last piece.
    node_set drop_to; // To be captured there.
};

// What could still happen in a position, if the moves could come in any order. Whatever is ruled
// out stays so after any move, so a position starts from what is known of the one before.
struct possible_moves {
    uint64_t last_types;     // What the last piece could be.
    node_set roots;          // Where the last piece could stand.
    node_set leaves;         // The nodes that their present piece could leave.
    node_set holds[COLOURS]; // Where a piece of each colour could be the last to stand.
    struct colour_exits allowed[NODES_MAX][COLOURS];
    node_set may_hold[PIECE_STATES_MAX]; // Where one in each state could be the last to stand.
};

// The captures of one colour from one node, of either sort.
static inline node_set any_exit(struct colour_exits exits) {
    return exits.heir_to | exits.drop_to;
}

// Allows all that the subproblem does.
void possible_moves_begin(struct possible_moves *moves, const struct capture_graph *graph,
                          const struct subproblem *part);

// Works out the possible moves of a position of two pieces or more, from those `before` the last
// move. False if the position is lost. Unless `thorough` it makes one pass, and leaves what follows
// from that to the positions after this one.
bool alternating_prune(const struct capture_graph *graph, const struct node_position *position,
                       const struct possible_moves *before, struct possible_moves *moves,
                       bool thorough);
