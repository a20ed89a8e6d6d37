// Applies the rules to a partial tree, pass after pass, until nothing more follows.
#include "puzzles/capture/solve/propagate.h"

#include "puzzles/capture/solve/graph.h"

struct propagation {
    struct partial_tree *tree;
    const struct capture_graph *graph;
    node_set changed;            // Not empty if another pass may find more.
    node_set heir_to[NODES_MAX]; // The moves that some piece could make.
    node_set drop_to[NODES_MAX];
};

// What a piece in one state can do from the nodes that it has been followed to.
struct state_moves {
    node_set leaving;  // Those that it can leave.
    node_set landings; // Where it could land as heir.
    node_set finishes; // Where that could be the last capture of all, with no screen left.
};

static void advance(struct propagation *pass, const struct piece_state *state, node_set from,
                    struct state_moves *moves) {
    const struct partial_tree *tree = pass->tree;
    const struct captures_from *captures = pass->graph->captures_from[state->type];
    const node_set holdable = tree->may_hold[state->next];
    const node_set droppable = state->may_drop ? pass->graph->all : 0;
    struct state_moves found = *moves;
    while (from) {
        const int at = nodes_pop(&from);
        const struct partial_tree_node *node = &tree->nodes[at];
        const node_set attacks = partial_tree_attacks(node, pass->graph, &captures[at]);
        const node_set heir_to = attacks & node->heir_to & holdable;
        const node_set drop_to = attacks & node->drop_to & droppable;
        pass->heir_to[at] |= heir_to;
        pass->drop_to[at] |= drop_to;
        found.leaving |= (node_set)((heir_to | drop_to) != 0) << at;
        found.landings |= heir_to;
        found.finishes |=
            (node->later & (node->later - 1)) == 0 ? heir_to & captures[at].direct : 0;
    }
    *moves = found;
}

// A piece holds a node only if it can get there from its origin, and can leave or be the last one.
static void follow_states(struct propagation *pass) {
    struct partial_tree *tree = pass->tree;
    const struct capture_graph *graph = pass->graph;
    struct state_moves arrivals = {0};
    node_set roots = 0;
    node_set leaves = 0;
    memset(pass->heir_to, 0, (size_t)graph->count * sizeof(node_set));
    memset(pass->drop_to, 0, (size_t)graph->count * sizeof(node_set));
    for (int i = 0; i < graph->state_count; i++) {
        const struct piece_state *state = &graph->states[i];
        node_set reached =
            ((state->origins & tree->leaves) | arrivals.landings) & tree->may_hold[i];
        struct state_moves found = {0};
        advance(pass, state, state->moves ? reached : 0, &found);
        if (state->moves && state->next == i) {
            for (node_set fresh; (fresh = found.landings & ~reached) != 0; reached |= fresh) {
                advance(pass, state, fresh, &found);
            }
            arrivals = found;
            found.landings = found.finishes = 0;
        }
        const node_set ends = state->may_be_last ? arrivals.finishes & reached & tree->roots : 0;
        roots |= ends;
        leaves |= state->origins & found.leaving;
        pass->changed |= reached & ~(found.leaving | ends);
        tree->may_hold[i] = found.leaving | ends;
        arrivals = found;
    }
    tree->roots = roots;
    tree->leaves &= leaves;
}

struct heir_summary {
    node_set some;    // The nodes that could have an heir.
    node_set sole;    // Those that have only one candidate.
    node_set entered; // Those that are sure to see a capture.
    node_set decided; // Those whose heir is certain.
    node_set clashes; // Those that are sure to have two.
    node_set heirs;   // The certain heirs.
};

static struct heir_summary summarize_heirs(const struct propagation *pass) {
    const node_set roots = pass->tree->roots;
    struct heir_summary summary = {.entered = nodes_single(roots) ? roots : 0};
    node_set several = 0;
    for (int at = 0; at < pass->graph->count; at++) {
        const node_set heir_to = pass->heir_to[at];
        const node_set exits = heir_to | pass->drop_to[at];
        const node_set parent =
            exits & -(node_set) !((exits & (exits - 1)) | nodes_have(roots, at));
        const node_set inherited = parent & ~pass->drop_to[at];
        several |= summary.some & heir_to;
        summary.some |= heir_to;
        summary.entered |= parent;
        summary.clashes |= summary.decided & inherited;
        summary.decided |= inherited;
        summary.heirs |= (node_set)(inherited != 0) << at;
    }
    summary.sole = summary.some & ~several;
    return summary;
}

// Each node that sees a capture has exactly one heir, and each node is left once or is the root.
static node_set assign_heirs(struct propagation *pass) {
    struct partial_tree *tree = pass->tree;
    const struct heir_summary summary = summarize_heirs(pass);
    const node_set parents = pass->graph->all & (~tree->leaves | summary.entered);
    const node_set conflict = summary.clashes | (parents & ~summary.some);
    if (conflict) {
        return conflict;
    }
    node_set changed = tree->leaves & parents;
    node_set roots = tree->roots;
    tree->leaves &= ~parents;
    for (int at = 0; at < pass->graph->count; at++) {
        struct partial_tree_node *node = &tree->nodes[at];
        const node_set open = roots == node_bit(at) ? 0 : ~node->earlier;
        node_set heir_to = pass->heir_to[at] & open;
        node_set drop_to = pass->drop_to[at] & open & summary.some & ~(heir_to & summary.sole);
        const node_set forced = heir_to & summary.sole & parents;
        heir_to &= ~summary.decided | -(node_set)nodes_have(summary.heirs, at);
        if (forced) {
            heir_to = nodes_single(forced) ? forced : 0;
            drop_to = 0;
        }
        roots &= ~((node_set)((forced | node->later) != 0) << at);
        if ((heir_to | drop_to) == 0 && (roots &= node_bit(at)) == 0) {
            return node_bit(at);
        }
        changed |= (heir_to ^ pass->heir_to[at]) | (drop_to ^ pass->drop_to[at]);
        node->heir_to = heir_to;
        node->drop_to = drop_to;
    }
    pass->changed |= changed | (tree->roots ^ roots);
    tree->roots = roots;
    return 0;
}

