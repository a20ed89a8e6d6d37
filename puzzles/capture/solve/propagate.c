// Applies the rules to a sketch, round after round, until nothing more follows.
#include "puzzles/capture/solve/propagate.h"

#include "puzzles/capture/solve/graph.h"

struct round {
    struct partial_tree *tree;
    const struct capture_graph *graph;
    node_set changed;            // Not empty if another round may find more.
    node_set heir_to[NODES_MAX]; // The moves that some rider could make.
    node_set drop_to[NODES_MAX];
};

static node_set possible_attacks(const struct capture_graph *graph,
                                 const struct captures_from *captures_from,
                                 const struct partial_tree_node *node) {
    if (!((node->later & captures_from->blockers) | captures_from->screens)) {
        return captures_from->reach;
    }
    node_set attacks = captures_from->open;
    const struct node_route *end = graph->ways + captures_from->end_way;
    if (captures_from->screens) {
        for (const struct node_route *way = graph->ways + captures_from->first_way; way < end;
             way++) {
            attacks |= partial_tree_allows(node, way) ? way->to : 0;
        }
        return attacks;
    }
    for (const struct node_route *way = graph->ways + captures_from->first_way; way < end; way++) {
        attacks |= way->to & -(node_set)((way->clear & node->later) == 0);
    }
    return attacks;
}

// What one rider can do from the nodes that it has been followed to.
struct progress {
    node_set leaving;  // Those that it can leave.
    node_set landings; // Where it could land as heir.
    node_set finishes; // Where that could be the last capture of all, with no screen left.
};

static void advance(struct round *round, const struct piece_state *state, node_set from,
                    struct progress *progress) {
    const struct partial_tree *tree = round->tree;
    const struct captures_from *captures_from = round->graph->captures_from[state->sort];
    const node_set welcome = tree->may_hold[state->next];
    const node_set droppable = state->may_drop ? round->graph->all : 0;
    struct progress made = *progress;
    while (from) {
        const int at = nodes_pop(&from);
        const struct partial_tree_node *node = &tree->nodes[at];
        const node_set attacks = possible_attacks(round->graph, &captures_from[at], node);
        const node_set heir_to = attacks & node->heir_to & welcome;
        const node_set drop_to = attacks & node->drop_to & droppable;
        round->heir_to[at] |= heir_to;
        round->drop_to[at] |= drop_to;
        made.leaving |= (node_set)((heir_to | drop_to) != 0) << at;
        made.landings |= heir_to;
        made.finishes |=
            (node->later & (node->later - 1)) == 0 ? heir_to & captures_from[at].direct : 0;
    }
    *progress = made;
}

// A rider holds a node only if it can get there from its home, and can leave or be the last piece.
static void follow_riders(struct round *round) {
    struct partial_tree *tree = round->tree;
    const struct capture_graph *graph = round->graph;
    struct progress arrivals = {0};
    node_set roots = 0;
    node_set leaves = 0;
    memset(round->heir_to, 0, (size_t)graph->count * sizeof(node_set));
    memset(round->drop_to, 0, (size_t)graph->count * sizeof(node_set));
    for (int i = 0; i < graph->state_count; i++) {
        const struct piece_state *state = &graph->states[i];
        node_set reached = ((state->homes & tree->leaves) | arrivals.landings) & tree->may_hold[i];
        struct progress made = {0};
        advance(round, state, state->moves ? reached : 0, &made);
        if (state->moves && state->next == i) {
            for (node_set fresh; (fresh = made.landings & ~reached) != 0; reached |= fresh) {
                advance(round, state, fresh, &made);
            }
            arrivals = made;
            made.landings = made.finishes = 0;
        }
        const node_set ends = state->may_be_last ? arrivals.finishes & reached & tree->roots : 0;
        roots |= ends;
        leaves |= state->homes & made.leaving;
        round->changed |= reached & ~(made.leaving | ends);
        tree->may_hold[i] = made.leaving | ends;
        arrivals = made;
    }
    tree->roots = roots;
    tree->leaves &= leaves;
}

struct claims {
    node_set some;    // The nodes that could have an heir.
    node_set sole;    // Those that have only one claimant.
    node_set entered; // Those that are sure to see a capture.
    node_set decided; // Those whose heir is certain.
    node_set clashes; // Those that are sure to have two.
    node_set heirs;   // The certain heirs.
};

