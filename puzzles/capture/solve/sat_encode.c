// Writes the clauses that describe a solution's tree and the pieces that travel along it.
#include "puzzles/capture/solve/sat_encode.h"

enum { LITERALS_A_NODE = 64, PAIRWISE_MAX = 6 };

static int new_variable(struct capture_formula *formula) {
    return ++formula->variables;
}

static void put(struct capture_formula *formula, int literal) {
    if (formula->failed) {
        return;
    }
    sat_add(formula->solver, literal);
    formula->failed = --formula->room == 0 || (formula->room % LITERALS_A_NODE == 0 &&
                                               !search_add_nodes(formula->search, 1));
}

// Adds to the clause being written, unless the literal is impossible.
static void put_possible(struct capture_formula *formula, int literal) {
    if (literal != 0) {
        put(formula, literal);
    }
}

void capture_formula_clause(struct capture_formula *formula, int a, int b, int c) {
    put_possible(formula, a);
    put_possible(formula, b);
    put_possible(formula, c);
    put(formula, 0);
}

int capture_formula_before(struct capture_formula *formula, int first, int second) {
    if (formula->before[first][second] == 0) {
        formula->before[first][second] = new_variable(formula);
        formula->before[second][first] = -formula->before[first][second];
    }
    return formula->before[first][second];
}

// A long list is cut into short ones, each with a new literal that stands for all before it.
static void exactly_one(struct capture_formula *formula, const int *literals, size_t count) {
    int group[PAIRWISE_MAX];
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        if (size == PAIRWISE_MAX - 1 && count - i > 1) {
            const int earlier = new_variable(formula);
            while (size > 0) {
                capture_formula_clause(formula, -group[--size], earlier, 0);
            }
            group[size++] = earlier;
        }
        for (size_t j = 0; j < size; j++) {
            capture_formula_clause(formula, -literals[i], -group[j], 0);
        }
        group[size++] = literals[i];
    }
    for (size_t i = 0; i < count; i++) {
        put(formula, literals[i]);
    }
    put(formula, 0);
}

static node_set state_reach(const struct capture_formula *formula, int state, int node) {
    const struct capture_graph *graph = formula->graph;
    const bool moves = graph->states[state].moves && nodes_have(formula->states[state].nodes, node);
    return moves ? graph->captures_from[graph->states[state].type][node].reach : 0;
}

// Where a piece could land as heir. If that spends its captures, it must be the last piece.
static node_set state_landings(const struct capture_formula *formula, int state, int node) {
    const struct piece_state *next = &formula->graph->states[formula->graph->states[state].next];
    return next->moves || next->may_be_last ? state_reach(formula, state, node) : 0;
}

static void declare_state(struct capture_formula *formula, int index) {
    const struct piece_state *state = &formula->graph->states[index];
    struct state_literals *literals = &formula->states[index];
    literals->nodes |= state->origins;
    literals->nodes |=
        state->moves && state->next == index ? formula->graph->starts[state->type] : 0;
    for (node_set rest = literals->nodes; rest;) {
        const int node = nodes_pop(&rest);
        literals->hold[node] = new_variable(formula);
        formula->exits[node] |= state_reach(formula, index, node);
        formula->states[state->next].nodes |= state_landings(formula, index, node);
    }
}

static void declare_moves(struct capture_formula *formula) {
    for (int from = 0; from < formula->graph->count; from++) {
        node_set landings = 0;
        for (int i = 0; i < formula->graph->state_count; i++) {
            landings |= state_landings(formula, i, from);
        }
        formula->root[from] = new_variable(formula);
        formula->leaf[from] = new_variable(formula);
        for (node_set rest = formula->exits[from]; rest;) {
            const int to = nodes_pop(&rest);
            formula->entries[to] |= node_bit(from);
            formula->move[from][to] = new_variable(formula);
            formula->heir[from][to] = nodes_have(landings, to) ? new_variable(formula) : 0;
        }
    }
}

