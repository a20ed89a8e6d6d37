// Chooses what to decide next about a sketch, and backtracks.
#include "puzzles/capture/solve/tree_search.h"

#include "puzzles/capture/solve/propagate.h"

#include <stdlib.h>

enum { BLAME_STEP = 64, BLAME_MAX = 1 << 20 };

// How much an answer to each question counts. An heir settles which piece goes on, and so far more
// follows from it than from a parent.
static const uint32_t ANSWER_WEIGHTS[] = {
    [DECIDE_PARENT] = 3, [DECIDE_HEIR] = 1, [DECIDE_ORDER] = 3};

// A deduction over this many pairs of a rider and a node counts as one more node of work.
enum { PAIRS_A_NODE = 1024 };

static struct partial_tree *partial_tree_at(const struct tree_search *tree_search, size_t depth) {
    return (struct partial_tree *)(void *)(tree_search->trees +
                                           depth * partial_tree_size(tree_search->graph));
}

static bool make_room(struct tree_search *tree_search, size_t depth) {
    const size_t needed = (depth + 1) * partial_tree_size(tree_search->graph);
    if (needed > tree_search->capacity) {
        char *trees = realloc(tree_search->trees, 2 * needed);
        if (!trees) {
            return false;
        }
        tree_search->trees = trees;
        tree_search->capacity = 2 * needed;
    }
    return true;
}

bool tree_search_begin(struct tree_search *tree_search, const struct capture_graph *graph,
                       struct solution_set *solutions, uint64_t seed) {
    tree_search->graph = graph;
    tree_search->solutions = solutions;
    tree_search->guide = NULL;
    tree_search->found = 0;
    tree_search->wanted = UINT64_MAX;
    tree_search->rng = (struct rng){seed};
    tree_search->floor = tree_search->depth = 0;
    for (int node = 0; node < graph->count; node++) {
        tree_search->blame[node] = BLAME_STEP;
    }
    if (!make_room(tree_search, 0)) {
        return false;
    }
    partial_tree_begin(partial_tree_at(tree_search, 0), graph);
    return true;
}

bool tree_search_begin_count(struct tree_search *tree_search, const struct capture_graph *graph,
                             const struct solution_key *guide, const struct partial_tree *part) {
    if (!tree_search_begin(tree_search, graph, NULL, 0)) {
        return false;
    }
    tree_search->guide = guide;
    if (part) {
        partial_tree_copy(partial_tree_at(tree_search, 0), part, graph);
    }
    return true;
}

void tree_search_free(struct tree_search *tree_search) {
    free(tree_search->trees);
}

static void fade_blame(struct tree_search *tree_search) {
    for (int node = 0; node < tree_search->graph->count; node++) {
        tree_search->blame[node] -= (tree_search->blame[node] - BLAME_STEP) / 4;
    }
}

void tree_search_restart(struct tree_search *tree_search) {
    tree_search->depth = 0;
    fade_blame(tree_search);
}

static void add_blame(struct tree_search *tree_search, node_set trouble) {
    const uint32_t share = (uint32_t)(BLAME_STEP / bits_count(trouble));
    while (trouble) {
        uint32_t *blame = &tree_search->blame[nodes_pop(&trouble)];
        *blame += share;
        if (*blame > BLAME_MAX) {
            fade_blame(tree_search);
        }
    }
}

static node_set prefer(node_set options, node_set preferred) {
    return options & preferred ? options & preferred : options;
}

static uint8_t pick(struct tree_search *tree_search, node_set options) {
    for (uint32_t skip = rng_below(&tree_search->rng, (uint32_t)bits_count(options)); skip > 0;
         skip--) {
        options &= options - 1;
    }
    return (uint8_t)nodes_first(options);
}

