// The first distinct solutions of a puzzle. Every method reports here, so none is counted twice.
#pragma once

#include "puzzles/capture/solve/capture_graph.h"

#include <pthread.h>

enum { SOLUTION_SET_MAX = 256 };

// How a run of one of the methods ended.
enum run_result {
    RUN_PAUSED,  // It has used the nodes that it was given, and can go on.
    RUN_SETTLED, // Every solution is found, or all that are wanted.
    RUN_STOPPED, // A limit was reached, or memory ran out.
};

// What tells one solution from another.
struct solution_key {
    uint8_t last_type;         // 0 if the variant does not count it.
    uint8_t parent[NODES_MAX]; // The root is its own.
};

// The caller sets `limit` and `counted`, which gets the count and the examples.
struct solution_set {
    size_t limit; // At most SOLUTION_SET_MAX.
    struct solution_count *counted;
    pthread_mutex_t *lock; // Set while threads share the set.
    struct solution_key items[SOLUTION_SET_MAX];
};

// What came of adding a solution.
enum insertion {
    INSERTION_DUPLICATE,
    INSERTION_NEW,
    INSERTION_FULL, // The limit is reached.
};

// Adds the solution that a winning line plays, unless the set has it or is full.
enum insertion solution_set_add(struct solution_set *solutions, const struct capture_graph *graph,
                                const struct node_move *line);
