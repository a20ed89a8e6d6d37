// Solving by clause learning, with CaDiCaL.
#pragma once

#include "puzzles/capture/finds.h"

struct learner;

// NULL in a build without CaDiCaL, if the clauses would be too many, or if the search is stopped.
// Seeds other than 0 make the solver go about it in other ways.
struct learner *learner_open(const struct web *web, struct finds *finds, struct search *search,
                             size_t seed);

// Searches on, for about as long as `nodes` nodes of tree search would take. Once the memory
// limit is reached it pauses at once.
enum outcome learner_run(struct learner *learner, uint64_t nodes);

void learner_close(struct learner *learner);
