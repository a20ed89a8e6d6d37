// Runs the SAT solver, and turns each model into a winning line or into clauses that refute it.
#include "puzzles/capture/solve/sat_search.h"

#include "puzzles/capture/solve/sat_encode.h"

#include <stdlib.h>

// About what the solver keeps for each literal that it is given, and for each conflict.
enum { BYTES_A_LITERAL = 64 };

// The solver cannot be stopped within a pass over its clauses. With more, one would take too long.
enum { LITERALS_MAX = 400 * 1000 };

// Work, in nodes of tree search: of a conflict, and of setting every variable for a model.
enum { CONFLICT_NODES = 8, VARIABLES_A_NODE = 32 };

struct capture_sat {
    struct capture_formula formula;
    struct solution_set *solutions;
    uint64_t start; // The node count when this run began.
    uint64_t budget;
};

// A model of the clauses.
struct capture_model {
    int root;
    uint8_t parent[NODES_MAX];
    uint8_t heir[NODES_MAX];
    node_set waits[NODES_MAX]; // The nodes that must be left before each one.
    int last_type;
};

static void read_tree(const struct capture_formula *formula, struct capture_model *model) {
    for (int from = 0; from < formula->graph->count; from++) {
        if (sat_holds(formula->solver, formula->root[from])) {
            model->root = from;
        }
        for (node_set rest = formula->exits[from]; rest;) {
            const int to = nodes_pop(&rest);
            if (sat_holds(formula->solver, formula->move[from][to])) {
                model->parent[from] = (uint8_t)to;
                model->waits[to] |= node_bit(from);
                model->heir[to] = sat_holds(formula->solver, formula->heir[from][to])
                                      ? (uint8_t)from
                                      : model->heir[to];
                break;
            }
        }
    }
    for (int i = 0; i < formula->graph->state_count; i++) {
        if (sat_holds(formula->solver, formula->states[i].hold[model->root])) {
            model->last_type = formula->graph->states[i].type;
        }
    }
}

// The heir of the node's parent, which must wait for it. The node itself if none does.
static int successor(const struct capture_model *model, int node) {
    return node == model->root ? node : model->heir[model->parent[node]];
}

static void read_order(const struct capture_formula *formula, struct capture_model *model) {
    for (int node = 0; node < formula->graph->count; node++) {
        const int later = successor(model, node);
        model->waits[later] |= later != node ? node_bit(node) : 0;
    }
    for (size_t i = 0; i < formula->route_choice_count; i++) {
        const struct route_choice *choice = &formula->route_choices[i];
        const int from = choice->from;
        if (choice->route.to != node_bit(model->parent[from]) ||
            !sat_holds(formula->solver, choice->literal)) {
            continue;
        }
        model->waits[from] |= choice->route.clear;
        for (node_set rest = choice->route.screen; rest;) {
            const int screen = nodes_pop(&rest);
            const bool stays = sat_holds(formula->solver, formula->before[from][screen]);
            model->waits[stays ? screen : from] |= node_bit(stays ? from : screen);
        }
    }
}

// Plays the model as far as its order allows. Returns the nodes that wait on each other for ever.
static node_set order_moves(const struct capture_model *model, node_set rest,
                            struct node_move line[NODES_MAX]) {
    size_t length = 0;
    for (node_set before = 0; rest != before;) {
        before = rest;
        for (node_set each = rest; each;) {
            const int node = nodes_pop(&each);
            if (!(model->waits[node] & rest)) {
                line[length++] = (struct node_move){(uint8_t)node, model->parent[node]};
                rest ^= node_bit(node);
            }
        }
    }
    return rest;
}

// Finds a shortest cycle through `start` in which each node waits for the one before it.
static size_t find_cycle(const struct capture_model *model, node_set among, int start,
                         int cycle[NODES_MAX]) {
    int queue[NODES_MAX] = {start};
    int waiter[NODES_MAX];
    size_t queued = 1;
    among &= ~node_bit(start);
    for (size_t i = 0; i < queued; i++) {
        if (nodes_have(model->waits[queue[i]], start)) {
            size_t length = 0;
            for (int node = queue[i]; node != start; node = waiter[node]) {
                cycle[length++] = node;
            }
            cycle[length++] = start;
            return length;
        }
        for (node_set rest = model->waits[queue[i]] & among; rest;) {
            const int node = queue[queued++] = nodes_pop(&rest);
            waiter[node] = queue[i];
            among ^= node_bit(node);
        }
    }
    return 0;
}

// Cuts the cycle into triangles and forbids each, which also forbids other cycles that share them.
static void forbid_cycle(struct capture_formula *formula, const struct capture_model *model,
                         const int *cycle, size_t length) {
    for (size_t i = 0; i < length; i++) {
        const int first = cycle[i];
        const int second = cycle[(i + 1) % length];
        if (successor(model, first) == second) {
            const int parent = model->parent[first];
            capture_formula_clause(formula, -formula->move[first][parent],
                                   -formula->heir[second][parent],
                                   capture_formula_before(formula, first, second));
        }
        if (i > 0 && i + 1 < length) {
            const int a = capture_formula_before(formula, cycle[0], first);
            const int b = capture_formula_before(formula, first, second);
            const int c = capture_formula_before(formula, second, cycle[0]);
            capture_formula_clause(formula, -a, -b, -c);
            capture_formula_clause(formula, a, b, c);
        }
    }
}

