// Clause learning by CaDiCaL, which proves most on crowded boards. It meets each solution once.
#pragma once

#include "puzzles/threat/solve/sat_encode.h"

// A zeroed one is ready for threat_sat_begin.
struct threat_sat {
    const struct threat_task *task;
    const atomic_bool *over;
    struct CCaDiCaL *solver;
    bool retired; // It has used up its memory, or its formula was never whole.
    uint64_t bytes;
    struct search *search;
    uint64_t until;
    struct threat_formula formula;
};

// False in a build without CaDiCaL, where the learner is retired from the start.
bool threat_sat_available(void);

// Costs nothing until the first run. A run also ends when `over` is set.
void threat_sat_begin(struct threat_sat *sat, const struct threat_task *task,
                      const atomic_bool *over);

// Searches until the node count reaches `until`, or a little longer.
enum turn threat_sat_run(struct threat_sat *sat, struct search *search, uint64_t until,
                         struct placement *found);

void threat_sat_end(struct threat_sat *sat);
