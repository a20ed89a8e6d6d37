// What the methods, on one thread or many, share while they work on a puzzle: the solutions found,
// and the part of the tree that waits for a thread.
#pragma once

#include "puzzles/threat/solve/branch.h"
#include "puzzles/threat/solve/solve.h"

#include <pthread.h>

enum { SHARED_KNOWN_MAX = 16 };

struct shared_state {
    uint64_t limit;
    atomic_bool over; // The count is settled, or the search was stopped.

    // The tree and the learner each meet every solution once, so each keeps its own count.
    atomic_uint_least64_t met[THREAT_METHODS];

    pthread_mutex_t lock; // Guards all that follows. The atomics may be read without it.
    bool exact;
    atomic_size_t known_count;
    struct placement known[SHARED_KNOWN_MAX]; // The first distinct solutions, by any method.
    size_t parts;                             // Of the tree, being searched or on offer.
    atomic_bool offered;
    struct node offer;
};

// The whole tree counts as one part, which the caller has. False if resources run out.
bool shared_state_begin(struct shared_state *shared, uint64_t limit);
void shared_state_end(struct shared_state *shared);

// Takes note of how a method's turn ended.
void shared_state_note(struct shared_state *shared, enum threat_method method, enum turn turn,
                       const struct placement *found);

// Gives an idle branch the work on offer, or offers some of a busy one's.
void shared_state_share(struct shared_state *shared, struct branch *branch);

// The distinct solutions known so far, up to the limit. For when all threads have ended.
uint64_t shared_state_count(const struct shared_state *shared);
