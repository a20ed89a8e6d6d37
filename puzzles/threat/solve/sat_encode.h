// Encodes a threat task as clauses for the SAT solver.
#pragma once

#include "puzzles/base/sat.h"
#include "puzzles/threat/solve/task.h"

enum { GATE_SLOTS = 1 << 14 };

// A variable, `out`, that is defined as the conjunction of two literals.
struct and_gate {
    int left;
    int right;
    int out;
};

// The clauses' variables, and the state of their writing.
struct threat_formula {
    struct sat_solver *solver; // Takes the clauses.
    uint64_t literals_max;

    const struct threat_task *task;
    int variables;
    uint64_t literals;
    int holds[TYPES][CELLS];           // Whether a cell holds a type, or nothing.
    struct and_gate gates[GATE_SLOTS]; // Gates made lately, so that equal ones are shared.
};

// Gives the solver the task's clauses; set `solver` and `literals_max` first. False if the formula
// grew too long, or the search was stopped, before it was whole.
bool threat_formula_write(struct threat_formula *formula, const struct threat_task *task,
                          struct search *search);
