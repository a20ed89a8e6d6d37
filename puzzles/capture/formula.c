// Writes the clauses that describe a solution's tree and the pieces that travel along it.
#include "puzzles/capture/formula.h"

#include "config.h"

#if HAVE_CADICAL
#include <ccadical.h>

enum { LITERALS_A_NODE = 64, PAIRWISE_MAX = 6 };

static int fresh(struct formula *formula) {
    return ++formula->variables;
}

static void put(struct formula *formula, int literal) {
    if (formula->failed) {
        return;
    }
    ccadical_add(formula->solver, literal);
    formula->failed = --formula->room == 0 ||
                      (formula->room % LITERALS_A_NODE == 0 && !search_spend(formula->search, 1));
}

// Adds to the clause being written, unless the literal is impossible.
static void offer(struct formula *formula, int literal) {
    if (literal != 0) {
        put(formula, literal);
    }
}

void formula_clause(struct formula *formula, int a, int b, int c) {
    offer(formula, a);
    offer(formula, b);
    offer(formula, c);
    put(formula, 0);
}

int formula_before(struct formula *formula, int first, int second) {
    if (formula->before[first][second] == 0) {
        formula->before[first][second] = fresh(formula);
        formula->before[second][first] = -formula->before[first][second];
    }
    return formula->before[first][second];
}

// A long list is cut into short ones, each with a new literal that stands for all before it.
static void exactly_one(struct formula *formula, const int *literals, size_t count) {
    int group[PAIRWISE_MAX];
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        if (size == PAIRWISE_MAX - 1 && count - i > 1) {
            const int earlier = fresh(formula);
            while (size > 0) {
                formula_clause(formula, -group[--size], earlier, 0);
            }
            group[size++] = earlier;
        }
        for (size_t j = 0; j < size; j++) {
            formula_clause(formula, -literals[i], -group[j], 0);
        }
        group[size++] = literals[i];
    }
    for (size_t i = 0; i < count; i++) {
        put(formula, literals[i]);
    }
    put(formula, 0);
}

static node_set rider_reach(const struct formula *formula, int rider, int node) {
    const struct web *web = formula->web;
    const bool moves = web->riders[rider].moves && nodes_have(formula->holdings[rider].nodes, node);
    return moves ? web->outlets[web->riders[rider].sort][node].reach : 0;
}

// Where a rider could make the last capture. With none to spare it must be the last piece.
static node_set rider_landings(const struct formula *formula, int rider, int node) {
    const struct rider *next = &formula->web->riders[formula->web->riders[rider].next];
    return next->moves || next->may_be_last ? rider_reach(formula, rider, node) : 0;
}

static void name_holdings(struct formula *formula, int index) {
    const struct rider *rider = &formula->web->riders[index];
    struct holdings *holdings = &formula->holdings[index];
    holdings->nodes |= rider->homes;
    holdings->nodes |= rider->moves && rider->next == index ? formula->web->starts[rider->sort] : 0;
    for (node_set rest = holdings->nodes; rest;) {
        const int node = nodes_pop(&rest);
        holdings->hold[node] = fresh(formula);
        formula->exits[node] |= rider_reach(formula, index, node);
        formula->holdings[rider->next].nodes |= rider_landings(formula, index, node);
    }
}

static void name_moves(struct formula *formula) {
    for (int from = 0; from < formula->web->count; from++) {
        node_set landings = 0;
        for (int i = 0; i < formula->web->rider_count; i++) {
            landings |= rider_landings(formula, i, from);
        }
        formula->root[from] = fresh(formula);
        formula->leaf[from] = fresh(formula);
        for (node_set rest = formula->exits[from]; rest;) {
            const int to = nodes_pop(&rest);
            formula->entries[to] |= node_bit(from);
            formula->move[from][to] = fresh(formula);
            formula->heir[from][to] = nodes_have(landings, to) ? fresh(formula) : 0;
        }
    }
}

// A node is left once or is the root, has one last arrival or none, and ends up with one rider.
static void describe_node(struct formula *formula, int node) {
    int literals[RIDERS_MAX];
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
    for (int i = 0; i < formula->web->rider_count; i++) {
        literals[count] = formula->holdings[i].hold[node];
        count += literals[count] != 0;
    }
    exactly_one(formula, literals, count);
    formula_clause(formula, -formula->root[node], -formula->leaf[node], 0);
}

// A rider leaves a node by one of its own captures, or is the last piece.
static void describe_departure(struct formula *formula, int index, int node) {
    const struct rider *rider = &formula->web->riders[index];
    const int hold = formula->holdings[index].hold[node];
    if (!rider->may_be_last) {
        formula_clause(formula, -hold, -formula->root[node], 0);
    }
    put(formula, -hold);
    put(formula, formula->root[node]);
    for (node_set rest = rider_reach(formula, index, node); rest;) {
        const int to = nodes_pop(&rest);
        offer(formula, rider->may_drop ? formula->move[node][to] : formula->heir[node][to]);
    }
    put(formula, 0);
}

// A rider holds a node because it started there, or because it was the last to arrive.
static void describe_arrival(struct formula *formula, int index, int node) {
    const struct rider *riders = formula->web->riders;
    const int hold = formula->holdings[index].hold[node];
    const int earlier = index > 0 && riders[index - 1].next == index ? index - 1 : index;
    int causes[NODES_MAX];
    size_t count = 0;
    if (nodes_have(riders[index].homes, node)) {
        causes[count++] = formula->leaf[node];
        formula_clause(formula, -formula->leaf[node], hold, 0);
    }
    for (node_set rest = riders[earlier].next == index ? formula->entries[node] : 0; rest;) {
        const int from = nodes_pop(&rest);
        if (nodes_have(rider_landings(formula, earlier, from), node)) {
            const int heir = formula->heir[from][node];
            const int held = formula->holdings[earlier].hold[from];
            const int flow = causes[count++] = fresh(formula);
            formula_clause(formula, -flow, heir, 0);
            formula_clause(formula, -flow, held, 0);
            formula_clause(formula, -flow, hold, 0);
            formula_clause(formula, -heir, -held, flow);
            formula_clause(formula, -heir, -hold, flow);
        }
    }
    put(formula, -hold);
    while (count > 0) {
        put(formula, causes[--count]);
    }
    put(formula, 0);
}

