// Depth-first search for one winning line, where the colours take turns.
#pragma once

#include "puzzles/capture/solve/alternating/lost_table.h"
#include "puzzles/capture/solve/alternating/order.h"
#include "puzzles/capture/solve/solutions.h"

// What all the searches of one puzzle have in common.
struct alternating_puzzle {
    const struct capture_graph *graph;
    bool black_to_move;
    struct lost_table lost;
};

// One thread's search. The caller sets the first three members.
struct alternating_search {
    struct alternating_puzzle *puzzle;
    struct search *search;
    struct move_order order;
    struct subproblem part;
    uint64_t node_hashes[NODES_MAX];
    uint64_t runs;                       // Restarts so far, in this subproblem.
    uint64_t run_end;                    // The search's node count at the next restart.
    struct node_move longest[NODES_MAX]; // The run's longest line that pruning let pass.
    int longest_length;
    bool won;
    struct node_move line[NODES_MAX]; // The winning line, and the type of its last piece.
    int last_type;
    struct node_position position;
};

// Turns the search to another subproblem.
void alternating_search_begin(struct alternating_search *lines, const struct subproblem *part);

// Searches the subproblem for about `nodes` more nodes. Once it is settled, `won` has the answer.
enum run_result alternating_search_run(struct alternating_search *lines, uint64_t nodes);