static void forbid_cycles(struct capture_formula *formula, const struct capture_model *model,
                          node_set waiting) {
    for (node_set rest = waiting; rest;) {
        int cycle[NODES_MAX];
        const size_t length = find_cycle(model, waiting, nodes_pop(&rest), cycle);
        forbid_cycle(formula, model, cycle, length);
        for (size_t i = 0; i < length; i++) {
            rest &= ~node_bit(cycle[i]);
        }
    }
}

// Asks for another tree or, if that counts, another type of last piece.
static void forbid_solution(struct capture_formula *formula, const struct capture_model *model) {
    const struct capture_graph *graph = formula->graph;
    for (int i = 0; i < graph->state_count; i++) {
        const int hold = formula->states[i].hold[model->root];
        if ((graph->count_last_piece && graph->states[i].type != model->last_type) || hold == 0) {
            continue;
        }
        for (node_set rest = graph->all ^ node_bit(model->root); rest;) {
            const int node = nodes_pop(&rest);
            sat_add(formula->solver, -formula->move[node][model->parent[node]]);
        }
        capture_formula_clause(formula, -hold, 0, 0);
    }
}

// Returns whether more models are wanted.
static bool use_model(struct capture_sat *sat) {
    struct capture_formula *formula = &sat->formula;
    struct capture_model model = {0};
    struct node_move line[NODES_MAX];
    read_tree(formula, &model);
    read_order(formula, &model);
    const node_set waiting = order_moves(&model, formula->graph->all, line);
    if (waiting) {
        forbid_cycles(formula, &model, waiting);
        return true;
    }
    forbid_solution(formula, &model);
    return solution_set_add(sat->solutions, formula->graph, line) != INSERTION_FULL;
}

static void count_conflict(void *context) {
    struct capture_sat *sat = context;
    struct capture_formula *formula = &sat->formula;
    formula->search->nodes += CONFLICT_NODES;
    formula->failed = formula->failed || --formula->room == 0;
}

static bool should_pause(void *context) {
    struct capture_sat *sat = context;
    struct search *search = sat->formula.search;
    return !search_poll(search) || sat->formula.failed || search->nodes - sat->start >= sat->budget;
}

struct capture_sat *capture_sat_open(const struct capture_graph *graph,
                                     struct solution_set *solutions, struct search *search,
                                     size_t seed) {
    struct capture_sat *sat = calloc(1, sizeof *sat);
    if (!sat) {
        return NULL;
    }
    struct capture_formula *formula = &sat->formula;
    sat->solutions = solutions;
    formula->graph = graph;
    formula->search = search;
    const size_t memory = search->limits.memory > 0 ? search->limits.memory : SEARCH_DEFAULT_MEMORY;
    const size_t room = memory / BYTES_A_LITERAL + 1;
    const size_t spare = room > LITERALS_MAX ? room - LITERALS_MAX : 0;
    formula->room = room - spare;
    formula->solver = sat_open((struct sat_callbacks){count_conflict, should_pause, sat});
    if (!formula->solver) {
        free(sat);
        return NULL;
    }
    sat_set_option(formula->solver, "terminateint", 1);
    sat_set_option(formula->solver, "seed", (int)seed);
    sat_set_option(formula->solver, "reverse", (int)(seed & 1));
    sat_set_option(formula->solver, "stabilizeonly", (int)(seed >> 1 & 1));
    sat_set_option(formula->solver, "shuffle", seed > 3);
    sat_set_option(formula->solver, "shufflerandom", 1);
    capture_formula_build(formula);
    if (formula->failed) {
        capture_sat_close(sat);
        return NULL;
    }
    formula->room += spare;
    return sat;
}

enum run_result capture_sat_run(struct capture_sat *sat, uint64_t nodes) {
    struct capture_formula *formula = &sat->formula;
    struct search *search = formula->search;
    sat->start = search->nodes;
    sat->budget = nodes;
    while (!should_pause(sat)) {
        const enum sat_answer answer = sat_solve(formula->solver);
        if (answer == SAT_UNSATISFIABLE || (answer == SAT_SATISFIABLE && !use_model(sat))) {
            return RUN_SETTLED;
        }
        search->nodes += (uint64_t)formula->variables / VARIABLES_A_NODE;
    }
    return search->stopped ? RUN_STOPPED : RUN_PAUSED;
}

void capture_sat_close(struct capture_sat *sat) {
    if (sat) {
        sat_close(sat->formula.solver);
        arena_free(&sat->formula.arena);
        free(sat);
    }
}
