// Wraps CaDiCaL's C interface, and stands in for it in a build without the library.
#include "puzzles/base/sat.h"

#include "config.h"

#include <stdlib.h>

bool sat_available(void) {
    return HAVE_CADICAL;
}

#if HAVE_CADICAL

#include <ccadical.h>
#include <limits.h>

struct sat_solver {
    CCaDiCaL *cadical;
    struct sat_callbacks callbacks;
};

// NOLINTNEXTLINE(readability-non-const-parameter): the library fixes the type.
static void on_learn(void *context, int *clause) {
    const struct sat_callbacks *callbacks = context;
    (void)clause;
    callbacks->on_conflict(callbacks->context);
}

static int should_terminate(void *context) {
    const struct sat_callbacks *callbacks = context;
    return callbacks->should_pause(callbacks->context);
}

struct sat_solver *sat_open(struct sat_callbacks callbacks) {
    struct sat_solver *solver = malloc(sizeof *solver);
    if (!solver) {
        return NULL;
    }
    *solver = (struct sat_solver){ccadical_init(), callbacks};
    sat_set_option(solver, "quiet", 1);
    // In a model of a puzzle, nearly every variable is false, and no trivial assignment is one.
    sat_set_option(solver, "phase", 0);
    sat_set_option(solver, "lucky", 0);
    // With this on, as it is in version 3.0.0, an undeclared variable aborts the program.
    sat_set_option(solver, "factor", 0);
    ccadical_set_learn(solver->cadical, &solver->callbacks, INT_MAX, on_learn);
    ccadical_set_terminate(solver->cadical, &solver->callbacks, should_terminate);
    return solver;
}

void sat_set_option(struct sat_solver *solver, const char *name, int value) {
    ccadical_set_option(solver->cadical, name, value);
}

void sat_add(struct sat_solver *solver, int literal) {
    ccadical_add(solver->cadical, literal);
}

enum sat_answer sat_solve(struct sat_solver *solver) {
    return (enum sat_answer)ccadical_solve(solver->cadical);
}

bool sat_holds(const struct sat_solver *solver, int literal) {
    // Versions differ in the sign that they give for a negative literal, so ask for the variable.
    return literal != 0 && (ccadical_val(solver->cadical, abs(literal)) > 0) == (literal > 0);
}

void sat_close(struct sat_solver *solver) {
    if (solver) {
        ccadical_release(solver->cadical);
        free(solver);
    }
}

#else

// No solver can be opened, so the other functions are there only for the linker.
struct sat_solver *sat_open(struct sat_callbacks callbacks) {
    (void)callbacks;
    return NULL;
}

void sat_set_option(struct sat_solver *solver, const char *name, int value) {
    (void)solver, (void)name, (void)value;
}

void sat_add(struct sat_solver *solver, int literal) {
    (void)solver, (void)literal;
}

enum sat_answer sat_solve(struct sat_solver *solver) {
    (void)solver;
    return SAT_PAUSED;
}

bool sat_holds(const struct sat_solver *solver, int literal) {
    (void)solver, (void)literal;
    return false;
}

void sat_close(struct sat_solver *solver) {
    (void)solver;
}

#endif
