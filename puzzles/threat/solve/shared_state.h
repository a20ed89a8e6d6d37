// What the methods, on one thread or many, share while they work on a puzzle: the solutions found,
// and the part of the tree that waits for a thread.
#pragma once

#include "puzzles/threat/solve/branch.h"
#include "puzzles/threat/solve/solve.h"

#include <pthread.h>

enum { SHARED_KNOWN_MAX = 16 };

struct shared_state {
    uint64_t limit;
    atomic_bool finished; // The count is settled, or the search was stopped.

    // The tree search and the SAT solver each find every solution once, so they count apart.
    atomic_uint_least64_t found_by[THREAT_METHODS];

    pthread_mutex_t lock; // Guards all that follows. The atomics may be read without it.
    bool exact;           // A method has searched everything.
    atomic_size_t known_count;
    struct placement known[SHARED_KNOWN_MAX]; // The first distinct solutions, by any method.
    size_t parts;                             // Of the tree, being searched or on offer.
    atomic_bool offered;
    struct branch_node offer;
};

// Starts a count of up to `limit` solutions. The whole tree is one part, which the caller holds.
// False if resources run out.
bool shared_state_begin(struct shared_state *shared, uint64_t limit);

// Frees the lock. The results may still be read.
void shared_state_end(struct shared_state *shared);

// Records how a method's turn ended, and sets `finished` if that settles the count.
void shared_state_record(struct shared_state *shared, enum threat_method method,
                         enum turn_result turn, const struct placement *found);

// Gives an idle branch the work on offer, or offers some of a busy one's.
void shared_state_balance(struct shared_state *shared, struct branch *branch);

// The distinct solutions known so far, up to the limit. Call it after all threads have ended.
uint64_t shared_state_count(const struct shared_state *shared);
