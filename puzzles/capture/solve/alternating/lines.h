// Depth-first search for one winning line, where the colours take turns.
#pragma once

#include "puzzles/capture/solve/alternating/lost_table.h"
#include "puzzles/capture/solve/alternating/subproblem.h"
#include "puzzles/capture/solve/solutions.h"

// What all the searches of one puzzle have in common.
struct alternating_puzzle {
    const struct capture_graph *graph;
    struct node_position start;
    bool black_wins; // The colour of the last piece, which the numbers of pieces decide.
    struct lost_table lost;
};

// One thread's search. The caller sets the first three members, and zeroes the rest.
struct alternating_search {
    struct alternating_puzzle *puzzle;
    struct search *search;
    struct rng rng;
    struct subproblem part;
    uint64_t runs;                // Restarts so far, in this subproblem.
    uint64_t run_end;             // The search's node count at the next restart.
    uint32_t failures[NODES_MAX]; // At each node, with old ones counting less.
    bool won;
    struct node_move line[NODES_MAX]; // The winning line, and the type of its last piece.
    int last_type;
};

// Turns the search to another subproblem.
void alternating_search_begin(struct alternating_search *lines, const struct subproblem *part);

// Searches the subproblem for about `nodes` more nodes. Once it is settled, `won` has the answer.
enum run_result alternating_search_run(struct alternating_search *lines, uint64_t nodes);
