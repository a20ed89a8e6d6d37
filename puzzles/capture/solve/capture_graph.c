// Numbers a position's pieces, and lists the captures that could ever be made among them.
#include "puzzles/capture/solve/capture_graph.h"

#include "puzzles/capture/rules.h"

#include <stdlib.h>

struct graph_builder {
    struct capture_graph *graph;
    struct route_cache *route_cache;
    const struct position *position;
    struct squares prey;
    node_set survivors;
    uint8_t node[SQUARE_COUNT];
    uint8_t left[NODES_MAX]; // No more than a line has moves.
    int least_left;
    node_set pieces[PIECE_TYPES_MAX]; // By type.
};

static char letter_of(const struct graph_builder *builder, int type) {
    return builder->position->board
        .cell[builder->graph->square[nodes_first(builder->pieces[type])]];
}

static node_set nodes_on(const struct graph_builder *builder, struct squares squares) {
    node_set nodes = 0;
    for (size_t half = 0; half < 2; half++) {
        node_set rest = squares.word[half] & builder->position->board.pieces.word[half];
        while (rest) {
            nodes |= node_bit(builder->node[64 * half + (size_t)nodes_pop(&rest)]);
        }
    }
    return nodes;
}

static bool append_route(struct capture_graph *graph, struct node_route route) {
    if (graph->route_count == graph->route_capacity) {
        const uint32_t capacity = 2 * graph->route_capacity + 256;
        struct node_route *routes = realloc(graph->routes, capacity * sizeof *routes);
        if (!routes) {
            return false;
        }
        graph->routes = routes;
        graph->route_capacity = capacity;
    }
    graph->routes[graph->route_count++] = route;
    graph->screens |= route.screen;
    return true;
}

// Turns a route over squares into one over nodes, unless a wall or a lack of screens rules it out.
static bool add_route(const struct graph_builder *builder, const struct route *path,
                      struct captures_from *captures) {
    const struct squares passed = squares_or(path->clear, path->screen);
    struct node_route route = {nodes_on(builder, path->clear), 0,
                               node_bit(builder->node[path->to])};
    if (squares_any(squares_and(passed, builder->position->board.walls))) {
        return true;
    }
    if (squares_any(path->screen)) {
        route.screen = nodes_on(builder, path->screen);
        if (!route.screen) {
            return true;
        }
    }
    captures->reach |= route.to;
    captures->direct |= route.screen ? 0 : route.to;
    captures->blockers |= route.clear;
    captures->screens |= route.screen;
    if (route.clear | route.screen) {
        return append_route(builder->graph, route);
    }
    captures->open |= route.to;
    return true;
}

static bool list_captures_from(const struct graph_builder *builder, int type, int node) {
    struct capture_graph *graph = builder->graph;
    const struct route_cache_entry *entry =
        route_cache_get(builder->route_cache, builder->position->variant, letter_of(builder, type),
                        graph->square[node]);
    if (!entry) {
        return false;
    }
    struct captures_from *captures = &graph->captures_from[type][node];
    captures->reach = captures->open = nodes_on(builder, squares_and(entry->open, builder->prey));
    captures->direct = captures->open;
    captures->blockers = captures->screens = 0;
    captures->first_route = graph->route_count;
    struct squares rest = squares_and(squares_without(entry->reach, entry->open), builder->prey);
    while (squares_any(rest)) {
        const square_id to = squares_pop(&rest);
        for (size_t i = entry->start[to]; i < entry->start[to + 1]; i++) {
            if (!add_route(builder, &entry->routes[i], captures)) {
                return false;
            }
        }
    }
    captures->end_route = graph->route_count;
    return true;
}

// Lists a type's captures from those of the nodes for which that is not yet done.
static bool list_captures(const struct graph_builder *builder, int type, node_set nodes) {
    struct capture_graph *graph = builder->graph;
    for (node_set rest = nodes & ~graph->starts[type]; rest;) {
        if (!list_captures_from(builder, type, nodes_pop(&rest))) {
            return false;
        }
    }
    graph->starts[type] |= nodes;
    return true;
}

static node_set reach_from(const struct capture_graph *graph, int type, node_set nodes) {
    node_set reach = 0;
    while (nodes) {
        reach |= graph->captures_from[type][nodes_pop(&nodes)].reach;
    }
    return reach;
}

static struct piece_state *add_state(const struct graph_builder *builder, int type,
                                     node_set origins) {
    struct capture_graph *graph = builder->graph;
    struct piece_state *state = &graph->states[graph->state_count];
    *state = (struct piece_state){
        .type = (uint8_t)type,
        .black = char_is_lower(letter_of(builder, type)),
        .may_be_last = (graph->last_types >> type) & 1,
        .may_drop = !(builder->pieces[type] & builder->survivors),
        .next = graph->state_count++,
        .origins = origins,
    };
    return state;
}

