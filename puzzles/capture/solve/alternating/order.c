// Each node needs an exit, a piece to leave it by, and perhaps an attacker. Each such need is
// shared equally among all that could meet it, and a capture costs the shares of what it takes
// away: the square that is left and the piece that is captured.
#include "puzzles/capture/solve/alternating/order.h"

enum { WHOLE = 1024 };

// The weights began as a least-squares fit to which captures win on random boards.
enum {
    EXIT_WEIGHT = 24,
    HOLDER_WEIGHT = 8,
    ATTACKER_WEIGHT = 10,
    MOBILE_VICTIM_WEIGHT = 2,
    TARGET_WEIGHT = 1,
    CHANCE_WEIGHT = 21,
    REWARD_WEIGHT = 4, // For each move by which a line is longer than usual.
};

// The usual length moves this part of the way to each new one. After every so many lessons, the
// rewards lose a part of their size.
enum { AVERAGE_PART = 7, LESSONS_A_DECAY = 8, DECAY_PART = 10 };

// For each node, how many could meet its needs.
struct supplies {
    uint8_t attackers[NODES_MAX];
    uint16_t holders[NODES_MAX];
};

void move_order_learn(struct move_order *order, int nodes, const struct node_move *line,
                      int length) {
    const int32_t gain = order->lessons > 0 ? WHOLE * length - order->usual_length : 0;
    order->usual_length =
        order->lessons > 0 ? order->usual_length + gain / AVERAGE_PART : WHOLE * length;
    for (int i = 0; i < length; i++) {
        order->rewards[line[i].from][line[i].to] += REWARD_WEIGHT * gain;
    }
    if (++order->lessons % LESSONS_A_DECAY == 0) {
        for (int from = 0; from < nodes; from++) {
            for (int to = 0; to < nodes; to++) {
                order->rewards[from][to] -= order->rewards[from][to] / DECAY_PART;
            }
        }
    }
}

static int victim_cost(const struct capture_graph *graph, const struct node_position *position,
                       const struct possible_moves *possible, const struct supplies *supplies,
                       int at) {
    const int state = position->state[at];
    int attacks = 0;
    int holds = 0;
    for (node_set rest =
             piece_reach(graph, state, at) & node_position_side(position, position->black_to_move);
         rest;) {
        attacks += WHOLE / supplies->attackers[nodes_pop(&rest)];
    }
    for (node_set rest = possible->may_hold[state]; rest;) {
        holds += WHOLE / supplies->holders[nodes_pop(&rest)];
    }
    return ATTACKER_WEIGHT * attacks + HOLDER_WEIGHT * holds / bits_count(position->pieces[state]) +
           MOBILE_VICTIM_WEIGHT * WHOLE * nodes_have(possible->leaves, at);
}

// Adds to each of the `movers` what it costs to leave its node, and to each of the `victims` what
// it costs to lose its piece.
static void cost_nodes(const struct capture_graph *graph, const struct node_position *position,
                       const struct possible_moves *possible, node_set movers, node_set victims,
                       int costs[NODES_MAX]) {
    const node_set own = node_position_side(position, position->black_to_move);
    struct supplies supplies = {0};
    for (node_set rest = position->occupied; rest;) {
        const int at = nodes_pop(&rest);
        const node_set exits =
            any_exit(possible->allowed[at][0]) | any_exit(possible->allowed[at][1]);
        const int share = exits & movers ? EXIT_WEIGHT * WHOLE / bits_count(exits) : 0;
        for (node_set parents = exits & movers; parents;) {
            costs[nodes_pop(&parents)] += share;
        }
    }
    if (nodes_single(victims)) {
        return;
    }
    for (node_set rest = position->occupied & ~own; rest;) {
        const int at = nodes_pop(&rest);
        for (node_set targets = piece_reach(graph, position->state[at], at) & own; targets;) {
            supplies.attackers[nodes_pop(&targets)]++;
        }
    }
    for (int state = 0; state < graph->state_count; state++) {
        for (node_set rest = possible->may_hold[state]; rest;) {
            supplies.holders[nodes_pop(&rest)]++;
        }
    }
    while (victims) {
        const int at = nodes_pop(&victims);
        costs[at] += victim_cost(graph, position, possible, &supplies, at);
    }
}

void move_order_sort(struct move_order *order, const struct capture_graph *graph,
                     const struct node_position *position, const struct possible_moves *possible,
                     struct candidate_move *moves, size_t count) {
    node_set movers = 0;
    node_set victims = 0;
    int costs[NODES_MAX];
    for (size_t i = 0; i < count; i++) {
        const struct node_move move = moves[i].move;
        movers |= node_bit(move.from);
        victims |= node_bit(move.to);
        costs[move.from] = costs[move.to] = 0;
    }
    cost_nodes(graph, position, possible, movers, victims, costs);
    const node_set prey = node_position_side(position, !position->black_to_move);
    for (size_t i = 0; i < count; i++) {
        struct candidate_move candidate = moves[i];
        const struct node_move move = candidate.move;
        const int state = position->state[move.from];
        const int targets_lost =
            bits_count(piece_reach(graph, state, move.from) & prey) -
            bits_count(piece_reach(graph, graph->states[state].next, move.to) & prey);
        candidate.cost = costs[move.from] + costs[move.to] + TARGET_WEIGHT * WHOLE * targets_lost +
                         (int)rng_below(&order->rng, CHANCE_WEIGHT * WHOLE) -
                         order->rewards[move.from][move.to];
        size_t at = i;
        for (; at > 0 && moves[at - 1].cost > candidate.cost; at--) {
            moves[at] = moves[at - 1];
        }
        moves[at] = candidate;
    }
}
