// Chooses what to decide next about a partial tree, and backtracks.
#include "puzzles/capture/solve/tree_search.h"

#include "puzzles/capture/solve/propagate.h"

#include <stdlib.h>

enum { FAILURE_UNIT = 64, FAILURES_MAX = 1 << 20 };

// How much an option of each decision counts. An heir settles which piece goes on, and so far more
// follows from it than from a parent.
static const uint32_t OPTION_WEIGHTS[] = {
    [DECIDE_PARENT] = 3, [DECIDE_HEIR] = 1, [DECIDE_ORDER] = 3};

// Propagating over this many pairs of a piece state and a node counts as one more node of work.
enum { PAIRS_A_NODE = 1024 };

// The path bound is dear, so it is used in spells, which last while it refutes trees.
enum {
    BOUND_NODES = 3,       // The work of one use.
    BOUND_FIRST_REST = 32, // Failures before the first spell, and between two.
    BOUND_REST = 256,
    BOUND_SPELL = 64, // Uses in a spell, and more for each tree refuted, up to a limit.
    BOUND_REWARD = 16,
    BOUND_CREDIT_MAX = 1024,
};

static struct partial_tree *tree_at(const struct tree_search *solver, size_t depth) {
    return (struct partial_tree *)(void *)(solver->trees +
                                           depth * partial_tree_size(solver->graph));
}

static bool make_room(struct tree_search *solver, size_t depth) {
    const size_t needed = (depth + 1) * partial_tree_size(solver->graph);
    if (needed > solver->capacity) {
        char *trees = realloc(solver->trees, 2 * needed);
        if (!trees) {
            return false;
        }
        solver->trees = trees;
        solver->capacity = 2 * needed;
    }
    return true;
}

bool tree_search_begin(struct tree_search *solver, const struct capture_graph *graph,
                       struct solution_set *solutions, uint64_t seed) {
    solver->graph = graph;
    solver->solutions = solutions;
    solver->guide = NULL;
    solver->found = solver->restarts = 0;
    solver->bound_credit = -BOUND_FIRST_REST;
    free(solver->path_bound);
    solver->path_bound = NULL;
    solver->wanted = UINT64_MAX;
    solver->rng = (struct rng){seed};
    solver->floor = solver->depth = 0;
    for (int node = 0; node < graph->count; node++) {
        solver->failures[node] = FAILURE_UNIT;
    }
    if (!make_room(solver, 0)) {
        return false;
    }
    partial_tree_begin(tree_at(solver, 0), graph);
    return true;
}

bool tree_search_begin_count(struct tree_search *solver, const struct capture_graph *graph,
                             const struct solution_key *guide, const struct partial_tree *part) {
    if (!tree_search_begin(solver, graph, NULL, 0)) {
        return false;
    }
    solver->guide = guide;
    if (part) {
        partial_tree_copy(tree_at(solver, 0), part, graph);
    }
    return true;
}

void tree_search_free(struct tree_search *solver) {
    free(solver->trees);
    free(solver->path_bound);
}

static void decay_failures(struct tree_search *solver) {
    for (int node = 0; node < solver->graph->count; node++) {
        solver->failures[node] -= (solver->failures[node] - FAILURE_UNIT) / 4;
    }
}

void tree_search_restart(struct tree_search *solver) {
    solver->depth = 0;
    solver->restarts++;
    decay_failures(solver);
}

static void add_failure(struct tree_search *solver, node_set conflict) {
    const uint32_t share = (uint32_t)(FAILURE_UNIT / bits_count(conflict));
    while (conflict) {
        uint32_t *failures = &solver->failures[nodes_pop(&conflict)];
        *failures += share;
        if (*failures > FAILURES_MAX) {
            decay_failures(solver);
        }
    }
}

static node_set prefer(node_set options, node_set preferred) {
    return options & preferred ? options & preferred : options;
}

static uint8_t pick(struct tree_search *solver, node_set options) {
    for (uint32_t skip = rng_below(&solver->rng, (uint32_t)bits_count(options)); skip > 0; skip--) {
        options &= options - 1;
    }
    return (uint8_t)nodes_first(options);
}

// Prefers the parent that asks least of the rest: one that has an heir already, and no blockers.
static uint8_t pick_parent(struct tree_search *solver, const struct partial_tree *tree, int node,
                           node_set heirless) {
    const struct capture_graph *graph = solver->graph;
    node_set options = partial_tree_exits(tree, node);
    if (solver->guide) {
        options = prefer(options, node_bit(solver->guide->parent[node]));
    }
    options = prefer(prefer(options, ~tree->leaves), ~heirless);
    node_set open = 0;
    for (int i = 0; i < graph->state_count && !nodes_single(options); i++) {
        if (nodes_have(tree->may_hold[i], node) && graph->states[i].moves) {
            open |= graph->captures_from[graph->states[i].type][node].open;
        }
    }
    return pick(solver, prefer(options, open));
}

