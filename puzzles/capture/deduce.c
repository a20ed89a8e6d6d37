// Applies the rules to a sketch, round after round, until nothing more follows.
#include "puzzles/capture/deduce.h"

#include "puzzles/capture/graph.h"

struct round {
    struct sketch *sketch;
    const struct web *web;
    node_set changed;            // Not empty if another round may find more.
    node_set heir_to[NODES_MAX]; // The moves that some rider could make.
    node_set drop_to[NODES_MAX];
};

static node_set possible_attacks(const struct web *web, const struct outlet *outlet,
                                 const struct sketch_node *node) {
    if (!((node->later & outlet->blockers) | outlet->screens)) {
        return outlet->reach;
    }
    node_set attacks = outlet->open;
    const struct way *end = web->ways + outlet->end_way;
    if (outlet->screens) {
        for (const struct way *way = web->ways + outlet->first_way; way < end; way++) {
            attacks |= sketch_allows(node, way) ? way->to : 0;
        }
        return attacks;
    }
    for (const struct way *way = web->ways + outlet->first_way; way < end; way++) {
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

static void advance(struct round *round, const struct rider *rider, node_set from,
                    struct progress *progress) {
    const struct sketch *sketch = round->sketch;
    const struct outlet *outlets = round->web->outlets[rider->sort];
    const node_set welcome = sketch->may_hold[rider->next];
    const node_set droppable = rider->may_drop ? round->web->all : 0;
    struct progress made = *progress;
    while (from) {
        const int at = nodes_pop(&from);
        const struct sketch_node *node = &sketch->nodes[at];
        const node_set attacks = possible_attacks(round->web, &outlets[at], node);
        const node_set heir_to = attacks & node->heir_to & welcome;
        const node_set drop_to = attacks & node->drop_to & droppable;
        round->heir_to[at] |= heir_to;
        round->drop_to[at] |= drop_to;
        made.leaving |= (node_set)((heir_to | drop_to) != 0) << at;
        made.landings |= heir_to;
        made.finishes |= (node->later & (node->later - 1)) == 0 ? heir_to & outlets[at].direct : 0;
    }
    *progress = made;
}

// A rider holds a node only if it can get there from its home, and can leave or be the last piece.
static void follow_riders(struct round *round) {
    struct sketch *sketch = round->sketch;
    const struct web *web = round->web;
    struct progress arrivals = {0};
    node_set roots = 0;
    node_set leaves = 0;
    memset(round->heir_to, 0, (size_t)web->count * sizeof(node_set));
    memset(round->drop_to, 0, (size_t)web->count * sizeof(node_set));
    for (int i = 0; i < web->rider_count; i++) {
        const struct rider *rider = &web->riders[i];
        node_set reached =
            ((rider->homes & sketch->leaves) | arrivals.landings) & sketch->may_hold[i];
        struct progress made = {0};
        advance(round, rider, rider->moves ? reached : 0, &made);
        if (rider->moves && rider->next == i) {
            for (node_set fresh; (fresh = made.landings & ~reached) != 0; reached |= fresh) {
                advance(round, rider, fresh, &made);
            }
            arrivals = made;
            made.landings = made.finishes = 0;
        }
        const node_set ends = rider->may_be_last ? arrivals.finishes & reached & sketch->roots : 0;
        roots |= ends;
        leaves |= rider->homes & made.leaving;
        round->changed |= reached & ~(made.leaving | ends);
        sketch->may_hold[i] = made.leaving | ends;
        arrivals = made;
    }
    sketch->roots = roots;
    sketch->leaves &= leaves;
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
    const node_set roots = round->sketch->roots;
    struct claims claims = {.entered = nodes_single(roots) ? roots : 0};
    node_set several = 0;
    for (int at = 0; at < round->web->count; at++) {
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
    struct sketch *sketch = round->sketch;
    const struct claims claims = gather_claims(round);
    const node_set hosts = round->web->all & (~sketch->leaves | claims.entered);
    const node_set trouble = claims.clashes | (hosts & ~claims.some);
    if (trouble) {
        return trouble;
    }
    node_set changed = sketch->leaves & hosts;
    node_set roots = sketch->roots;
    sketch->leaves &= ~hosts;
    for (int at = 0; at < round->web->count; at++) {
        struct sketch_node *node = &sketch->nodes[at];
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
    round->changed |= changed | (sketch->roots ^ roots);
    sketch->roots = roots;
    return 0;
}

// Returns whether the order is still possible.
static bool order_all(struct round *round, node_set firsts, int second) {
    while ((firsts &= ~round->sketch->nodes[second].earlier) != 0) {
        round->changed |= firsts;
        if (!sketch_order(round->sketch, nodes_first(firsts), second)) {
            return false;
        }
    }
    return true;
}

// A node is left before its parent and its screen, and after the pieces in its way.
static node_set order_moves(struct round *round) {
    struct sketch *sketch = round->sketch;
    const node_set all = round->web->all;
    for (node_set rest = all & ~sketch->roots & ~sketch->safe; rest;) {
        const int at = nodes_pop(&rest);
        const node_set exits = sketch_exits(sketch, at);
        if (!nodes_single(exits)) {
            continue;
        }
        const struct crossing crossing = sketch_crossing(sketch, round->web, at);
        sketch->bound |= node_bit(at);
        sketch->safe |= crossing.doubts & ~crossing.gone & ~crossing.staying ? 0 : node_bit(at);
        if (!order_all(round, node_bit(at), nodes_first(exits)) ||
            !order_all(round, crossing.gone, at) ||
            (crossing.staying && !order_all(round, node_bit(at), nodes_first(crossing.staying)))) {
            return node_bit(at) | exits;
        }
    }
    if (nodes_single(sketch->roots) &&
        !order_all(round, all ^ sketch->roots, nodes_first(sketch->roots))) {
        return sketch->roots;
    }
    return 0;
}

// A node that must be left before a guest of another cannot be that one's heir.
static void bar_early_heirs(struct round *round, node_set hosts, const node_set guests[NODES_MAX]) {
    struct sketch *sketch = round->sketch;
    for (node_set rest = round->web->all & ~sketch->heirs; rest;) {
        struct sketch_node *node = &sketch->nodes[nodes_pop(&rest)];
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
    struct sketch *sketch = round->sketch;
    node_set guests[NODES_MAX];
    node_set hosts = 0;
    for (node_set rest = sketch->bound & ~sketch->heirs; rest;) {
        const int at = nodes_pop(&rest);
        const struct sketch_node *node = &sketch->nodes[at];
        if (node->drop_to == 0) {
            sketch->heirs |= node_bit(at);
        } else if (node->heir_to == 0) {
            const int host = nodes_first(node->drop_to);
            guests[host] = (nodes_have(hosts, host) ? guests[host] : 0) | node_bit(at);
            hosts |= node->drop_to;
        }
    }
    for (node_set rest = sketch->heirs; rest;) {
        const int heir = nodes_pop(&rest);
        const node_set parent = sketch->nodes[heir].heir_to;
        const node_set others = round->web->all ^ parent ^ node_bit(heir);
        const node_set before = hosts & parent ? guests[nodes_first(parent)] : 0;
        if (!order_all(round, parent == sketch->roots ? others : before, heir)) {
            return node_bit(heir) | parent;
        }
        hosts &= ~parent;
        for (node_set late = sketch->nodes[heir].later & ~sketch->bound; late;) {
            struct sketch_node *node = &sketch->nodes[nodes_pop(&late)];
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
static node_set overloaded(const struct sketch *sketch, const struct web *web) {
    node_set holds[PIECE_LETTERS] = {0};
    int captures[PIECE_LETTERS] = {0};
    int total = 0;
    for (int i = 0; i < web->rider_count; i++) {
        const struct rider *rider = &web->riders[i];
        const int more = rider->homes ? rider->left * bits_count(rider->homes & sketch->leaves) : 0;
        holds[rider->sort] |= rider->moves ? sketch->may_hold[i] : 0;
        captures[rider->sort] += more;
        total += more;
    }
    node_set once = 0;
    node_set shared = 0;
    for (int sort = 0; sort < web->sorts; sort++) {
        shared |= once & holds[sort];
        once |= holds[sort];
    }
    for (int sort = 0; sort < web->sorts; sort++) {
        const node_set own = holds[sort] & ~shared;
        const node_set others = web->all & ~holds[sort];
        if (bits_count(own) - ((own & sketch->roots) != 0) > captures[sort]) {
            return own;
        }
        if (bits_count(others) - ((others & sketch->roots) != 0) > total - captures[sort]) {
            return others;
        }
    }
    return total < web->count - 1 ? web->all : 0;
}

// There are heirs enough to go round, and every node can get to the root.
static node_set check_whole(const struct sketch *sketch, const struct web *web) {
    node_set sets[NODES_MAX];
    const node_set heirless = sketch_heirless(sketch, web);
    sketch_claimants(sketch, web, heirless, sets);
    const node_set unserved = graph_unmatched(sets, heirless);
    // With two captures a piece, the matching has already counted them.
    const node_set trouble = unserved || web->most_left <= 2 ? unserved : overloaded(sketch, web);
    if (trouble) {
        return trouble;
    }
    for (int at = 0; at < web->count; at++) {
        sets[at] = sketch_exits(sketch, at);
    }
    return graph_cut_off(sets, web->all, sketch->roots);
}

node_set deduce(struct sketch *sketch, const struct web *web) {
    struct round round;
    round.sketch = sketch;
    round.web = web;
    node_set trouble = 0;
    do {
        round.changed = 0;
        follow_riders(&round);
        trouble = assign_heirs(&round);
        trouble = trouble ? trouble : order_moves(&round);
        trouble = trouble ? trouble : order_arrivals(&round);
    } while (!trouble && round.changed);
    return trouble ? trouble : check_whole(sketch, web);
}
