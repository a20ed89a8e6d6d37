// Clears the least connected pieces first, and takes the place of those that cannot move.
#include "puzzles/capture/solve/greedy.h"

#include <limits.h>

// A move gets a point for each capture by or of its prey, and these.
enum {
    MOVER_LINK = -32, // For each capture by or of the piece that moves.
    UNSTICKING = 300, // For putting a piece that can go on where one could not; minus the reverse.
    NOISE = 48,       // At most, so that games differ.
};

struct greedy_game {
    const struct capture_graph *graph;
    node_set occupied;
    int state[NODES_MAX];
    node_set captures[NODES_MAX];
    int links[NODES_MAX];
};

// Whether a piece in this state on this node would have any of the `prey` in its reach.
static bool is_mobile(const struct capture_graph *graph, int state, int node, node_set prey) {
    return graph->states[state].moves &&
           (graph->captures_from[graph->states[state].type][node].reach & prey);
}

static node_set attacks_of(const struct capture_graph *graph, const struct captures_from *captures,
                           node_set occupied) {
    node_set attacks = captures->open;
    for (uint32_t i = captures->first_route; i < captures->end_route; i++) {
        const struct node_route *route = &graph->routes[i];
        const bool screened = !route->screen || nodes_single(route->screen & occupied);
        attacks |= route->to & -(node_set)(screened & !(route->clear & occupied));
    }
    return attacks;
}

static void find_captures(struct greedy_game *game) {
    const struct capture_graph *graph = game->graph;
    node_set prey = 0;
    for (node_set rest = game->occupied; rest;) {
        const int node = nodes_pop(&rest);
        prey |= (node_set)graph->states[game->state[node]].may_drop << node;
        game->links[node] = 0;
    }
    for (node_set rest = game->occupied; rest;) {
        const int from = nodes_pop(&rest);
        const struct piece_state *state = &graph->states[game->state[from]];
        const struct captures_from *captures = &graph->captures_from[state->type][from];
        game->captures[from] =
            state->moves ? attacks_of(graph, captures, game->occupied) & prey : 0;
        for (node_set targets = game->captures[from]; targets;) {
            game->links[from]++;
            game->links[nodes_pop(&targets)]++;
        }
    }
}

// False if no piece can move.
static bool choose(struct rng *rng, const struct greedy_game *game, struct node_move *move) {
    const struct capture_graph *graph = game->graph;
    int best = INT_MIN;
    for (node_set movers = game->occupied; movers;) {
        const int from = nodes_pop(&movers);
        const int next = graph->states[game->state[from]].next;
        const node_set others = game->occupied ^ node_bit(from);
        for (node_set targets = game->captures[from]; targets;) {
            const int to = nodes_pop(&targets);
            const int freed =
                is_mobile(graph, next, to, others) - is_mobile(graph, game->state[to], to, others);
            const int score = game->links[to] + MOVER_LINK * game->links[from] +
                              UNSTICKING * freed + (int)rng_below(rng, NOISE);
            if (score > best) {
                best = score;
                *move = (struct node_move){(uint8_t)from, (uint8_t)to};
            }
        }
    }
    return best > INT_MIN;
}

bool greedy_wins(const struct capture_graph *graph, struct rng *rng,
                 struct node_move line[NODES_MAX]) {
    struct greedy_game game = {.graph = graph, .occupied = graph->all};
    for (int i = 0; i < graph->state_count; i++) {
        for (node_set rest = graph->states[i].origins; rest;) {
            game.state[nodes_pop(&rest)] = i;
        }
    }
    for (struct node_move *move = line; move < line + graph->count - 1; move++) {
        find_captures(&game);
        if (!choose(rng, &game, move)) {
            return false;
        }
        game.state[move->to] = graph->states[game.state[move->from]].next;
        game.occupied ^= node_bit(move->from);
    }
    return graph->states[game.state[nodes_first(game.occupied)]].may_be_last;
}