// The best decision to branch on so far: the one with the fewest options per failure at its node.
struct branch_choice {
    enum decision_type type;
    uint8_t node;
    uint32_t options;
    uint32_t failures; // 0 while there is none.
};

static void consider(const struct tree_search *solver, struct branch_choice *best,
                     enum decision_type type, int node, int options) {
    const struct branch_choice other = {
        type, (uint8_t)node, (uint32_t)options * OPTION_WEIGHTS[type], solver->failures[node]};
    if (other.options * best->failures <= best->options * other.failures) {
        *best = other;
    }
}

// Whether pieces of several types could end on the root. If so, `decision` chooses one.
static bool decide_last(const struct capture_graph *graph, const struct partial_tree *tree,
                        struct tree_decision *decision) {
    node_set types = 0;
    for (int i = 0; i < graph->state_count; i++) {
        types |= tree->may_hold[i] & tree->roots ? node_bit(graph->states[i].type) : 0;
    }
    if (types & (types - 1)) {
        *decision = (struct tree_decision){DECIDE_LAST, (uint8_t)nodes_first(tree->roots),
                                           (uint8_t)nodes_first(types)};
        return true;
    }
    return false;
}

// Whether the path bound chooses the decision. It does not in one run of three, since it is blind
// to the order of the moves, nor in a count, which must decide the tree first.
static bool decide_by_bound(const struct tree_search *solver, const struct partial_tree *tree,
                            struct tree_decision *decision) {
    struct node_move capture;
    if (solver->guide || solver->restarts % 3 == 2 || solver->bound_credit < 0 ||
        !solver->path_bound || !path_bound_advise(solver->path_bound, tree, &capture)) {
        return false;
    }
    *decision = (struct tree_decision){DECIDE_HEIR, capture.from, capture.to};
    return true;
}

// Chooses the next decision. False if all is decided.
static bool decide(struct tree_search *solver, const struct partial_tree *tree,
                   struct tree_decision *decision) {
    const struct capture_graph *graph = solver->graph;
    const node_set heirless = partial_tree_heirless(tree, graph);
    const node_set root = nodes_single(tree->roots) ? tree->roots : 0;
    node_set candidates[NODES_MAX];
    struct branch_choice best = {DECIDE_ROOT, 0, 1, 0};
    for (node_set rest = graph->all & ~tree->bound & ~root; rest;) {
        const int node = nodes_pop(&rest);
        consider(solver, &best, DECIDE_PARENT, node,
                 bits_count(partial_tree_exits(tree, node)) + nodes_have(tree->roots, node));
    }
    // A count settles which solution this is before it asks whether any line plays it.
    if (solver->guide && best.failures == 0 && graph->count_last_piece &&
        decide_last(graph, tree, decision)) {
        return true;
    }
    if (!solver->guide || best.failures == 0) {
        const bool order_now = graph->screens || (best.failures == 0 && !heirless);
        for (node_set rest = order_now ? tree->bound & ~tree->safe : 0; rest;) {
            consider(solver, &best, DECIDE_ORDER, nodes_pop(&rest), 2);
        }
        partial_tree_heir_candidates(tree, graph, heirless, candidates);
        for (node_set rest = heirless; rest;) {
            const int node = nodes_pop(&rest);
            consider(solver, &best, DECIDE_HEIR, node, bits_count(candidates[node]));
        }
    }
    const uint8_t node = best.node;
    *decision = (struct tree_decision){best.type, node, node};
    if (best.type == DECIDE_HEIR) {
        decision->from = pick(solver, prefer(candidates[node], tree->bound));
    } else if (best.type == DECIDE_ORDER) {
        decision->from = pick(solver, partial_tree_order_needs(tree, graph, node).undecided);
    } else if (solver->guide && solver->guide->parent[node] == node &&
               nodes_have(tree->roots & ~root, node)) {
        decision->type = DECIDE_ROOT;
    } else if (best.type == DECIDE_PARENT) {
        decision->to = pick_parent(solver, tree, node, heirless);
    }
    return best.failures > 0;
}