// A node is left once or is the root, has one last arrival or none, and ends up with one state.
static void encode_node(struct capture_formula *formula, int node) {
    int literals[PIECE_STATES_MAX];
    size_t count = 0;
    literals[count++] = formula->root[node];
    for (node_set rest = formula->exits[node]; rest;) {
        literals[count++] = formula->move[node][nodes_pop(&rest)];
    }
    exactly_one(formula, literals, count);
    count = 0;
    literals[count++] = formula->leaf[node];
    for (node_set rest = formula->entries[node]; rest;) {
        literals[count] = formula->heir[nodes_pop(&rest)][node];
        count += literals[count] != 0;
    }
    exactly_one(formula, literals, count);
    count = 0;
    for (int i = 0; i < formula->graph->state_count; i++) {
        literals[count] = formula->states[i].hold[node];
        count += literals[count] != 0;
    }
    exactly_one(formula, literals, count);
    capture_formula_clause(formula, -formula->root[node], -formula->leaf[node], 0);
}

// A piece leaves a node by one of its own captures, or is the last piece.
static void encode_departure(struct capture_formula *formula, int index, int node) {
    const struct piece_state *state = &formula->graph->states[index];
    const int hold = formula->states[index].hold[node];
    if (!state->may_be_last) {
        capture_formula_clause(formula, -hold, -formula->root[node], 0);
    }
    put(formula, -hold);
    put(formula, formula->root[node]);
    for (node_set rest = state_reach(formula, index, node); rest;) {
        const int to = nodes_pop(&rest);
        put_possible(formula, state->may_drop ? formula->move[node][to] : formula->heir[node][to]);
    }
    put(formula, 0);
}

// A piece holds a node because it started there, or because it was the last to arrive.
static void encode_arrival(struct capture_formula *formula, int index, int node) {
    const struct piece_state *states = formula->graph->states;
    const int hold = formula->states[index].hold[node];
    const int earlier = index > 0 && states[index - 1].next == index ? index - 1 : index;
    int causes[NODES_MAX];
    size_t count = 0;
    if (nodes_have(states[index].origins, node)) {
        causes[count++] = formula->leaf[node];
        capture_formula_clause(formula, -formula->leaf[node], hold, 0);
    }
    for (node_set rest = states[earlier].next == index ? formula->entries[node] : 0; rest;) {
        const int from = nodes_pop(&rest);
        if (nodes_have(state_landings(formula, earlier, from), node)) {
            const int heir = formula->heir[from][node];
            const int held = formula->states[earlier].hold[from];
            const int flow = causes[count++] = new_variable(formula);
            capture_formula_clause(formula, -flow, heir, 0);
            capture_formula_clause(formula, -flow, held, 0);
            capture_formula_clause(formula, -flow, hold, 0);
            capture_formula_clause(formula, -heir, -held, flow);
            capture_formula_clause(formula, -heir, -hold, flow);
        }
    }
    put(formula, -hold);
    while (count > 0) {
        put(formula, causes[--count]);
    }
    put(formula, 0);
}

// Makes `literal` stand for taking this route.
static void encode_route(struct capture_formula *formula, int from, struct node_route route,
                         int literal) {
    struct route_choice *route_choices =
        arena_extend(&formula->arena, formula->route_choices, formula->route_choice_count,
                     sizeof *route_choices);
    if (!route_choices) {
        formula->failed = true;
        return;
    }
    formula->route_choices = route_choices;
    route_choices[formula->route_choice_count++] = (struct route_choice){route, from, literal};
    for (node_set rest = route.clear; rest;) {
        const int blocker = nodes_pop(&rest);
        capture_formula_clause(formula, -literal, capture_formula_before(formula, blocker, from),
                               0);
        capture_formula_clause(formula, -literal, -formula->root[blocker], 0);
    }
    if (route.screen == 0) {
        return;
    }
    // No screen is left for the last capture of all.
    const int to = nodes_first(route.to);
    if (formula->heir[from][to] != 0) {
        capture_formula_clause(formula, -literal, -formula->heir[from][to], -formula->root[to]);
    }
    for (node_set rest = route.screen; rest;) {
        const int stays = capture_formula_before(formula, from, nodes_pop(&rest));
        for (node_set others = rest; others;) {
            capture_formula_clause(formula, -literal, -stays,
                                   capture_formula_before(formula, nodes_pop(&others), from));
        }
    }
    put(formula, -literal);
    for (node_set rest = route.screen; rest;) {
        put(formula, capture_formula_before(formula, from, nodes_pop(&rest)));
    }
    put(formula, 0);
}

