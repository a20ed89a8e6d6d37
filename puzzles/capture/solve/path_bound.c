// Finds each piece's best path by dynamic programming, and moves the prices by subgradient steps.
#include "puzzles/capture/solve/path_bound.h"

#include <limits.h>
#include <stdlib.h>

enum {
    STEPS_FIRST = 4, // For each tree. Most boards need few, so the number grows
    STEPS_MOST = 32,
    TREES_A_STEP = 16,    // by one after so many trees.
    STEPS_TO_ADVISE = 8,  // Fewer say too little about which captures the paths need.
    ADVISED_PERCENT = 70, // Of the steps; a capture used so often is the best to decide.
    MARGIN = 256,         // A step aims for paths that earn this much too little.
    PRICE_MAX = 1 << 16,  // So that no sum overflows.
    NO_PATH = -(1 << 29),
    ROOT = NODES_MAX, // In place of a node to go to.
};

// Any prices give a true bound.
struct path_prices {
    int node[NODES_MAX];
    int root; // Earned by a path that ends on the root, as exactly one does.
    // A node's own piece cannot move if it is captured, so both the move and the capture pay a fee.
    int fee[NODES_MAX][NODES_MAX]; // For a capture, from and to; never negative.
    node_set charged[NODES_MAX];   // From each node, the captures that have a fee.
};

// A piece state on a node, and the best ways to go on from there.
struct holding {
    node_set heir_to;
    node_set drop_to;
    int best;   // The most that the rest of a path earns, with this node.
    int second; // The same without going `to`, for a piece that has come from there.
    uint8_t to;
    uint8_t second_to;
    bool drops;
    bool second_drops;
};

struct path_bound {
    const struct capture_graph *graph;
    struct path_prices prices;
    int trees;                 // Bounded so far, until the steps are at their most.
    struct partial_tree *tree; // This and the rest last only for one call.
    node_set must_move;        // No other piece could hold them.
    int earned[NODES_MAX];     // By the piece that starts there; 0 if it had better stay.
    int leaf_fee[NODES_MAX];
    int moved[NODES_MAX]; // How far the last step moved each node's price.
    int steps;
    // How many of those steps' paths took each capture, and went on.
    uint16_t heir_uses[NODES_MAX][NODES_MAX];
    struct holding holdings[][NODES_MAX]; // By state; valid only for `may_hold`.
};

struct path_bound *path_bound_new(const struct capture_graph *graph) {
    struct path_bound *bound =
        calloc(1, sizeof *bound + (size_t)graph->state_count * sizeof bound->holdings[0]);
    if (bound) {
        bound->graph = graph;
    }
    return bound;
}

static void list_holdings(struct path_bound *bound) {
    const struct partial_tree *tree = bound->tree;
    const struct capture_graph *graph = bound->graph;
    bound->must_move = graph->all;
    for (int i = 0; i < graph->state_count; i++) {
        const struct piece_state *state = &graph->states[i];
        for (node_set rest = tree->may_hold[i]; rest;) {
            const int at = nodes_pop(&rest);
            const struct partial_tree_node *node = &tree->nodes[at];
            const node_set attacks =
                state->moves
                    ? partial_tree_attacks(node, graph, &graph->captures_from[state->type][at])
                    : 0;
            struct holding *holding = &bound->holdings[i][at];
            holding->heir_to = attacks & node->heir_to & tree->may_hold[state->next];
            holding->drop_to = state->may_drop ? attacks & node->drop_to : 0;
            bound->must_move &= ~holding->heir_to;
        }
    }
}

// Forgets the fees for captures that are ruled out, or whose prey is sure not to move.
static void forget_idle_fees(struct path_bound *bound) {
    struct path_prices *prices = &bound->prices;
    for (int from = 0; from < bound->graph->count; from++) {
        const node_set live = partial_tree_exits(bound->tree, from) & bound->tree->leaves;
        for (node_set rest = prices->charged[from] & ~live; rest;) {
            prices->fee[from][nodes_pop(&rest)] = 0;
        }
        prices->charged[from] &= live;
    }
}

