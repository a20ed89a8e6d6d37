// Clause learning by CaDiCaL, which proves most on crowded boards. It meets each solution once.
#pragma once

#include "puzzles/threat/formula.h"

// A zeroed one is ready for learn_begin.
struct learn {
    const struct task *task;
    const atomic_bool *over;
    struct CCaDiCaL *solver;
    bool retired; // It has used up its memory, or its formula was never whole.
    uint64_t bytes;
    struct search *search;
    uint64_t until;
    struct formula formula;
};

// False in a build without CaDiCaL, where the learner is retired from the start.
bool learn_available(void);

// Costs nothing until the first run. A run also ends when `over` is set.
void learn_begin(struct learn *learn, const struct task *task, const atomic_bool *over);

// Searches until the node count reaches `until`, or a little longer.
enum turn learn_run(struct learn *learn, struct search *search, uint64_t until,
                    struct placement *found);

void learn_end(struct learn *learn);
