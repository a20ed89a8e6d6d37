// Solving and counting threat puzzles. See struct kind for what the first two functions promise.
#pragma once

#include "puzzles/kind.h"

enum verdict threat_solve(struct search *search, const struct position *position,
                          struct solution *solution);
enum verdict threat_count(struct search *search, const struct position *position, uint64_t limit,
                          struct solution_count *counted);

enum threat_method {
    THREAT_BRANCH, // Branch and bound.
    THREAT_WANDER, // Local search. Alone, it ends only at the limit.
    THREAT_LEARN,  // Clause learning, in a build with CaDiCaL.
    THREAT_METHODS,
};

// A way to hold the methods to each other. A zeroed one is what threat_count does.
struct threat_plan {
    bool without[THREAT_METHODS];
    bool portable; // Not the processor's own vector code.
    bool eager;    // Start threads and the learner at once, however easy the puzzle.
};

enum verdict threat_count_by(struct search *search, const struct position *position, uint64_t limit,
                             struct threat_plan plan, struct solution_count *counted);
