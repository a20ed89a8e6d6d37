// Clears the least connected pieces first, and takes the place of those that cannot move.
#include "puzzles/capture/playout.h"

#include <limits.h>

// A move gets a point for each capture by or of its prey, and these.
enum {
    MOVER_LINK = -32, // For each capture by or of the piece that moves.
    UNSTICKING = 300, // For putting a piece that can go on where one could not; minus the reverse.
    CHANCE = 48,      // At most, so that games differ.
};

struct game {
    const struct web *web;
    node_set occupied;
    int rider[NODES_MAX];
    node_set captures[NODES_MAX];
    int links[NODES_MAX];
};

// Whether a rider on this node would have any of the `prey` in its reach.
static bool is_mobile(const struct web *web, int rider, int node, node_set prey) {
    return web->riders[rider].moves && (web->outlets[web->riders[rider].sort][node].reach & prey);
}

static node_set attacks_of(const struct web *web, const struct outlet *outlet, node_set occupied) {
    node_set attacks = outlet->open;
    for (uint32_t i = outlet->first_way; i < outlet->end_way; i++) {
        const struct way *way = &web->ways[i];
        const bool screened = !way->screen || nodes_single(way->screen & occupied);
        attacks |= way->to & -(node_set)(screened & !(way->clear & occupied));
    }
    return attacks;
}

static void find_captures(struct game *game) {
    const struct web *web = game->web;
    node_set prey = 0;
    for (node_set rest = game->occupied; rest;) {
        const int node = nodes_pop(&rest);
        prey |= (node_set)web->riders[game->rider[node]].may_drop << node;
        game->links[node] = 0;
    }
    for (node_set rest = game->occupied; rest;) {
        const int from = nodes_pop(&rest);
        const struct rider *rider = &web->riders[game->rider[from]];
        const struct outlet *outlet = &web->outlets[rider->sort][from];
        game->captures[from] = rider->moves ? attacks_of(web, outlet, game->occupied) & prey : 0;
        for (node_set targets = game->captures[from]; targets;) {
            game->links[from]++;
            game->links[nodes_pop(&targets)]++;
        }
    }
}

// False if no piece can move.
static bool choose(struct rng *rng, const struct game *game, struct step *step) {
    const struct web *web = game->web;
    int best = INT_MIN;
    for (node_set movers = game->occupied; movers;) {
        const int from = nodes_pop(&movers);
        const int next = web->riders[game->rider[from]].next;
        const node_set others = game->occupied ^ node_bit(from);
        for (node_set targets = game->captures[from]; targets;) {
            const int to = nodes_pop(&targets);
            const int freed =
                is_mobile(web, next, to, others) - is_mobile(web, game->rider[to], to, others);
            const int score = game->links[to] + MOVER_LINK * game->links[from] +
                              UNSTICKING * freed + (int)rng_below(rng, CHANCE);
            if (score > best) {
                best = score;
                *step = (struct step){(uint8_t)from, (uint8_t)to};
            }
        }
    }
    return best > INT_MIN;
}

bool playout_wins(const struct web *web, struct rng *rng, struct step line[NODES_MAX]) {
    struct game game = {.web = web, .occupied = web->all};
    for (int i = 0; i < web->rider_count; i++) {
        for (node_set rest = web->riders[i].homes; rest;) {
            game.rider[nodes_pop(&rest)] = i;
        }
    }
    for (struct step *step = line; step < line + web->count - 1; step++) {
        find_captures(&game);
        if (!choose(rng, &game, step)) {
            return false;
        }
        game.rider[step->to] = web->riders[game.rider[step->from]].next;
        game.occupied ^= node_bit(step->from);
    }
    return web->riders[game.rider[nodes_first(game.occupied)]].may_be_last;
}
