// Solving by clause learning, with CaDiCaL.
#pragma once

#include "puzzles/capture/solve/solutions.h"

struct capture_sat;

// Makes a solver that adds what it finds to `solutions`. Each seed makes it search differently.
// NULL in a build without CaDiCaL, if the clauses would be too many, or if the search is stopped.
struct capture_sat *capture_sat_open(const struct capture_graph *graph,
                                     struct solution_set *solutions, struct search *search,
                                     size_t seed);

// Searches on, for about as long as `nodes` nodes of tree search would take. Once the memory
// limit is reached it pauses at once.
enum run_result capture_sat_run(struct capture_sat *sat, uint64_t nodes);

// Frees the solver, which may be NULL.
void capture_sat_close(struct capture_sat *sat);