// Follows a type's pieces wherever captures could take them.
static bool add_type_unlimited(const struct graph_builder *builder, int type) {
    struct capture_graph *graph = builder->graph;
    add_state(builder, type, builder->pieces[type])->moves = true;
    for (node_set fresh = builder->pieces[type]; fresh;) {
        if (!list_captures(builder, type, fresh)) {
            return false;
        }
        fresh = reach_from(graph, type, fresh) & ~graph->starts[type];
    }
    return true;
}

// The same under a limit, with one state for each number of captures left.
static bool add_type_limited(const struct graph_builder *builder, int type) {
    int most = 0;
    for (node_set rest = builder->pieces[type]; rest;) {
        const int left = builder->left[nodes_pop(&rest)];
        most = left > most ? left : most;
    }
    builder->graph->most_left = most > builder->graph->most_left ? most : builder->graph->most_left;
    node_set arrivals = 0;
    for (int left = most; left >= 0; left--) {
        node_set origins = 0;
        for (node_set rest = builder->pieces[type]; rest;) {
            const int node = nodes_pop(&rest);
            origins |= (node_set)(builder->left[node] == left) << node;
        }
        struct piece_state *state = add_state(builder, type, origins);
        if (left > 0) {
            state->moves = true;
            state->left = (uint8_t)left;
            state->next++;
            if (!list_captures(builder, type, origins | arrivals)) {
                return false;
            }
            arrivals = left > 1 ? reach_from(builder->graph, type, origins | arrivals) : 0;
        }
    }
    return true;
}

// Numbers the nodes and the types.
static void number_nodes(struct graph_builder *builder) {
    struct capture_graph *graph = builder->graph;
    const struct position *position = builder->position;
    const int moves = squares_count(position->board.pieces) - 1;
    uint8_t type_of[PIECE_TYPES_MAX] = {0};
    uint64_t letters = 0;
    graph->count = graph->type_count = 0;
    graph->all = graph->black = 0;
    builder->least_left = moves;
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const char letter = position->board.cell[square];
        const int node = graph->count++;
        const int left = capture_left(position, square);
        const int index = route_cache_letter_index(letter);
        if (!(letters >> index & 1)) {
            letters |= (uint64_t)1 << index;
            type_of[index] = (uint8_t)graph->type_count++;
        }
        graph->all |= node_bit(node);
        graph->black |= (node_set)char_is_lower(letter) << node;
        graph->square[node] = square;
        graph->type[node] = type_of[index];
        builder->node[square] = (uint8_t)node;
        builder->left[node] = (uint8_t)(left < moves ? left : moves);
        builder->least_left = left < builder->least_left ? left : builder->least_left;
        builder->pieces[graph->type[node]] |= node_bit(node);
        if (char_upper(letter) == position->variant->settings[CAPTURE_SURVIVOR]) {
            builder->survivors |= node_bit(node);
            squares_remove(&builder->prey, square);
        }
    }
}

bool capture_graph_build(struct capture_graph *graph, struct route_cache *route_cache,
                         const struct position *position, letter_set last) {
    struct graph_builder builder = {graph, route_cache, position, .prey = position->board.pieces};
    route_cache_open(route_cache, position);
    number_nodes(&builder);
    if (builder.survivors) {
        const char letter = position->board.cell[graph->square[nodes_first(builder.survivors)]];
        last &= nodes_single(builder.survivors) ? letter_bit(letter) : 0;
    }
    graph->screens = 0;
    graph->route_count = 0;
    graph->state_count = 0;
    graph->last_types = 0;
    graph->most_left = 0;
    graph->count_last_piece = capture_counts_last_piece(position->variant);
    const bool limited = builder.least_left < graph->count - 1;
    for (int type = 0; type < graph->type_count; type++) {
        graph->last_types |= last & letter_bit(letter_of(&builder, type)) ? (uint64_t)1 << type : 0;
        graph->starts[type] = 0;
        if (!(limited ? add_type_limited(&builder, type) : add_type_unlimited(&builder, type))) {
            return false;
        }
    }
    return true;
}

void capture_graph_solution(const struct capture_graph *graph, const struct node_move *line,
                            struct solution *solution) {
    solution->length = (size_t)graph->count - 1;
    for (size_t i = 0; i < solution->length; i++) {
        solution->moves[i] = (struct move){graph->square[line[i].from], graph->square[line[i].to]};
    }
}

void capture_graph_free(struct capture_graph *graph) {
    free(graph->routes);
}