static void offer(struct holding *holding, int earns, int to, bool drops) {
    if (earns > holding->best) {
        if (holding->to != to) {
            holding->second = holding->best;
            holding->second_to = holding->to;
            holding->second_drops = holding->drops;
        }
        holding->best = earns;
        holding->to = (uint8_t)to;
        holding->drops = drops;
    } else if (earns > holding->second && holding->to != to) {
        holding->second = earns;
        holding->second_to = (uint8_t)to;
        holding->second_drops = drops;
    }
}

static int earns_after(const struct holding *holding, int from) {
    return holding->to == from ? holding->second : holding->best;
}

static bool may_end(const struct path_bound *bound, int state, int at) {
    return bound->graph->states[state].may_be_last && nodes_have(bound->tree->roots, at);
}

static void find_best_exits(struct path_bound *bound, int state, int at) {
    const struct path_prices *prices = &bound->prices;
    struct holding holding = bound->holdings[state][at];
    const int price = prices->node[at];
    holding.best = holding.second = NO_PATH;
    holding.to = holding.second_to = ROOT;
    if (may_end(bound, state, at)) {
        offer(&holding, price + prices->root, ROOT, true);
    }
    // A drop on a node that is sure to see a capture has no fee, and two such are as good as all.
    node_set drops = holding.drop_to & ~bound->tree->leaves;
    for (int i = 0; i < 2 && drops; i++) {
        offer(&holding, price, nodes_pop(&drops), true);
    }
    for (drops = holding.drop_to & bound->tree->leaves; drops && holding.second < price;) {
        const int to = nodes_pop(&drops);
        offer(&holding, price - prices->fee[at][to], to, true);
    }
    for (node_set rest = holding.heir_to; rest;) {
        const int to = nodes_pop(&rest);
        const int after = earns_after(&bound->holdings[state + 1][to], at);
        if (after > NO_PATH) {
            offer(&holding, price - prices->fee[at][to] + after, to, false);
        }
    }
    bound->holdings[state][at] = holding;
}

static node_set movers_in(const struct path_bound *bound, int state) {
    return bound->graph->states[state].origins & bound->tree->leaves & bound->tree->may_hold[state];
}

// How much more the best paths earn than a solution's would. If that is negative, there is none.
static int64_t find_slack(struct path_bound *bound) {
    const struct path_prices *prices = &bound->prices;
    const struct capture_graph *graph = bound->graph;
    int64_t slack = -prices->root;
    memset(bound->leaf_fee, 0, sizeof bound->leaf_fee);
    for (int from = 0; from < graph->count; from++) {
        slack -= prices->node[from];
        for (node_set rest = prices->charged[from]; rest;) {
            const int to = nodes_pop(&rest);
            bound->leaf_fee[to] += prices->fee[from][to];
            slack += prices->fee[from][to];
        }
    }
    for (int i = graph->state_count - 1; i >= 0; i--) {
        for (node_set rest = bound->tree->may_hold[i]; rest;) {
            find_best_exits(bound, i, nodes_pop(&rest));
        }
        for (node_set rest = movers_in(bound, i); rest;) {
            const int origin = nodes_pop(&rest);
            const int earns = bound->holdings[i][origin].best - bound->leaf_fee[origin];
            bound->earned[origin] = earns > 0 || nodes_have(bound->must_move, origin) ? earns : 0;
            slack += bound->earned[origin];
        }
    }
    return slack;
}

// What the best paths use.
struct path_usage {
    int holders[NODES_MAX];
    int roots;
    node_set movers;
    node_set captures[NODES_MAX];
};

static void follow_path(struct path_bound *bound, int state, int at, struct path_usage *usage) {
    usage->movers |= node_bit(at);
    for (int from = -1;; state++) {
        const struct holding *holding = &bound->holdings[state][at];
        const bool second = holding->to == from;
        const int to = second ? holding->second_to : holding->to;
        usage->holders[at]++;
        if (to == ROOT) {
            usage->roots++;
            return;
        }
        usage->captures[at] |= node_bit(to);
        if (second ? holding->second_drops : holding->drops) {
            return;
        }
        bound->heir_uses[at][to]++;
        from = at;
        at = to;
    }
}

static int clamp(int64_t price, int least) {
    return price < least ? least : price > PRICE_MAX ? PRICE_MAX : (int)price;
}

