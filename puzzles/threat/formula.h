// A task as clauses, for a SAT solver.
#pragma once

#include "puzzles/threat/task.h"

// Variables count from 1, and a literal is a variable or its negative, as in DIMACS.
enum { GATE_SLOTS = 1 << 14 };

struct gate {
    int left;
    int right;
    int out;
};

struct formula {
    // Takes each clause's literals and then 0.
    void (*add)(void *sink, int literal);
    void *sink;

    const struct task *task;
    int variables;
    uint64_t literals;
    int holds[SORTS][CELLS];       // Whether a cell holds a sort, or nothing.
    struct gate gates[GATE_SLOTS]; // Gates made lately, so that equal ones are shared.
};

// Set `add` and `sink` first. False if the search was stopped before the formula was whole.
bool formula_write(struct formula *formula, const struct task *task, struct search *search);
