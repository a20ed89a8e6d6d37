// The first distinct solutions of a puzzle. Every method reports here, so none is counted twice.
#pragma once

#include "puzzles/capture/web.h"

#include <pthread.h>

enum { FINDS_MAX = 256 };

// How a spell of work ended.
enum outcome {
    OUTCOME_PAUSED,  // Its share of work is spent.
    OUTCOME_SETTLED, // Every solution is found, or all that are wanted.
    OUTCOME_STOPPED, // A limit was reached, or memory ran out.
};

// What tells one solution from another.
struct find {
    uint8_t last_sort;
    uint8_t parent[NODES_MAX]; // The root is its own.
};

struct finds {
    size_t limit; // At most FINDS_MAX.
    struct tally *tally;
    pthread_mutex_t *lock; // Set while threads share the finds.
    struct find items[FINDS_MAX];
};

enum finding {
    FINDING_OLD,
    FINDING_NEW,
    FINDING_ENOUGH, // The limit is reached.
};

// Reports a winning line.
enum finding finds_add(struct finds *finds, const struct web *web, const struct step *line);