// Returns whether the order is still possible.
static bool order_all(struct propagation *pass, node_set firsts, int second) {
    while ((firsts &= ~pass->tree->nodes[second].earlier) != 0) {
        pass->changed |= firsts;
        if (!partial_tree_order(pass->tree, nodes_first(firsts), second)) {
            return false;
        }
    }
    return true;
}

// A node is left before its parent and its screen, and after the pieces in its way.
static node_set order_moves(struct propagation *pass) {
    struct partial_tree *tree = pass->tree;
    const node_set all = pass->graph->all;
    for (node_set rest = all & ~tree->roots & ~tree->safe; rest;) {
        const int at = nodes_pop(&rest);
        const node_set exits = partial_tree_exits(tree, at);
        if (!nodes_single(exits)) {
            continue;
        }
        const struct order_needs needs = partial_tree_order_needs(tree, pass->graph, at);
        tree->bound |= node_bit(at);
        tree->safe |= needs.undecided & ~needs.gone & ~needs.staying ? 0 : node_bit(at);
        if (!order_all(pass, node_bit(at), nodes_first(exits)) ||
            !order_all(pass, needs.gone, at) ||
            (needs.staying && !order_all(pass, node_bit(at), nodes_first(needs.staying)))) {
            return node_bit(at) | exits;
        }
    }
    if (nodes_single(tree->roots) &&
        !order_all(pass, all ^ tree->roots, nodes_first(tree->roots))) {
        return tree->roots;
    }
    return 0;
}

// A node cannot be a parent's heir if it must be left before one that drops there.
static void exclude_early_heirs(struct propagation *pass, node_set parents,
                                const node_set dropped[NODES_MAX]) {
    struct partial_tree *tree = pass->tree;
    for (node_set rest = pass->graph->all & ~tree->heirs; rest;) {
        struct partial_tree_node *node = &tree->nodes[nodes_pop(&rest)];
        for (node_set open = node->later ? node->heir_to & parents : 0; open;) {
            const int parent = nodes_pop(&open);
            if (dropped[parent] & node->later) {
                pass->changed |= node_bit(parent);
                node->heir_to &= ~node_bit(parent);
            }
        }
    }
}

// An heir arrives after the pieces that drop. The root's heir moves last of all.
static node_set order_arrivals(struct propagation *pass) {
    struct partial_tree *tree = pass->tree;
    node_set dropped[NODES_MAX];
    node_set parents = 0;
    for (node_set rest = tree->bound & ~tree->heirs; rest;) {
        const int at = nodes_pop(&rest);
        const struct partial_tree_node *node = &tree->nodes[at];
        if (node->drop_to == 0) {
            tree->heirs |= node_bit(at);
        } else if (node->heir_to == 0) {
            const int parent = nodes_first(node->drop_to);
            dropped[parent] = (nodes_have(parents, parent) ? dropped[parent] : 0) | node_bit(at);
            parents |= node->drop_to;
        }
    }
    for (node_set rest = tree->heirs; rest;) {
        const int heir = nodes_pop(&rest);
        const node_set parent = tree->nodes[heir].heir_to;
        const node_set others = pass->graph->all ^ parent ^ node_bit(heir);
        const node_set before = parents & parent ? dropped[nodes_first(parent)] : 0;
        if (!order_all(pass, parent == tree->roots ? others : before, heir)) {
            return node_bit(heir) | parent;
        }
        parents &= ~parent;
        for (node_set late = tree->nodes[heir].later & ~tree->bound; late;) {
            struct partial_tree_node *node = &tree->nodes[nodes_pop(&late)];
            pass->changed |= node->drop_to & parent;
            node->drop_to &= ~parent;
        }
    }
    if (parents) {
        exclude_early_heirs(pass, parents, dropped);
    }
    return 0;
}

// Checks that each node that needs an heir can have its own, and that all can get to the root.
static node_set check_global(const struct partial_tree *tree, const struct capture_graph *graph) {
    node_set sets[NODES_MAX];
    const node_set heirless = partial_tree_heirless(tree, graph);
    partial_tree_heir_candidates(tree, graph, heirless, sets);
    const node_set unmatched = graph_unmatched(sets, heirless);
    if (unmatched) {
        return unmatched;
    }
    for (int at = 0; at < graph->count; at++) {
        sets[at] = partial_tree_exits(tree, at);
    }
    return graph_cut_off(sets, graph->all, tree->roots);
}

node_set partial_tree_propagate(struct partial_tree *tree, const struct capture_graph *graph) {
    struct propagation pass;
    pass.tree = tree;
    pass.graph = graph;
    node_set conflict = 0;
    do {
        pass.changed = 0;
        follow_states(&pass);
        conflict = assign_heirs(&pass);
        conflict = conflict ? conflict : order_moves(&pass);
        conflict = conflict ? conflict : order_arrivals(&pass);
    } while (!conflict && pass.changed);
    return conflict ? conflict : check_global(tree, graph);
}
