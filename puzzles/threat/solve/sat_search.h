// Searches with the SAT solver, the best method on crowded boards. It finds each solution once.
#pragma once

#include "puzzles/threat/solve/sat_encode.h"

// A zeroed one is ready for threat_sat_begin.
struct threat_sat {
    const struct threat_task *task;
    const atomic_bool *finished;
    bool disabled;  // There is no solver, it has used up its memory, or its formula is too long.
    uint64_t bytes; // An estimate of the solver's memory.
    struct search *search;
    uint64_t until;
    struct threat_formula formula;
};

// Readies the search for a task; the first run writes the clauses. A run also ends when `finished`
// is set.
void threat_sat_begin(struct threat_sat *sat, const struct threat_task *task,
                      const atomic_bool *finished);

// Searches until it finds a solution, proves that there is no other, or the node count passes
// `until`.
enum turn_result threat_sat_run(struct threat_sat *sat, struct search *search, uint64_t until,
                                struct placement *found);

// Frees the solver and disables the search.
void threat_sat_end(struct threat_sat *sat);