// The route that every piece making this move must take, if there is just one. Else NULL.
static const struct node_route *only_route(const struct capture_graph *graph, int from, int to) {
    const struct node_route *only = NULL;
    for (int type = 0; type < graph->type_count; type++) {
        const struct captures_from *captures = &graph->captures_from[type][from];
        if (!nodes_have(graph->starts[type], from) || !nodes_have(captures->reach, to)) {
            continue;
        }
        if (nodes_have(captures->open, to)) {
            return NULL;
        }
        for (uint32_t i = captures->first_route; i < captures->end_route; i++) {
            const struct node_route *route = &graph->routes[i];
            if (route->to == node_bit(to)) {
                if (only && memcmp(only, route, sizeof *route) != 0) {
                    return NULL;
                }
                only = route;
            }
        }
    }
    return only;
}

static void encode_routes(struct capture_formula *formula, int state, int from, int to) {
    const struct captures_from *captures =
        &formula->graph->captures_from[formula->graph->states[state].type][from];
    if (!nodes_have(state_reach(formula, state, from), to) || nodes_have(captures->open, to)) {
        return;
    }
    const size_t first = formula->route_choice_count;
    for (uint32_t i = captures->first_route; i < captures->end_route; i++) {
        if (formula->graph->routes[i].to == node_bit(to)) {
            encode_route(formula, from, formula->graph->routes[i], new_variable(formula));
        }
    }
    put(formula, -formula->move[from][to]);
    put(formula, -formula->states[state].hold[from]);
    for (size_t i = first; i < formula->route_choice_count; i++) {
        put(formula, formula->route_choices[i].literal);
    }
    put(formula, 0);
}

// `literal` needs a piece on `from` that can get to `to`.
static void require_state(struct capture_formula *formula, int literal, struct node_move ends,
                          node_set (*range)(const struct capture_formula *, int, int)) {
    put(formula, -literal);
    for (int i = 0; i < formula->graph->state_count; i++) {
        if (nodes_have(range(formula, i, ends.from), ends.to)) {
            put(formula, formula->states[i].hold[ends.from]);
        }
    }
    put(formula, 0);
}

static void encode_move(struct capture_formula *formula, int from, int to) {
    const struct node_move ends = {(uint8_t)from, (uint8_t)to};
    const int move = formula->move[from][to];
    const int heir = formula->heir[from][to];
    capture_formula_clause(formula, -move, -formula->leaf[to], 0);
    capture_formula_clause(formula, -move, capture_formula_before(formula, from, to), 0);
    require_state(formula, move, ends, state_reach);
    if (heir != 0) {
        capture_formula_clause(formula, -heir, move, 0);
        require_state(formula, heir, ends, state_landings);
    }
    const struct node_route *only = only_route(formula->graph, from, to);
    if (only) {
        encode_route(formula, from, *only, move);
    }
    for (int i = 0; i < formula->graph->state_count && !only; i++) {
        encode_routes(formula, i, from, to);
    }
}

void capture_formula_build(struct capture_formula *formula) {
    const struct capture_graph *graph = formula->graph;
    formula->states =
        arena_alloc(&formula->arena, (size_t)graph->state_count * sizeof *formula->states);
    if (!formula->states) {
        formula->failed = true;
        return;
    }
    for (int i = 0; i < graph->state_count; i++) {
        declare_state(formula, i);
    }
    declare_moves(formula);
    exactly_one(formula, formula->root, (size_t)graph->count);
    for (int node = 0; node < graph->count && !formula->failed; node++) {
        encode_node(formula, node);
        for (int i = 0; i < formula->graph->state_count; i++) {
            if (nodes_have(formula->states[i].nodes, node) && !formula->failed) {
                encode_departure(formula, i, node);
                encode_arrival(formula, i, node);
            }
        }
        for (node_set rest = formula->exits[node]; rest && !formula->failed;) {
            encode_move(formula, node, nodes_pop(&rest));
        }
    }
}
