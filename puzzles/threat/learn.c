// Runs CaDiCaL on a task's formula in turns, and keeps it to the search's limits.
#include "puzzles/threat/learn.h"

#include "config.h"

bool learn_available(void) {
    return HAVE_CADICAL;
}

void learn_begin(struct learn *learn, const struct task *task, const atomic_bool *over) {
    learn->task = task;
    learn->over = over;
    learn->retired = !learn_available();
}

#if HAVE_CADICAL

#include <ccadical.h>

enum {
    SATISFIABLE = 10,
    UNSATISFIABLE = 20,
    VARIABLES_A_NODE = 64, // A conflict takes time in proportion to the formula.
    // CaDiCaL cannot be given a limit on memory, so we reckon what it holds. It keeps only a small
    // part of what it learns.
    BYTES_A_VARIABLE = 400,
    BYTES_A_LITERAL = 32,
    BYTES_A_CONFLICT = 48,
    // A longer formula gains nothing, and takes too long to free when the search is stopped.
    LITERALS_MAX = 600000,
};

static void add_literal(void *solver, int literal) {
    ccadical_add(solver, literal);
}

static uint64_t conflict_nodes(const struct learn *learn) {
    return 1 + (uint64_t)learn->formula.variables / VARIABLES_A_NODE;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the library fixes the type.
static void on_conflict(void *context, int *clause) {
    struct learn *learn = context;
    (void)clause;
    learn->search->nodes += conflict_nodes(learn);
    learn->bytes += BYTES_A_CONFLICT;
}

static int should_pause(void *context) {
    struct learn *learn = context;
    return learn->search->nodes >= learn->until || atomic_load(learn->over) ||
           !search_look(learn->search);
}

static bool start(struct learn *learn, struct search *search, size_t memory) {
    const size_t fitting = memory / BYTES_A_LITERAL / 2;
    learn->solver = ccadical_init();
    ccadical_set_option(learn->solver, "quiet", 1);
    ccadical_set_option(learn->solver, "phase", 0);
    ccadical_set_option(learn->solver, "lucky", 0);
    ccadical_set_learn(learn->solver, learn, INT32_MAX, on_conflict);
    ccadical_set_terminate(learn->solver, learn, should_pause);
    learn->formula.literals_max = fitting < LITERALS_MAX ? fitting : LITERALS_MAX;
    learn->formula.add = add_literal;
    learn->formula.sink = learn->solver;
    const bool whole = formula_write(&learn->formula, learn->task, search);
    learn->bytes = BYTES_A_VARIABLE * (uint64_t)learn->formula.variables +
                   BYTES_A_LITERAL * learn->formula.literals;
    return whole;
}

// Reads the solution and forbids it.
static void take_solution(struct learn *learn, struct placement *found) {
    const struct task *task = learn->task;
    *found = (struct placement){{SORT_EMPTY}};
    for (struct squares rest = task->stands; squares_any(rest);) {
        const uint8_t cell = squares_pop(&rest);
        for (int sort = 1; sort < task->sort_end; sort++) {
            if (ccadical_val(learn->solver, learn->formula.holds[sort][cell]) > 0) {
                found->sort[cell] = (uint8_t)sort;
            }
        }
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (found->sort[cell] != SORT_EMPTY) {
            ccadical_add(learn->solver, -learn->formula.holds[found->sort[cell]][cell]);
        }
    }
    ccadical_add(learn->solver, 0);
    learn->bytes += BYTES_A_LITERAL * (uint64_t)task->pieces;
}

enum turn learn_run(struct learn *learn, struct search *search, uint64_t until,
                    struct placement *found) {
    enum { CONFLICTS_A_CALL = 8 };
    const size_t memory = search->limits.memory ? search->limits.memory : SEARCH_DEFAULT_MEMORY;
    if (learn->retired || (!learn->solver && !start(learn, search, memory)) ||
        learn->bytes > memory) {
        learn_end(learn);
        return TURN_PAUSED;
    }
    learn->search = search;
    learn->until = until;
    if (!search_spend(search, CONFLICTS_A_CALL * conflict_nodes(learn))) {
        return TURN_PAUSED;
    }
    const int answer = ccadical_solve(learn->solver);
    if (answer == SATISFIABLE) {
        take_solution(learn, found);
        return TURN_FOUND;
    }
    return answer == UNSATISFIABLE ? TURN_EXHAUSTED : TURN_PAUSED;
}

void learn_end(struct learn *learn) {
    if (learn->solver) {
        ccadical_release(learn->solver);
        learn->solver = NULL;
    }
    learn->retired = true;
}

#else

enum turn learn_run(struct learn *learn, struct search *search, uint64_t until,
                    struct placement *found) {
    (void)learn;
    (void)search;
    (void)until;
    (void)found;
    return TURN_PAUSED;
}

void learn_end(struct learn *learn) {
    learn->retired = true;
}

#endif
