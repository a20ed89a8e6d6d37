// A task as clauses, for a SAT solver.
#pragma once

#include "puzzles/threat/solve/task.h"

enum { GATE_SLOTS = 1 << 14 };

struct gate {
    int left;
    int right;
    int out;
};

// Variables count from 1, and a literal is a variable or its negative, as in DIMACS.
struct threat_formula {
    // Takes each clause's literals and then 0.
    void (*add)(void *sink, int literal);
    void *sink;
    uint64_t literals_max;

    const struct threat_task *task;
    int variables;
    uint64_t literals;
    int holds[SORTS][CELLS];       // Whether a cell holds a sort, or nothing.
    struct gate gates[GATE_SLOTS]; // Gates made lately, so that equal ones are shared.
};

// Set the first three fields first. False if the formula grew too long, or the search was stopped,
// before it was whole.
bool threat_formula_write(struct threat_formula *formula, const struct threat_task *task,
                          struct search *search);