// Makes `literal` stand for taking this way.
static void describe_way(struct formula *formula, int from, struct way way, int literal) {
    struct passage_choice *passages =
        arena_extend(&formula->arena, formula->passages, formula->passage_count, sizeof *passages);
    if (!passages) {
        formula->failed = true;
        return;
    }
    formula->passages = passages;
    passages[formula->passage_count++] = (struct passage_choice){way, from, literal};
    for (node_set rest = way.clear; rest;) {
        const int blocker = nodes_pop(&rest);
        formula_clause(formula, -literal, formula_before(formula, blocker, from), 0);
        formula_clause(formula, -literal, -formula->root[blocker], 0);
    }
    if (way.screen == 0) {
        return;
    }
    // No screen is left for the last capture of all.
    const int to = nodes_first(way.to);
    if (formula->heir[from][to] != 0) {
        formula_clause(formula, -literal, -formula->heir[from][to], -formula->root[to]);
    }
    for (node_set rest = way.screen; rest;) {
        const int stays = formula_before(formula, from, nodes_pop(&rest));
        for (node_set others = rest; others;) {
            formula_clause(formula, -literal, -stays,
                           formula_before(formula, nodes_pop(&others), from));
        }
    }
    put(formula, -literal);
    for (node_set rest = way.screen; rest;) {
        put(formula, formula_before(formula, from, nodes_pop(&rest)));
    }
    put(formula, 0);
}

// The way that every piece making this move must take, if there is just one. Else NULL.
static const struct way *only_way(const struct web *web, int from, int to) {
    const struct way *only = NULL;
    for (int sort = 0; sort < web->sorts; sort++) {
        const struct outlet *outlet = &web->outlets[sort][from];
        if (!nodes_have(web->starts[sort], from) || !nodes_have(outlet->reach, to)) {
            continue;
        }
        if (nodes_have(outlet->open, to)) {
            return NULL;
        }
        for (uint32_t i = outlet->first_way; i < outlet->end_way; i++) {
            const struct way *way = &web->ways[i];
            if (way->to == node_bit(to)) {
                if (only && memcmp(only, way, sizeof *way) != 0) {
                    return NULL;
                }
                only = way;
            }
        }
    }
    return only;
}

static void describe_ways(struct formula *formula, int rider, int from, int to) {
    const struct outlet *outlet = &formula->web->outlets[formula->web->riders[rider].sort][from];
    if (!nodes_have(rider_reach(formula, rider, from), to) || nodes_have(outlet->open, to)) {
        return;
    }
    const size_t first = formula->passage_count;
    for (uint32_t i = outlet->first_way; i < outlet->end_way; i++) {
        if (formula->web->ways[i].to == node_bit(to)) {
            describe_way(formula, from, formula->web->ways[i], fresh(formula));
        }
    }
    put(formula, -formula->move[from][to]);
    put(formula, -formula->holdings[rider].hold[from]);
    for (size_t i = first; i < formula->passage_count; i++) {
        put(formula, formula->passages[i].literal);
    }
    put(formula, 0);
}

// `literal` needs a rider on `from` that can get to `to`.
static void need_rider(struct formula *formula, int literal, struct step step,
                       node_set (*range)(const struct formula *, int, int)) {
    put(formula, -literal);
    for (int i = 0; i < formula->web->rider_count; i++) {
        if (nodes_have(range(formula, i, step.from), step.to)) {
            put(formula, formula->holdings[i].hold[step.from]);
        }
    }
    put(formula, 0);
}

static void describe_move(struct formula *formula, int from, int to) {
    const struct step step = {(uint8_t)from, (uint8_t)to};
    const int move = formula->move[from][to];
    const int heir = formula->heir[from][to];
    formula_clause(formula, -move, -formula->leaf[to], 0);
    formula_clause(formula, -move, formula_before(formula, from, to), 0);
    need_rider(formula, move, step, rider_reach);
    if (heir != 0) {
        formula_clause(formula, -heir, move, 0);
        need_rider(formula, heir, step, rider_landings);
    }
    const struct way *only = only_way(formula->web, from, to);
    if (only) {
        describe_way(formula, from, *only, move);
    }
    for (int i = 0; i < formula->web->rider_count && !only; i++) {
        describe_ways(formula, i, from, to);
    }
}

void formula_build(struct formula *formula) {
    const struct web *web = formula->web;
    formula->holdings =
        arena_alloc(&formula->arena, (size_t)web->rider_count * sizeof *formula->holdings);
    if (!formula->holdings) {
        formula->failed = true;
        return;
    }
    for (int i = 0; i < web->rider_count; i++) {
        name_holdings(formula, i);
    }
    name_moves(formula);
    exactly_one(formula, formula->root, (size_t)web->count);
    for (int node = 0; node < web->count && !formula->failed; node++) {
        describe_node(formula, node);
        for (int i = 0; i < formula->web->rider_count; i++) {
            if (nodes_have(formula->holdings[i].nodes, node) && !formula->failed) {
                describe_departure(formula, i, node);
                describe_arrival(formula, i, node);
            }
        }
        for (node_set rest = formula->exits[node]; rest && !formula->failed;) {
            describe_move(formula, node, nodes_pop(&rest));
        }
    }
}
#endif
