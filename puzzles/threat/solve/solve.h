// Solves threat puzzles and counts their solutions, by three methods that take turns.
#pragma once

#include "puzzles/kind.h"
#include "puzzles/threat/solve/simd/kernels.h"

// Finds one solution. It is the `solve` of struct kind.
enum verdict threat_solve(struct search *search, const struct position *position,
                          struct solution *solution);

// Counts the solutions up to `limit`. It is the `count` of struct kind.
enum verdict threat_count(struct search *search, const struct position *position, uint64_t limit,
                          struct solution_count *counted);

enum threat_method {
    THREAT_BRANCH,       // Branch and bound.
    THREAT_LOCAL_SEARCH, // It proves nothing, so alone it ends only at a limit.
    THREAT_SAT,          // Clause learning, in a build with CaDiCaL.
    THREAT_METHODS,
};

// Whether a search goes through both of its stages, or stays in one. STAGES_FINDING uses no fees.
enum threat_stages { STAGES_BOTH, STAGES_FINDING, STAGES_PROVING };

// Which methods and code to use, chiefly so that tests can compare them. threat_count and
// threat_solve use a zeroed one.
struct threat_plan {
    bool without[THREAT_METHODS];
    enum threat_stages stages;
    enum kernel_width widest;
    bool eager; // Start threads and the SAT solver at once, however easy the puzzle.
};

// As threat_solve, following `plan`.
enum verdict threat_solve_by(struct search *search, const struct position *position,
                             struct threat_plan plan, struct solution *solution);

// As threat_count, following `plan`.
enum verdict threat_count_by(struct search *search, const struct position *position, uint64_t limit,
                             struct threat_plan plan, struct solution_count *counted);