// Raises the price of what the best paths leave out, and lowers that of what they use twice. False
// if they break no rule, so that no prices could refute the tree.
static bool adjust_prices(struct path_bound *bound, int64_t slack) {
    struct path_prices *prices = &bound->prices;
    const struct capture_graph *graph = bound->graph;
    struct path_usage usage = {0};
    for (int i = 0; i < graph->state_count; i++) {
        for (node_set rest = movers_in(bound, i); rest;) {
            const int origin = nodes_pop(&rest);
            if (bound->earned[origin] > 0 || nodes_have(bound->must_move, origin)) {
                follow_path(bound, i, origin, &usage);
            }
        }
    }
    int norm = (1 - usage.roots) * (1 - usage.roots);
    for (int at = 0; at < graph->count; at++) {
        norm += (1 - usage.holders[at]) * (1 - usage.holders[at]) +
                bits_count((usage.captures[at] & usage.movers) |
                           (prices->charged[at] & ~usage.captures[at] & ~usage.movers));
    }
    if (norm == 0) {
        return false;
    }
    const int64_t step = (slack + MARGIN) / (2 * norm) + 1;
    prices->root = clamp(prices->root + step * (1 - usage.roots), -PRICE_MAX);
    for (int at = 0; at < graph->count; at++) {
        // Most of the last move is made again, or the prices would zigzag.
        bound->moved[at] =
            clamp(bound->moved[at] * 3 / 4 + step * (1 - usage.holders[at]), -PRICE_MAX);
        prices->node[at] = clamp(prices->node[at] + bound->moved[at], -PRICE_MAX);
        const node_set broken = usage.captures[at] & usage.movers;
        const node_set unused = prices->charged[at] & ~usage.captures[at] & ~usage.movers;
        for (node_set rest = broken | unused; rest;) {
            const int to = nodes_pop(&rest);
            int *fee = &prices->fee[at][to];
            *fee = clamp(*fee + (nodes_have(broken, to) ? step : -step), 0);
            prices->charged[at] = (prices->charged[at] & ~node_bit(to)) | (node_set)(*fee > 0)
                                                                              << to;
        }
    }
    return true;
}

// The paths that are within the slack, as far as some piece state.
struct path_front {
    node_set nodes;
    int spare[NODES_MAX]; // The slack, plus what a path has earned so far, less its piece's best.
};

static void extend_front(struct path_front *front, int at, int spare) {
    if (!nodes_have(front->nodes, at) || spare > front->spare[at]) {
        front->nodes |= node_bit(at);
        front->spare[at] = spare;
    }
}

// Adds to `kept` the moves from a node that `spare` pays for, and to `next` where they go on.
static void keep_moves(const struct path_bound *bound, int state, int at, int spare,
                       struct partial_tree_node *kept, struct path_front *next) {
    const struct path_prices *prices = &bound->prices;
    const struct holding *holding = &bound->holdings[state][at];
    kept->drop_to |= spare >= 0 ? holding->drop_to & ~prices->charged[at] : 0;
    for (node_set rest = holding->drop_to & prices->charged[at]; rest;) {
        const int to = nodes_pop(&rest);
        kept->drop_to |= (node_set)(spare >= prices->fee[at][to]) << to;
    }
    for (node_set rest = holding->heir_to; rest;) {
        const int to = nodes_pop(&rest);
        const int there = spare - prices->fee[at][to];
        if (there + earns_after(&bound->holdings[state + 1][to], at) >= 0) {
            kept->heir_to |= node_bit(to);
            extend_front(next, to, there);
        }
    }
}

