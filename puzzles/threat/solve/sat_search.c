// Runs CaDiCaL on a task's formula in turns, and keeps it to the search's limits.
#include "puzzles/threat/solve/sat_search.h"

#include "config.h"

bool threat_sat_available(void) {
    return HAVE_CADICAL;
}

void threat_sat_begin(struct threat_sat *sat, const struct threat_task *task,
                      const atomic_bool *over) {
    sat->task = task;
    sat->over = over;
    sat->retired = !threat_sat_available();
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

static uint64_t conflict_nodes(const struct threat_sat *sat) {
    return 1 + (uint64_t)sat->formula.variables / VARIABLES_A_NODE;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the library fixes the type.
static void on_conflict(void *context, int *clause) {
    struct threat_sat *sat = context;
    (void)clause;
    sat->search->nodes += conflict_nodes(sat);
    sat->bytes += BYTES_A_CONFLICT;
}

static int should_pause(void *context) {
    struct threat_sat *sat = context;
    return sat->search->nodes >= sat->until || atomic_load(sat->over) || !search_poll(sat->search);
}

static bool start(struct threat_sat *sat, struct search *search, size_t memory) {
    const size_t fitting = memory / BYTES_A_LITERAL / 2;
    sat->solver = ccadical_init();
    ccadical_set_option(sat->solver, "quiet", 1);
    ccadical_set_option(sat->solver, "phase", 0);
    ccadical_set_option(sat->solver, "lucky", 0);
    ccadical_set_learn(sat->solver, sat, INT32_MAX, on_conflict);
    ccadical_set_terminate(sat->solver, sat, should_pause);
    sat->formula.literals_max = fitting < LITERALS_MAX ? fitting : LITERALS_MAX;
    sat->formula.add = add_literal;
    sat->formula.sink = sat->solver;
    const bool whole = threat_formula_write(&sat->formula, sat->task, search);
    sat->bytes = BYTES_A_VARIABLE * (uint64_t)sat->formula.variables +
                 BYTES_A_LITERAL * sat->formula.literals;
    return whole;
}

// Reads the solution and forbids it.
static void take_solution(struct threat_sat *sat, struct placement *found) {
    const struct threat_task *task = sat->task;
    *found = (struct placement){{SORT_EMPTY}};
    for (struct squares rest = task->stands; squares_any(rest);) {
        const uint8_t cell = squares_pop(&rest);
        for (int sort = 1; sort < task->sort_end; sort++) {
            if (ccadical_val(sat->solver, sat->formula.holds[sort][cell]) > 0) {
                found->sort[cell] = (uint8_t)sort;
            }
        }
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (found->sort[cell] != SORT_EMPTY) {
            ccadical_add(sat->solver, -sat->formula.holds[found->sort[cell]][cell]);
        }
    }
    ccadical_add(sat->solver, 0);
    sat->bytes += BYTES_A_LITERAL * (uint64_t)task->pieces;
}

enum turn threat_sat_run(struct threat_sat *sat, struct search *search, uint64_t until,
                         struct placement *found) {
    enum { CONFLICTS_A_CALL = 8 };
    const size_t memory = search->limits.memory ? search->limits.memory : SEARCH_DEFAULT_MEMORY;
    if (sat->retired || (!sat->solver && !start(sat, search, memory)) || sat->bytes > memory) {
        threat_sat_end(sat);
        return TURN_PAUSED;
    }
    sat->search = search;
    sat->until = until;
    if (!search_add_nodes(search, CONFLICTS_A_CALL * conflict_nodes(sat))) {
        return TURN_PAUSED;
    }
    const int answer = ccadical_solve(sat->solver);
    if (answer == SATISFIABLE) {
        take_solution(sat, found);
        return TURN_FOUND;
    }
    return answer == UNSATISFIABLE ? TURN_EXHAUSTED : TURN_PAUSED;
}

void threat_sat_end(struct threat_sat *sat) {
    if (sat->solver) {
        ccadical_release(sat->solver);
        sat->solver = NULL;
    }
    sat->retired = true;
}

#else

enum turn threat_sat_run(struct threat_sat *sat, struct search *search, uint64_t until,
                         struct placement *found) {
    (void)sat;
    (void)search;
    (void)until;
    (void)found;
    return TURN_PAUSED;
}

void threat_sat_end(struct threat_sat *sat) {
    sat->retired = true;
}

#endif
