// An incremental SAT solver: CaDiCaL, if the build has it. Variables are numbered from 1, and a
// literal is a variable or its negative.
#pragma once

#include <stdbool.h>

struct sat_solver;

// What the solver calls, with `context`, while sat_solve runs.
struct sat_callbacks {
    void (*on_conflict)(void *context);  // Once for each clause learned.
    bool (*should_pause)(void *context); // True makes sat_solve return SAT_PAUSED.
    void *context;
};

// The values are those of the IPASIR interface.
enum sat_answer { SAT_PAUSED = 0, SAT_SATISFIABLE = 10, SAT_UNSATISFIABLE = 20 };

// Whether this build has a solver.
bool sat_available(void);

// Makes a solver with no clauses, which tries each variable as false first. NULL without memory, or
// in a build that has no solver.
struct sat_solver *sat_open(struct sat_callbacks callbacks);

// Sets one of CaDiCaL's options. Allowed only before the first literal is added.
void sat_set_option(struct sat_solver *solver, const char *name, int value);

// Adds a literal to the clause being written; 0 ends the clause.
void sat_add(struct sat_solver *solver, int literal);

// Looks for a model of the clauses so far. After a pause, another call carries on.
enum sat_answer sat_solve(struct sat_solver *solver);

// Whether a literal is true in the model just found; 0 never is. Adding a clause ends the model.
bool sat_holds(const struct sat_solver *solver, int literal);

// Frees a solver. NULL is allowed.
void sat_close(struct sat_solver *solver);
