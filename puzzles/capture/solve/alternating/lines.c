// Plays captures in turn and prunes each position. A wrong early move can take long to show, so the
// search restarts often. The table of lost positions keeps what it has proved, and the order of the
// moves what has gone well.
#include "puzzles/capture/solve/alternating/lines.h"

// A side has at most half the pieces, and they may all attack all the others.
enum { CAPTURES_MAX = NODES_MAX * NODES_MAX / 4 };

// The first runs have this many nodes for each piece, and after every so many runs as many more.
enum { RUN_NODES = 5, RUNS_A_LENGTH = 280 };

// With so few pieces, sorting the moves costs more than it saves.
enum { UNSORTED_PIECES = 12 };

enum line_result { LINE_LOST, LINE_WON, LINE_CUT_SHORT };

static uint64_t piece_hash(const struct alternating_search *lines, int node, int state) {
    return rng_mix(lines->node_hashes[node] + (uint64_t)state);
}

// Where a piece can capture now, if the other colour stands there.
static node_set attacks(const struct capture_graph *graph, const struct node_position *position,
                        int node) {
    const struct captures_from *captures =
        &graph->captures_from[graph->states[position->state[node]].type][node];
    if (!((captures->blockers & position->occupied) | captures->screens)) {
        return captures->reach;
    }
    node_set targets = captures->open;
    for (uint32_t i = captures->first_route; i < captures->end_route; i++) {
        const struct node_route *route = &graph->routes[i];
        const node_set screens = route->screen & position->occupied;
        const bool open =
            !(route->clear & position->occupied) & (!route->screen || nodes_single(screens));
        targets |= route->to & -(node_set)open;
    }
    return targets;
}

// Lists the legal captures that pruning has left, unless they are known to lose.
static size_t list_moves(const struct alternating_search *lines,
                         const struct possible_moves *possible, uint64_t hash,
                         struct candidate_move moves[CAPTURES_MAX]) {
    const struct capture_graph *graph = lines->puzzle->graph;
    const struct node_position *position = &lines->position;
    const node_set prey = node_position_side(position, !position->black_to_move);
    size_t count = 0;
    for (node_set movers = possible->leaves & ~prey; movers;) {
        const int from = nodes_pop(&movers);
        const int mover = position->state[from];
        const uint64_t lifted = hash ^ piece_hash(lines, from, mover);
        node_set targets = prey & any_exit(possible->allowed[from][position->black_to_move]) &
                           piece_reach(graph, mover, from);
        for (targets &= targets ? attacks(graph, position, from) : 0; targets;) {
            const int to = nodes_pop(&targets);
            const uint64_t after = lifted ^ piece_hash(lines, to, position->state[to]) ^
                                   piece_hash(lines, to, graph->states[mover].next);
            moves[count] = (struct candidate_move){after, 0, {(uint8_t)from, (uint8_t)to}};
            count += graph->states[position->state[to]].may_drop &
                     !lost_table_has(&lines->puzzle->lost, after);
        }
    }
    return count;
}

// Takes the piece on a node off the board, or puts it back.
static void toggle_piece(struct node_position *position, int node) {
    position->pieces[position->state[node]] ^= node_bit(node);
}

static enum line_result explore(struct alternating_search *lines,
                                const struct possible_moves *before, uint64_t hash, int depth);

static enum line_result try_move(struct alternating_search *lines,
                                 const struct possible_moves *possible,
                                 const struct candidate_move *candidate, int depth) {
    struct node_position *position = &lines->position;
    const struct node_move move = lines->line[depth] = candidate->move;
    const uint16_t victim = position->state[move.to];
    const node_set black = position->black;
    toggle_piece(position, move.from);
    toggle_piece(position, move.to);
    position->state[move.to] =
        (uint16_t)lines->puzzle->graph->states[position->state[move.from]].next;
    toggle_piece(position, move.to);
    position->occupied ^= node_bit(move.from);
    position->black = (black ^ node_bit(move.to)) & position->occupied;
    position->arrived = node_bit(move.to);
    position->black_to_move ^= true;
    const enum line_result result = explore(lines, possible, candidate->hash, depth + 1);
    position->black_to_move ^= true;
    position->black = black;
    position->occupied ^= node_bit(move.from);
    toggle_piece(position, move.to);
    position->state[move.to] = victim;
    toggle_piece(position, move.to);
    toggle_piece(position, move.from);
    return result;
}

