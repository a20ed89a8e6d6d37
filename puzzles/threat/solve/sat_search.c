// Runs the SAT solver on a task's formula in turns, and keeps it to the search's limits.
#include "puzzles/threat/solve/sat_search.h"

enum {
    VARIABLES_A_NODE = 64, // A conflict takes time in proportion to the formula.
    // CaDiCaL cannot be given a limit on memory, so we reckon what it holds. It keeps only a small
    // part of what it learns.
    BYTES_A_VARIABLE = 400,
    BYTES_A_LITERAL = 32,
    BYTES_A_CONFLICT = 48,
    // A longer formula gains nothing, and takes too long to free when the search is stopped.
    LITERALS_MAX = 600000,
};

void threat_sat_begin(struct threat_sat *sat, const struct threat_task *task,
                      const atomic_bool *finished) {
    sat->task = task;
    sat->finished = finished;
    sat->disabled = !sat_available();
}

static uint64_t conflict_nodes(const struct threat_sat *sat) {
    return 1 + (uint64_t)sat->formula.variables / VARIABLES_A_NODE;
}

static void on_conflict(void *context) {
    struct threat_sat *sat = context;
    sat->search->nodes += conflict_nodes(sat);
    sat->bytes += BYTES_A_CONFLICT;
}

static bool should_pause(void *context) {
    struct threat_sat *sat = context;
    return sat->search->nodes >= sat->until || atomic_load(sat->finished) ||
           !search_poll(sat->search);
}

static bool start(struct threat_sat *sat, struct search *search, size_t memory) {
    const size_t fitting = memory / BYTES_A_LITERAL / 2;
    sat->formula.solver = sat_open((struct sat_callbacks){on_conflict, should_pause, sat});
    if (!sat->formula.solver) {
        return false;
    }
    sat->formula.literals_max = fitting < LITERALS_MAX ? fitting : LITERALS_MAX;
    const bool whole = threat_formula_write(&sat->formula, sat->task, search);
    sat->bytes = BYTES_A_VARIABLE * (uint64_t)sat->formula.variables +
                 BYTES_A_LITERAL * sat->formula.literals;
    return whole;
}

// Reads the solution and forbids it.
static void take_solution(struct threat_sat *sat, struct placement *found) {
    const struct threat_task *task = sat->task;
    *found = (struct placement){{TYPE_EMPTY}};
    for (struct squares rest = task->allowed; squares_any(rest);) {
        const uint8_t cell = squares_pop(&rest);
        for (int type = 1; type < task->type_end; type++) {
            if (sat_holds(sat->formula.solver, sat->formula.holds[type][cell])) {
                found->type[cell] = (uint8_t)type;
            }
        }
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (found->type[cell] != TYPE_EMPTY) {
            sat_add(sat->formula.solver, -sat->formula.holds[found->type[cell]][cell]);
        }
    }
    sat_add(sat->formula.solver, 0);
    sat->bytes += BYTES_A_LITERAL * (uint64_t)task->pieces;
}

enum turn_result threat_sat_run(struct threat_sat *sat, struct search *search, uint64_t until,
                                struct placement *found) {
    enum { CONFLICTS_A_CALL = 8 };
    const size_t memory = search->limits.memory ? search->limits.memory : SEARCH_DEFAULT_MEMORY;
    if (sat->disabled || (!sat->formula.solver && !start(sat, search, memory)) ||
        sat->bytes > memory) {
        threat_sat_end(sat);
        return TURN_PAUSED;
    }
    sat->search = search;
    sat->until = until;
    if (!search_add_nodes(search, CONFLICTS_A_CALL * conflict_nodes(sat))) {
        return TURN_PAUSED;
    }
    const enum sat_answer answer = sat_solve(sat->formula.solver);
    if (answer == SAT_SATISFIABLE) {
        take_solution(sat, found);
        return TURN_FOUND;
    }
    return answer == SAT_UNSATISFIABLE ? TURN_EXHAUSTED : TURN_PAUSED;
}

void threat_sat_end(struct threat_sat *sat) {
    sat_close(sat->formula.solver);
    sat->formula.solver = NULL;
    sat->disabled = true;
}
