// Numbers a position's pieces, and lists the captures that could ever be made among them.
#include "puzzles/capture/solve/capture_graph.h"

#include "puzzles/capture/rules.h"

#include <stdlib.h>

struct loom {
    struct capture_graph *graph;
    struct route_cache *route_cache;
    const struct position *position;
    struct squares prey;
    node_set survivors;
    uint8_t node[SQUARE_COUNT];
    uint8_t left[NODES_MAX]; // No more than a line has moves.
    int least_left;
    node_set pieces[PIECE_LETTERS];
};

static char letter_of(const struct loom *loom, int sort) {
    return loom->position->board.cell[loom->graph->square[nodes_first(loom->pieces[sort])]];
}

static node_set nodes_on(const struct loom *loom, struct squares squares) {
    node_set nodes = 0;
    for (size_t half = 0; half < 2; half++) {
        node_set rest = squares.word[half] & loom->position->board.pieces.word[half];
        while (rest) {
            nodes |= node_bit(loom->node[64 * half + (size_t)nodes_pop(&rest)]);
        }
    }
    return nodes;
}

static bool add_way(struct capture_graph *graph, struct node_route way) {
    if (graph->way_count == graph->way_capacity) {
        const uint32_t capacity = 2 * graph->way_capacity + 256;
        struct node_route *ways = realloc(graph->ways, capacity * sizeof *ways);
        if (!ways) {
            return false;
        }
        graph->ways = ways;
        graph->way_capacity = capacity;
    }
    graph->ways[graph->way_count++] = way;
    graph->screens |= way.screen;
    return true;
}

static bool add_route(const struct loom *loom, const struct route *route,
                      struct captures_from *captures_from) {
    const struct squares passed = squares_or(route->clear, route->screen);
    struct node_route way = {nodes_on(loom, route->clear), 0, node_bit(loom->node[route->to])};
    if (squares_any(squares_and(passed, loom->position->board.walls))) {
        return true;
    }
    if (squares_any(route->screen)) {
        way.screen = nodes_on(loom, route->screen);
        if (!way.screen) {
            return true;
        }
    }
    captures_from->reach |= way.to;
    captures_from->direct |= way.screen ? 0 : way.to;
    captures_from->blockers |= way.clear;
    captures_from->screens |= way.screen;
    if (way.clear | way.screen) {
        return add_way(loom->graph, way);
    }
    captures_from->open |= way.to;
    return true;
}

static bool add_outlet(const struct loom *loom, int sort, int node) {
    struct capture_graph *graph = loom->graph;
    const struct route_cache_entry *page = route_cache_entry(
        loom->route_cache, loom->position->variant, letter_of(loom, sort), graph->square[node]);
    if (!page) {
        return false;
    }
    struct captures_from *captures_from = &graph->captures_from[sort][node];
    captures_from->reach = captures_from->open =
        nodes_on(loom, squares_and(page->open, loom->prey));
    captures_from->direct = captures_from->open;
    captures_from->blockers = captures_from->screens = 0;
    captures_from->first_way = graph->way_count;
    struct squares rest = squares_and(squares_without(page->reach, page->open), loom->prey);
    while (squares_any(rest)) {
        const square_id to = squares_pop(&rest);
        for (size_t i = page->start[to]; i < page->start[to + 1]; i++) {
            if (!add_route(loom, &page->routes[i], captures_from)) {
                return false;
            }
        }
    }
    captures_from->end_way = graph->way_count;
    return true;
}

// Gives a sort its outlets at those of the nodes that have none yet.
static bool add_outlets(const struct loom *loom, int sort, node_set nodes) {
    struct capture_graph *graph = loom->graph;
    for (node_set rest = nodes & ~graph->starts[sort]; rest;) {
        if (!add_outlet(loom, sort, nodes_pop(&rest))) {
            return false;
        }
    }
    graph->starts[sort] |= nodes;
    return true;
}

static node_set reach_from(const struct capture_graph *graph, int sort, node_set nodes) {
    node_set reach = 0;
    while (nodes) {
        reach |= graph->captures_from[sort][nodes_pop(&nodes)].reach;
    }
    return reach;
}