// Applies a decision, or its opposite.
static void apply(struct partial_tree *tree, const struct capture_graph *graph,
                  struct tree_decision decision, bool holds) {
    struct partial_tree_node *node = &tree->nodes[decision.from];
    const node_set from = node_bit(decision.from);
    const node_set to = holds ? node_bit(decision.to) : ~node_bit(decision.to);
    switch (decision.type) {
    case DECIDE_ROOT:
        tree->roots &= to;
        break;
    case DECIDE_PARENT:
    case DECIDE_HEIR:
        tree->roots &= holds ? ~from : graph->all;
        node->heir_to &= to;
        node->drop_to &= decision.type == DECIDE_PARENT ? to : holds ? 0 : graph->all;
        break;
    case DECIDE_LAST:
        for (int i = 0; i < graph->state_count; i++) {
            tree->may_hold[i] &= nodes_have(to, graph->states[i].type) ? graph->all : ~from;
        }
        break;
    case DECIDE_ORDER:
        partial_tree_order(tree, holds ? decision.from : decision.to,
                           holds ? decision.to : decision.from);
        break;
    }
}

bool tree_search_split(struct tree_search *solver, struct partial_tree *part) {
    const struct tree_decision decision = solver->decisions[solver->floor];
    if (solver->floor == solver->depth || decision.type > DECIDE_LAST) {
        return false;
    }
    partial_tree_copy(part, tree_at(solver, solver->floor++), solver->graph);
    apply(part, solver->graph, decision, false);
    return true;
}

// Counts or stores a fully decided tree. Returns whether more solutions are wanted.
static bool record_solution(struct tree_search *solver, const struct partial_tree *tree) {
    if (solver->guide) {
        while (solver->depth > solver->floor &&
               solver->decisions[solver->depth - 1].type > DECIDE_LAST) {
            solver->depth--;
        }
        solver->found++;
        return true;
    }
    struct node_move line[NODES_MAX];
    partial_tree_line(tree, line);
    const enum insertion insertion = solution_set_add(solver->solutions, solver->graph, line);
    solver->found += insertion == INSERTION_NEW;
    return insertion != INSERTION_FULL;
}

// Applies the path bound to a propagated tree. Without memory for it, the search does without.
static node_set bound_paths(struct tree_search *solver, struct partial_tree *tree) {
    solver->path_bound = solver->path_bound ? solver->path_bound : path_bound_new(solver->graph);
    bool narrowed = false;
    const node_set conflict =
        solver->path_bound ? path_bound_apply(solver->path_bound, tree, &narrowed) : 0;
    return narrowed ? partial_tree_propagate(tree, solver->graph) : conflict;
}

// Strikes out what it can, and returns the nodes to blame if the tree has no solution.
static node_set narrow(struct tree_search *solver, struct search *search,
                       struct partial_tree *tree) {
    node_set conflict = partial_tree_propagate(tree, solver->graph);
    if (solver->bound_credit < 0) {
        if (conflict && solver->graph->most_left > 0 && ++solver->bound_credit == 0) {
            solver->bound_credit = BOUND_SPELL;
        }
    } else if (!conflict) {
        conflict = bound_paths(solver, tree);
        search->nodes += BOUND_NODES;
        if (conflict && solver->bound_credit < BOUND_CREDIT_MAX) {
            solver->bound_credit += BOUND_REWARD;
        } else if (--solver->bound_credit == 0) {
            solver->bound_credit = -BOUND_REST;
        }
    }
    return conflict;
}

enum run_result tree_search_run(struct tree_search *solver, struct search *search, uint64_t nodes) {
    const struct capture_graph *graph = solver->graph;
    const uint64_t work = 1 + (uint64_t)(graph->state_count * graph->count / PAIRS_A_NODE);
    for (uint64_t spent = 0; spent < nodes && solver->found < solver->wanted; spent += work) {
        if (!make_room(solver, solver->depth + 1)) {
            search->out_of_memory = true;
            return RUN_STOPPED;
        }
        if (!search_add_nodes(search, work)) {
            return RUN_STOPPED;
        }
        struct partial_tree *tree = tree_at(solver, solver->depth);
        struct tree_decision *decision = &solver->decisions[solver->depth];
        const node_set conflict = narrow(solver, search, tree);
        if (conflict) {
            add_failure(solver, conflict);
        } else if (decide_by_bound(solver, tree, decision) || decide(solver, tree, decision)) {
            struct partial_tree *next = tree_at(solver, ++solver->depth);
            partial_tree_copy(next, tree, graph);
            apply(next, graph, *decision, true);
            continue;
        } else if (!record_solution(solver, tree)) {
            return RUN_SETTLED;
        }
        if (solver->depth == solver->floor) {
            return RUN_SETTLED;
        }
        solver->depth--;
        apply(tree_at(solver, solver->depth), graph, solver->decisions[solver->depth], false);
    }
    return RUN_PAUSED;
}