// Prefers the parent that asks least of the rest: one that has an heir already, and no blockers.
static uint8_t pick_parent(struct tree_search *tree_search, const struct partial_tree *tree,
                           int node, node_set heirless) {
    const struct capture_graph *graph = tree_search->graph;
    node_set options = partial_tree_exits(tree, node);
    if (tree_search->guide) {
        options = prefer(options, node_bit(tree_search->guide->parent[node]));
    }
    options = prefer(prefer(options, ~tree->leaves), ~heirless);
    node_set open = 0;
    for (int i = 0; i < graph->state_count && !nodes_single(options); i++) {
        if (nodes_have(tree->may_hold[i], node) && graph->states[i].moves) {
            open |= graph->captures_from[graph->states[i].sort][node].open;
        }
    }
    return pick(tree_search, prefer(options, open));
}

// The open question with the fewest answers for the trouble that its node has given.
struct question {
    enum decision_type type;
    uint8_t node;
    uint32_t answers;
    uint32_t blame; // 0 while there is none.
};

static void consider(const struct tree_search *tree_search, struct question *best,
                     enum decision_type type, int node, int answers) {
    const struct question other = {type, (uint8_t)node, (uint32_t)answers * ANSWER_WEIGHTS[type],
                                   tree_search->blame[node]};
    if (other.answers * best->blame <= best->answers * other.blame) {
        *best = other;
    }
}

// Whether pieces of several sorts could end on the root. If so, `decision` chooses one.
static bool decide_last(const struct capture_graph *graph, const struct partial_tree *tree,
                        struct decision *decision) {
    node_set sorts = 0;
    for (int i = 0; i < graph->state_count; i++) {
        sorts |= tree->may_hold[i] & tree->roots ? node_bit(graph->states[i].sort) : 0;
    }
    if (sorts & (sorts - 1)) {
        *decision = (struct decision){DECIDE_LAST, (uint8_t)nodes_first(tree->roots),
                                      (uint8_t)nodes_first(sorts)};
        return true;
    }
    return false;
}

// False if all is decided.
static bool decide(struct tree_search *tree_search, const struct partial_tree *tree,
                   struct decision *decision) {
    const struct capture_graph *graph = tree_search->graph;
    const node_set heirless = partial_tree_heirless(tree, graph);
    const node_set root = nodes_single(tree->roots) ? tree->roots : 0;
    node_set claimants[NODES_MAX];
    struct question best = {DECIDE_ROOT, 0, 1, 0};
    for (node_set rest = graph->all & ~tree->bound & ~root; rest;) {
        const int node = nodes_pop(&rest);
        consider(tree_search, &best, DECIDE_PARENT, node,
                 bits_count(partial_tree_exits(tree, node)) + nodes_have(tree->roots, node));
    }
    // A census settles which solution this is before it asks whether any line plays it.
    if (tree_search->guide && best.blame == 0 && decide_last(graph, tree, decision)) {
        return true;
    }
    if (!tree_search->guide || best.blame == 0) {
        const bool hurry = graph->screens || (best.blame == 0 && !heirless);
        for (node_set rest = hurry ? tree->bound & ~tree->safe : 0; rest;) {
            consider(tree_search, &best, DECIDE_ORDER, nodes_pop(&rest), 2);
        }
        partial_tree_claimants(tree, graph, heirless, claimants);
        for (node_set rest = heirless; rest;) {
            const int node = nodes_pop(&rest);
            consider(tree_search, &best, DECIDE_HEIR, node, bits_count(claimants[node]));
        }
    }
    const uint8_t node = best.node;
    *decision = (struct decision){best.type, node, node};
    if (best.type == DECIDE_HEIR) {
        decision->from = pick(tree_search, prefer(claimants[node], tree->bound));
    } else if (best.type == DECIDE_ORDER) {
        decision->from = pick(tree_search, partial_tree_crossing(tree, graph, node).doubts);
    } else if (tree_search->guide && tree_search->guide->parent[node] == node &&
               nodes_have(tree->roots & ~root, node)) {
        decision->type = DECIDE_ROOT;
    } else if (best.type == DECIDE_PARENT) {
        decision->to = pick_parent(tree_search, tree, node, heirless);
    }
    return best.blame > 0;
}

