// Plays captures in turn, prunes each position, and restarts with the troublesome nodes first.
#include "puzzles/capture/solve/alternating/lines.h"

#include "puzzles/capture/solve/alternating/prune.h"

enum { FAILURE_UNIT = 64 };

// A side has at most half the pieces, and they may all attack all the others.
enum { CAPTURES_MAX = NODES_MAX * NODES_MAX / 4 };

enum line_result { LINE_LOST, LINE_WON, LINE_CUT_SHORT };

struct ranked_move {
    int32_t rank; // Lower is tried sooner.
    struct node_move move;
};

// What is still to be asked of a node goes into its hash, so subproblems can share the table.
static uint64_t node_hash(const struct subproblem *part, int node, int state) {
    const uint64_t piece =
        (uint64_t)state << 8 | (uint64_t)node << 1 | nodes_have(part->roots, node);
    return rng_mix(rng_mix(piece + 1) + part->exits[node]);
}

// Where a piece can capture now, if the other colour stands there.
static node_set attacks(const struct capture_graph *graph, const struct node_position *position,
                        int node) {
    const struct captures_from *captures =
        &graph->captures_from[graph->states[position->state[node]].type][node];
    node_set targets = captures->open;
    for (uint32_t i = captures->first_route; i < captures->end_route; i++) {
        const struct node_route *route = &graph->routes[i];
        const bool open = !(route->clear & position->occupied) &&
                          (!route->screen || nodes_single(route->screen & position->occupied));
        targets |= open ? route->to : 0;
    }
    return targets;
}

static void add_failure(struct alternating_search *lines, node_set conflict) {
    const uint32_t share = (uint32_t)(FAILURE_UNIT / bits_count(conflict));
    while (conflict) {
        lines->failures[nodes_pop(&conflict)] += share;
    }
}

static size_t list_moves(struct alternating_search *lines, const struct node_position *position,
                         const struct possible_moves *possible, struct ranked_move *moves) {
    const struct capture_graph *graph = lines->puzzle->graph;
    node_set prey = node_position_side(position, !position->black_to_move);
    int ease[NODES_MAX];
    for (node_set rest = position->occupied; rest;) {
        const int at = nodes_pop(&rest);
        prey &= ~((node_set)!graph->states[position->state[at]].may_drop << at);
        ease[at] = (int)(1024U * (unsigned)(1 + bits_count(possible->exits[at])) * FAILURE_UNIT /
                         (FAILURE_UNIT + lines->failures[at] * 4 / 16));
    }
    size_t count = 0;
    for (node_set movers = node_position_side(position, position->black_to_move) & possible->leaves;
         movers;) {
        const int from = nodes_pop(&movers);
        const struct piece_state *mover = &graph->states[position->state[from]];
        for (node_set rest = attacks(graph, position, from) & prey & possible->first[from]; rest;) {
            const int to = nodes_pop(&rest);
            const struct piece_state *victim = &graph->states[position->state[to]];
            const int mine =
                graph->states[mover->next].moves
                    ? bits_count(graph->captures_from[mover->type][to].reach & position->occupied)
                    : 0;
            const int lost =
                victim->moves
                    ? bits_count(graph->captures_from[victim->type][to].reach & position->occupied)
                    : 0;
            const int rank = ease[from] * 8 - ease[to] * 2 + 1024 * (lost * 2 - mine * 2) +
                             (int)rng_below(&lines->rng, 1 + 1024 * 8);
            size_t i = count++;
            for (; i > 0 && moves[i - 1].rank > rank; i--) {
                moves[i] = moves[i - 1];
            }
            moves[i] = (struct ranked_move){rank, {(uint8_t)from, (uint8_t)to}};
        }
    }
    return count;
}

static enum line_result explore(struct alternating_search *lines, struct node_position *position,
                                uint64_t hash, int depth);

static enum line_result try_move(struct alternating_search *lines, struct node_position *position,
                                 uint64_t hash, int depth, struct node_move move) {
    const uint16_t mover = position->state[move.from];
    const uint16_t victim = position->state[move.to];
    const node_set black = position->black;
    const int moved = lines->puzzle->graph->states[mover].next;
    hash ^= node_hash(&lines->part, move.from, mover) ^ node_hash(&lines->part, move.to, victim) ^
            node_hash(&lines->part, move.to, moved);
    lines->line[depth] = move;
    position->state[move.to] = (uint16_t)moved;
    position->occupied ^= node_bit(move.from);
    position->black = (black ^ node_bit(move.to)) & position->occupied;
    position->black_to_move ^= true;
    const enum line_result result = explore(lines, position, hash, depth + 1);
    position->black_to_move ^= true;
    position->black = black;
    position->occupied ^= node_bit(move.from);
    position->state[move.to] = victim;
    return result;
}

static enum line_result explore(struct alternating_search *lines, struct node_position *position,
                                uint64_t hash, int depth) {
    struct alternating_puzzle *puzzle = lines->puzzle;
    if (nodes_single(position->occupied)) {
        lines->last_type =
            puzzle->graph->states[position->state[nodes_first(position->occupied)]].type;
        return (position->occupied & lines->part.roots) &&
                       (lines->part.last_types >> lines->last_type & 1)
                   ? LINE_WON
                   : LINE_LOST;
    }
    if (lost_table_has(&puzzle->lost, hash)) {
        return LINE_LOST;
    }
    if (lines->search->nodes >= lines->run_end || !search_add_nodes(lines->search, 1)) {
        return LINE_CUT_SHORT;
    }
    struct possible_moves possible;
    const node_set conflict =
        alternating_prune(puzzle->graph, &lines->part, position, puzzle->black_wins, &possible);
    if (conflict) {
        add_failure(lines, conflict);
    } else {
        struct ranked_move moves[CAPTURES_MAX];
        const size_t count = list_moves(lines, position, &possible, moves);
        for (size_t i = 0; i < count; i++) {
            const enum line_result result = try_move(lines, position, hash, depth, moves[i].move);
            if (result != LINE_LOST) {
                return result;
            }
        }
    }
    lost_table_add(&puzzle->lost, hash);
    return LINE_LOST;
}

void alternating_search_begin(struct alternating_search *lines, const struct subproblem *part) {
    lines->part = *part;
    lines->runs = 0;
}

enum run_result alternating_search_run(struct alternating_search *lines, uint64_t nodes) {
    const struct capture_graph *graph = lines->puzzle->graph;
    struct search *search = lines->search;
    struct node_position position = lines->puzzle->start;
    uint64_t hash = rng_mix(lines->part.last_types);
    for (int node = 0; node < graph->count; node++) {
        hash ^= node_hash(&lines->part, node, position.state[node]);
    }
    for (const uint64_t start = search->nodes; search->nodes - start < nodes;) {
        lines->runs++;
        lines->run_end =
            search->nodes + (uint64_t)(4 * graph->count) * (lines->runs & -lines->runs);
        for (int node = 0; node < graph->count; node++) {
            lines->failures[node] -= lines->failures[node] / 4;
        }
        const enum line_result result = explore(lines, &position, hash, 0);
        if (result != LINE_CUT_SHORT) {
            lines->won = result == LINE_WON;
            return RUN_SETTLED;
        }
        if (search->stopped) {
            return RUN_STOPPED;
        }
    }
    return RUN_PAUSED;
}