static struct claims gather_claims(const struct round *round) {
    const node_set roots = round->tree->roots;
    struct claims claims = {.entered = nodes_single(roots) ? roots : 0};
    node_set several = 0;
    for (int at = 0; at < round->graph->count; at++) {
        const node_set heir_to = round->heir_to[at];
        const node_set exits = heir_to | round->drop_to[at];
        const node_set parent =
            exits & -(node_set) !((exits & (exits - 1)) | nodes_have(roots, at));
        const node_set inherited = parent & ~round->drop_to[at];
        several |= claims.some & heir_to;
        claims.some |= heir_to;
        claims.entered |= parent;
        claims.clashes |= claims.decided & inherited;
        claims.decided |= inherited;
        claims.heirs |= (node_set)(inherited != 0) << at;
    }
    claims.sole = claims.some & ~several;
    return claims;
}

// Each node that sees a capture has exactly one heir, and each node is left once or is the root.
static node_set assign_heirs(struct round *round) {
    struct partial_tree *tree = round->tree;
    const struct claims claims = gather_claims(round);
    const node_set hosts = round->graph->all & (~tree->leaves | claims.entered);
    const node_set trouble = claims.clashes | (hosts & ~claims.some);
    if (trouble) {
        return trouble;
    }
    node_set changed = tree->leaves & hosts;
    node_set roots = tree->roots;
    tree->leaves &= ~hosts;
    for (int at = 0; at < round->graph->count; at++) {
        struct partial_tree_node *node = &tree->nodes[at];
        const node_set open = roots == node_bit(at) ? 0 : ~node->earlier;
        node_set heir_to = round->heir_to[at] & open;
        node_set drop_to = round->drop_to[at] & open & claims.some & ~(heir_to & claims.sole);
        const node_set owed = heir_to & claims.sole & hosts;
        heir_to &= ~claims.decided | -(node_set)nodes_have(claims.heirs, at);
        if (owed) {
            heir_to = nodes_single(owed) ? owed : 0;
            drop_to = 0;
        }
        roots &= ~((node_set)((owed | node->later) != 0) << at);
        if ((heir_to | drop_to) == 0 && (roots &= node_bit(at)) == 0) {
            return node_bit(at);
        }
        changed |= (heir_to ^ round->heir_to[at]) | (drop_to ^ round->drop_to[at]);
        node->heir_to = heir_to;
        node->drop_to = drop_to;
    }
    round->changed |= changed | (tree->roots ^ roots);
    tree->roots = roots;
    return 0;
}

// Returns whether the order is still possible.
static bool order_all(struct round *round, node_set firsts, int second) {
    while ((firsts &= ~round->tree->nodes[second].earlier) != 0) {
        round->changed |= firsts;
        if (!partial_tree_order(round->tree, nodes_first(firsts), second)) {
            return false;
        }
    }
    return true;
}

// A node is left before its parent and its screen, and after the pieces in its way.
static node_set order_moves(struct round *round) {
    struct partial_tree *tree = round->tree;
    const node_set all = round->graph->all;
    for (node_set rest = all & ~tree->roots & ~tree->safe; rest;) {
        const int at = nodes_pop(&rest);
        const node_set exits = partial_tree_exits(tree, at);
        if (!nodes_single(exits)) {
            continue;
        }
        const struct crossing crossing = partial_tree_crossing(tree, round->graph, at);
        tree->bound |= node_bit(at);
        tree->safe |= crossing.doubts & ~crossing.gone & ~crossing.staying ? 0 : node_bit(at);
        if (!order_all(round, node_bit(at), nodes_first(exits)) ||
            !order_all(round, crossing.gone, at) ||
            (crossing.staying && !order_all(round, node_bit(at), nodes_first(crossing.staying)))) {
            return node_bit(at) | exits;
        }
    }
    if (nodes_single(tree->roots) &&
        !order_all(round, all ^ tree->roots, nodes_first(tree->roots))) {
        return tree->roots;
    }
    return 0;
}

// A node that must be left before a guest of another cannot be that one's heir.
static void bar_early_heirs(struct round *round, node_set hosts, const node_set guests[NODES_MAX]) {
    struct partial_tree *tree = round->tree;
    for (node_set rest = round->graph->all & ~tree->heirs; rest;) {
        struct partial_tree_node *node = &tree->nodes[nodes_pop(&rest)];
        for (node_set open = node->later ? node->heir_to & hosts : 0; open;) {
            const int host = nodes_pop(&open);
            if (guests[host] & node->later) {
                round->changed |= node_bit(host);
                node->heir_to &= ~node_bit(host);
            }
        }
    }
}

