// What the methods, on one thread or many, share while they work on a puzzle: the solutions found,
// and the part of the tree that waits for a thread.
#pragma once

#include "puzzles/threat/branch.h"
#include "puzzles/threat/solve.h"

#include <pthread.h>

enum { HUNT_KNOWN_MAX = 16 };

struct hunt {
    uint64_t limit;
    atomic_bool over; // The count is settled, or the search was stopped.

    // The tree and the learner each meet every solution once, so each keeps its own count.
    atomic_uint_least64_t met[THREAT_METHODS];

    pthread_mutex_t lock; // Guards all that follows. The atomics may be read without it.
    bool exact;
    atomic_size_t known_count;
    struct placement known[HUNT_KNOWN_MAX]; // The first distinct solutions, by any method.
    size_t parts;                           // Of the tree, being searched or on offer.
    atomic_bool offered;
    struct node offer;
};

// The whole tree counts as one part, which the caller has. False if resources run out.
bool hunt_begin(struct hunt *hunt, uint64_t limit);
void hunt_end(struct hunt *hunt);

// Takes note of how a method's turn ended.
void hunt_note(struct hunt *hunt, enum threat_method method, enum turn turn,
               const struct placement *found);

// Gives an idle branch the work on offer, or offers some of a busy one's.
void hunt_share(struct hunt *hunt, struct branch *branch);

// The distinct solutions known so far, up to the limit. For when all threads have ended.
uint64_t hunt_count(const struct hunt *hunt);