// Applies a decision, or its opposite.
static void apply(struct partial_tree *tree, const struct capture_graph *graph,
                  struct decision decision, bool so) {
    struct partial_tree_node *node = &tree->nodes[decision.from];
    const node_set from = node_bit(decision.from);
    const node_set to = so ? node_bit(decision.to) : ~node_bit(decision.to);
    switch (decision.type) {
    case DECIDE_ROOT:
        tree->roots &= to;
        break;
    case DECIDE_PARENT:
    case DECIDE_HEIR:
        tree->roots &= so ? ~from : graph->all;
        node->heir_to &= to;
        node->drop_to &= decision.type == DECIDE_PARENT ? to : so ? 0 : graph->all;
        break;
    case DECIDE_LAST:
        for (int i = 0; i < graph->state_count; i++) {
            tree->may_hold[i] &= nodes_have(to, graph->states[i].sort) ? graph->all : ~from;
        }
        break;
    case DECIDE_ORDER:
        partial_tree_order(tree, so ? decision.from : decision.to,
                           so ? decision.to : decision.from);
        break;
    }
}

bool tree_search_split(struct tree_search *tree_search, struct partial_tree *part) {
    const struct decision decision = tree_search->decisions[tree_search->floor];
    if (tree_search->floor == tree_search->depth || decision.type > DECIDE_LAST) {
        return false;
    }
    partial_tree_copy(part, partial_tree_at(tree_search, tree_search->floor++), tree_search->graph);
    apply(part, tree_search->graph, decision, false);
    return true;
}

// Takes in a finished sketch. Returns whether more solutions are wanted.
static bool harvest(struct tree_search *tree_search, const struct partial_tree *tree) {
    if (tree_search->guide) {
        while (tree_search->depth > tree_search->floor &&
               tree_search->decisions[tree_search->depth - 1].type > DECIDE_LAST) {
            tree_search->depth--;
        }
        tree_search->found++;
        return true;
    }
    struct node_move line[NODES_MAX];
    partial_tree_line(tree, line);
    const enum insertion finding =
        solution_set_add(tree_search->solutions, tree_search->graph, line);
    tree_search->found += finding == INSERTION_NEW;
    return finding != INSERTION_ENOUGH;
}

enum run_result tree_search_run(struct tree_search *tree_search, struct search *search,
                                uint64_t nodes) {
    const struct capture_graph *graph = tree_search->graph;
    const uint64_t work = 1 + (uint64_t)(graph->state_count * graph->count / PAIRS_A_NODE);
    for (uint64_t spent = 0; spent < nodes && tree_search->found < tree_search->wanted;
         spent += work) {
        if (!make_room(tree_search, tree_search->depth + 1)) {
            search->out_of_memory = true;
            return RUN_STOPPED;
        }
        if (!search_add_nodes(search, work)) {
            return RUN_STOPPED;
        }
        struct partial_tree *tree = partial_tree_at(tree_search, tree_search->depth);
        struct decision *decision = &tree_search->decisions[tree_search->depth];
        const node_set trouble = partial_tree_propagate(tree, graph);
        if (trouble) {
            add_blame(tree_search, trouble);
        } else if (decide(tree_search, tree, decision)) {
            struct partial_tree *next = partial_tree_at(tree_search, ++tree_search->depth);
            partial_tree_copy(next, tree, graph);
            apply(next, graph, *decision, true);
            continue;
        } else if (!harvest(tree_search, tree)) {
            return RUN_SETTLED;
        }
        if (tree_search->depth == tree_search->floor) {
            return RUN_SETTLED;
        }
        tree_search->depth--;
        apply(partial_tree_at(tree_search, tree_search->depth), graph,
              tree_search->decisions[tree_search->depth], false);
    }
    return RUN_PAUSED;
}