static struct piece_state *add_rider(const struct loom *loom, int sort, node_set homes) {
    struct capture_graph *graph = loom->graph;
    struct piece_state *state = &graph->states[graph->state_count];
    *state = (struct piece_state){
        .sort = (uint8_t)sort,
        .may_be_last = (graph->last_sorts >> sort) & 1,
        .may_drop = !(loom->pieces[sort] & loom->survivors),
        .next = graph->state_count++,
        .homes = homes,
    };
    return state;
}

// Follows a sort's pieces wherever captures could take them.
static bool spread_freely(const struct loom *loom, int sort) {
    struct capture_graph *graph = loom->graph;
    add_rider(loom, sort, loom->pieces[sort])->moves = true;
    for (node_set fresh = loom->pieces[sort]; fresh;) {
        if (!add_outlets(loom, sort, fresh)) {
            return false;
        }
        fresh = reach_from(graph, sort, fresh) & ~graph->starts[sort];
    }
    return true;
}

// The same under a limit, with one rider for each number of captures left.
static bool spread_within_limit(const struct loom *loom, int sort) {
    int most = 0;
    for (node_set rest = loom->pieces[sort]; rest;) {
        const int left = loom->left[nodes_pop(&rest)];
        most = left > most ? left : most;
    }
    loom->graph->most_left = most > loom->graph->most_left ? most : loom->graph->most_left;
    node_set arrivals = 0;
    for (int left = most; left >= 0; left--) {
        node_set homes = 0;
        for (node_set rest = loom->pieces[sort]; rest;) {
            const int node = nodes_pop(&rest);
            homes |= (node_set)(loom->left[node] == left) << node;
        }
        struct piece_state *state = add_rider(loom, sort, homes);
        if (left > 0) {
            state->moves = true;
            state->left = (uint8_t)left;
            state->next++;
            if (!add_outlets(loom, sort, homes | arrivals)) {
                return false;
            }
            arrivals = left > 1 ? reach_from(loom->graph, sort, homes | arrivals) : 0;
        }
    }
    return true;
}

// Numbers the nodes and the sorts.
static void number(struct loom *loom) {
    struct capture_graph *graph = loom->graph;
    const struct position *position = loom->position;
    const int moves = squares_count(position->board.pieces) - 1;
    uint8_t sort_of[PIECE_LETTERS] = {0};
    letter_set letters = 0;
    graph->count = graph->sorts = 0;
    graph->all = 0;
    loom->least_left = moves;
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const char letter = position->board.cell[square];
        const int node = graph->count++;
        const int left = capture_left(position, square);
        if (!(letters & letter_bit(letter))) {
            letters |= letter_bit(letter);
            sort_of[letter - 'A'] = (uint8_t)graph->sorts++;
        }
        graph->all |= node_bit(node);
        graph->square[node] = square;
        graph->sort[node] = sort_of[letter - 'A'];
        loom->node[square] = (uint8_t)node;
        loom->left[node] = (uint8_t)(left < moves ? left : moves);
        loom->least_left = left < loom->least_left ? left : loom->least_left;
        loom->pieces[graph->sort[node]] |= node_bit(node);
        if (letter == position->variant->settings[CAPTURE_SURVIVOR]) {
            loom->survivors |= node_bit(node);
            squares_remove(&loom->prey, square);
        }
    }
}

bool capture_graph_build(struct capture_graph *graph, struct route_cache *route_cache,
                         const struct position *position, letter_set last) {
    struct loom loom = {graph, route_cache, position, .prey = position->board.pieces};
    route_cache_open(route_cache, position);
    number(&loom);
    if (loom.survivors) {
        const char letter = position->board.cell[graph->square[nodes_first(loom.survivors)]];
        last &= nodes_single(loom.survivors) ? letter_bit(letter) : 0;
    }
    graph->screens = 0;
    graph->way_count = 0;
    graph->state_count = 0;
    graph->last_sorts = 0;
    graph->most_left = 0;
    const bool limited = loom.least_left < graph->count - 1;
    for (int sort = 0; sort < graph->sorts; sort++) {
        graph->last_sorts |= last & letter_bit(letter_of(&loom, sort)) ? 1U << sort : 0;
        graph->starts[sort] = 0;
        if (!(limited ? spread_within_limit(&loom, sort) : spread_freely(&loom, sort))) {
            return false;
        }
    }
    return true;
}

void capture_graph_free(struct capture_graph *graph) {
    free(graph->ways);
}