// Whether the one piece left is as the subproblem asks.
static bool ends_well(struct alternating_search *lines) {
    const struct node_position *position = &lines->position;
    const int state = position->state[nodes_first(position->occupied)];
    lines->last_type = lines->puzzle->graph->states[state].type;
    return (position->occupied & lines->part.roots) &&
           (lines->part.last_types >> lines->last_type & 1);
}

static enum line_result explore(struct alternating_search *lines,
                                const struct possible_moves *before, uint64_t hash, int depth) {
    const struct capture_graph *graph = lines->puzzle->graph;
    if (depth == graph->count - 1) {
        return ends_well(lines) ? LINE_WON : LINE_LOST;
    }
    if (lines->search->nodes >= lines->run_end || !search_add_nodes(lines->search, 1)) {
        return LINE_CUT_SHORT;
    }
    struct possible_moves possible;
    struct candidate_move moves[CAPTURES_MAX];
    const bool possible_win =
        alternating_prune(graph, &lines->position, before, &possible, depth == 0);
    const size_t count = possible_win ? list_moves(lines, &possible, hash, moves) : 0;
    if (possible_win && depth > lines->longest_length) {
        lines->longest_length = depth;
        memcpy(lines->longest, lines->line, (size_t)depth * sizeof lines->line[0]);
    }
    if (count > 1 && graph->count - depth > UNSORTED_PIECES) {
        move_order_sort(&lines->order, graph, &lines->position, &possible, moves, count);
    }
    for (size_t i = 0; i < count; i++) {
        const enum line_result result = try_move(lines, &possible, &moves[i], depth);
        if (result != LINE_LOST) {
            return result;
        }
    }
    lost_table_add(&lines->puzzle->lost, hash);
    return LINE_LOST;
}

void alternating_search_begin(struct alternating_search *lines, const struct subproblem *part) {
    const struct capture_graph *graph = lines->puzzle->graph;
    lines->part = *part;
    lines->runs = 0;
    node_position_begin(&lines->position, graph, lines->puzzle->black_to_move);
    // What is still asked of a node goes into its hash, so that subproblems can share the table.
    for (int node = 0; node < graph->count; node++) {
        const uint64_t which = 2 * (uint64_t)(node + 1) + nodes_have(part->roots, node);
        lines->node_hashes[node] = rng_mix(rng_mix(which) + part->exits[node]);
    }
}

enum run_result alternating_search_run(struct alternating_search *lines, uint64_t nodes) {
    const struct capture_graph *graph = lines->puzzle->graph;
    struct search *search = lines->search;
    struct possible_moves all;
    possible_moves_begin(&all, graph, &lines->part);
    uint64_t hash = rng_mix(lines->part.last_types);
    for (int node = 0; node < graph->count; node++) {
        hash ^= piece_hash(lines, node, lines->position.state[node]);
    }
    for (const uint64_t start = search->nodes; search->nodes - start < nodes;) {
        lines->run_end = search->nodes +
                         RUN_NODES * (uint64_t)graph->count * (1 + lines->runs++ / RUNS_A_LENGTH);
        lines->longest_length = 0;
        const enum line_result result = explore(lines, &all, hash, 0);
        if (result != LINE_CUT_SHORT) {
            lines->won = result == LINE_WON;
            return RUN_SETTLED;
        }
        if (search->stopped) {
            return RUN_STOPPED;
        }
        move_order_learn(&lines->order, graph->count, lines->longest, lines->longest_length);
    }
    return RUN_PAUSED;
}