// An heir arrives after the guests, who only drop in. The root's heir moves last of all.
static node_set order_arrivals(struct round *round) {
    struct partial_tree *tree = round->tree;
    node_set guests[NODES_MAX];
    node_set hosts = 0;
    for (node_set rest = tree->bound & ~tree->heirs; rest;) {
        const int at = nodes_pop(&rest);
        const struct partial_tree_node *node = &tree->nodes[at];
        if (node->drop_to == 0) {
            tree->heirs |= node_bit(at);
        } else if (node->heir_to == 0) {
            const int host = nodes_first(node->drop_to);
            guests[host] = (nodes_have(hosts, host) ? guests[host] : 0) | node_bit(at);
            hosts |= node->drop_to;
        }
    }
    for (node_set rest = tree->heirs; rest;) {
        const int heir = nodes_pop(&rest);
        const node_set parent = tree->nodes[heir].heir_to;
        const node_set others = round->graph->all ^ parent ^ node_bit(heir);
        const node_set before = hosts & parent ? guests[nodes_first(parent)] : 0;
        if (!order_all(round, parent == tree->roots ? others : before, heir)) {
            return node_bit(heir) | parent;
        }
        hosts &= ~parent;
        for (node_set late = tree->nodes[heir].later & ~tree->bound; late;) {
            struct partial_tree_node *node = &tree->nodes[nodes_pop(&late)];
            round->changed |= node->drop_to & parent;
            node->drop_to &= ~parent;
        }
    }
    if (hosts) {
        bar_early_heirs(round, hosts, guests);
    }
    return 0;
}

// Under a limit, each node but the root takes one capture from a piece that can hold it. Returns
// nodes that only one sort, or only the others, can hold, if they are too many for those.
static node_set overloaded(const struct partial_tree *tree, const struct capture_graph *graph) {
    node_set holds[PIECE_LETTERS] = {0};
    int captures[PIECE_LETTERS] = {0};
    int total = 0;
    for (int i = 0; i < graph->state_count; i++) {
        const struct piece_state *state = &graph->states[i];
        const int more = state->homes ? state->left * bits_count(state->homes & tree->leaves) : 0;
        holds[state->sort] |= state->moves ? tree->may_hold[i] : 0;
        captures[state->sort] += more;
        total += more;
    }
    node_set once = 0;
    node_set shared = 0;
    for (int sort = 0; sort < graph->sorts; sort++) {
        shared |= once & holds[sort];
        once |= holds[sort];
    }
    for (int sort = 0; sort < graph->sorts; sort++) {
        const node_set own = holds[sort] & ~shared;
        const node_set others = graph->all & ~holds[sort];
        if (bits_count(own) - ((own & tree->roots) != 0) > captures[sort]) {
            return own;
        }
        if (bits_count(others) - ((others & tree->roots) != 0) > total - captures[sort]) {
            return others;
        }
    }
    return total < graph->count - 1 ? graph->all : 0;
}

// There are heirs enough to go round, and every node can get to the root.
static node_set check_whole(const struct partial_tree *tree, const struct capture_graph *graph) {
    node_set sets[NODES_MAX];
    const node_set heirless = partial_tree_heirless(tree, graph);
    partial_tree_claimants(tree, graph, heirless, sets);
    const node_set unserved = graph_unmatched(sets, heirless);
    // With two captures a piece, the matching has already counted them.
    const node_set trouble = unserved || graph->most_left <= 2 ? unserved : overloaded(tree, graph);
    if (trouble) {
        return trouble;
    }
    for (int at = 0; at < graph->count; at++) {
        sets[at] = partial_tree_exits(tree, at);
    }
    return graph_cut_off(sets, graph->all, tree->roots);
}

node_set partial_tree_propagate(struct partial_tree *tree, const struct capture_graph *graph) {
    struct round round;
    round.tree = tree;
    round.graph = graph;
    node_set trouble = 0;
    do {
        round.changed = 0;
        follow_riders(&round);
        trouble = assign_heirs(&round);
        trouble = trouble ? trouble : order_moves(&round);
        trouble = trouble ? trouble : order_arrivals(&round);
    } while (!trouble && round.changed);
    return trouble ? trouble : check_whole(tree, graph);
}