// Strikes out each move whose best path falls short of its piece's best by more than the slack.
// Returns whether there was any.
static bool strike_out(struct path_bound *bound, int slack) {
    const struct capture_graph *graph = bound->graph;
    struct partial_tree *tree = bound->tree;
    struct partial_tree_node kept[NODES_MAX] = {0};
    struct path_front front = {0};
    node_set needed = 0; // Their own piece earns too much to be captured.
    node_set changed = 0;
    for (int i = 0; i < graph->state_count; i++) {
        for (node_set rest = movers_in(bound, i); rest;) {
            const int origin = nodes_pop(&rest);
            const int spare = slack - bound->earned[origin] - bound->leaf_fee[origin];
            needed |= (node_set)(bound->earned[origin] > slack) << origin;
            if (spare + bound->holdings[i][origin].best >= 0) {
                extend_front(&front, origin, spare);
            } else {
                changed |= node_bit(origin);
                tree->leaves &= ~node_bit(origin);
            }
        }
        changed |= tree->may_hold[i] ^ front.nodes;
        tree->may_hold[i] = front.nodes;
        struct path_front next = {0};
        while (front.nodes) {
            const int at = nodes_pop(&front.nodes);
            keep_moves(bound, i, at, front.spare[at] + bound->prices.node[at], &kept[at], &next);
        }
        front = next;
    }
    for (int at = 0; at < graph->count; at++) {
        struct partial_tree_node *node = &tree->nodes[at];
        const node_set heir_to = kept[at].heir_to & ~needed;
        changed |= (node->heir_to ^ heir_to) | (node->drop_to ^ kept[at].drop_to);
        node->heir_to = heir_to;
        node->drop_to = kept[at].drop_to;
    }
    return changed != 0;
}

// The dearest nodes whose heir is open. Never empty.
static node_set dearest_nodes(const struct path_bound *bound) {
    const int *price = bound->prices.node;
    node_set open = bound->graph->all & ~bound->must_move;
    for (node_set rest = bound->tree->heirs; rest;) {
        open &= ~bound->tree->nodes[nodes_pop(&rest)].heir_to;
    }
    int most = 0;
    for (node_set rest = open; rest;) {
        const int at = nodes_pop(&rest);
        most = price[at] > most ? price[at] : most;
    }
    node_set dearest = 0;
    for (node_set rest = open; rest;) {
        const int at = nodes_pop(&rest);
        dearest |= (node_set)(2 * price[at] >= most) << at;
    }
    return dearest ? dearest : bound->graph->all;
}

static int inflated(int price) {
    return clamp(price + price * 5 / 8, -PRICE_MAX);
}

// Steps shrink the prices while a tree has solutions, until they are mere noise. Scaling them up
// again keeps what they have learnt.
static void inflate_prices(struct path_bound *bound) {
    struct path_prices *prices = &bound->prices;
    for (int at = 0; at < bound->graph->count; at++) {
        if (abs(prices->node[at]) >= PRICE_MAX / 2) {
            return;
        }
    }
    prices->root = inflated(prices->root);
    for (int at = 0; at < bound->graph->count; at++) {
        prices->node[at] = inflated(prices->node[at]);
        for (node_set rest = prices->charged[at]; rest;) {
            int *fee = &prices->fee[at][nodes_pop(&rest)];
            *fee = inflated(*fee);
        }
    }
}

node_set path_bound_apply(struct path_bound *bound, struct partial_tree *tree, bool *narrowed) {
    bound->tree = tree;
    memset(bound->moved, 0, sizeof bound->moved);
    memset(bound->heir_uses, 0, (size_t)bound->graph->count * sizeof *bound->heir_uses);
    list_holdings(bound);
    forget_idle_fees(bound);
    inflate_prices(bound);
    const int most = STEPS_FIRST + bound->trees / TREES_A_STEP;
    bound->trees += most < STEPS_MOST;
    int64_t slack = find_slack(bound);
    for (bound->steps = 0; slack >= 0 && bound->steps < most && adjust_prices(bound, slack);
         bound->steps++) {
        slack = find_slack(bound);
    }
    *narrowed = slack >= 0 && slack < PRICE_MAX && strike_out(bound, (int)slack);
    return slack < 0 ? dearest_nodes(bound) : 0;
}

bool path_bound_advise(const struct path_bound *bound, const struct partial_tree *tree,
                       struct node_move *capture) {
    int least = INT_MAX;
    for (int from = 0; bound->steps >= STEPS_TO_ADVISE && from < bound->graph->count; from++) {
        const struct partial_tree_node *node = &tree->nodes[from];
        const bool decided = nodes_single(node->heir_to) && !node->drop_to;
        for (node_set rest = decided ? 0 : node->heir_to; rest;) {
            const int to = nodes_pop(&rest);
            const int uses = bound->heir_uses[from][to];
            const int distance = abs(100 * uses - ADVISED_PERCENT * bound->steps);
            if (uses > 0 && distance < least) {
                least = distance;
                *capture = (struct node_move){(uint8_t)from, (uint8_t)to};
            }
        }
    }
    return least < INT_MAX;
}
