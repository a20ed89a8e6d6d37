// A capture puzzle as the solvers see it. A piece only ever lands on an occupied square, so the
// starting squares are the whole board. They are called nodes, and one word holds any set of them.
#pragma once

#include "puzzles/capture/solve/route_cache.h"
#include "puzzles/capture/solve/solve.h"

typedef uint64_t node_set;

// A black piece is of another type than a white one.
enum { NODES_MAX = BOARD_MAX_PIECES, PIECE_TYPES_MAX = 2 * PIECE_LETTERS };

// The set of one node.
static inline node_set node_bit(int node) {
    return (node_set)1 << node;
}

// Whether the node is in the set.
static inline bool nodes_have(node_set set, int node) {
    return (set >> node) & 1;
}

// The lowest node of a set that is not empty.
static inline int nodes_first(node_set set) {
    return __builtin_ctzll(set);
}

// Removes and returns the lowest node of a set that is not empty.
static inline int nodes_pop(node_set *set) {
    const int node = nodes_first(*set);
    *set &= *set - 1;
    return node;
}

// Whether the set has exactly one node.
static inline bool nodes_single(node_set set) {
    return set != 0 && (set & (set - 1)) == 0;
}

// A capture that needs `clear` to be empty and `screen`, unless empty, to hold exactly one piece.
struct node_route {
    node_set clear;
    node_set screen;
    node_set to;
};

// What one type of piece can do from one node.
struct captures_from {
    node_set reach;       // Where it could ever capture.
    node_set direct;      // Where it needs no screen, and so could make the last capture of all.
    node_set open;        // Where nothing can stop it. The rest of `reach` has routes.
    node_set blockers;    // The `clear` nodes of all its routes.
    node_set screens;     // Their `screen` nodes.
    uint32_t first_route; // Its part of the graph's `routes`.
    uint32_t end_route;
};

// A type of piece with some number of captures left.
struct piece_state {
    uint8_t type;
    uint8_t left; // 0 with no limit.
    bool black;
    bool moves; // It has a capture left.
    bool may_be_last;
    bool may_drop;    // It may be captured.
    int next;         // Its state after a capture: the next one, or with no limit the same.
    node_set origins; // Where such pieces start.
};

enum { PIECE_STATES_MAX = PIECE_TYPES_MAX * NODES_MAX };

// The piece on one node captures the piece on another.
struct node_move {
    uint8_t from;
    uint8_t to;
};

// Which piece could capture on which node. The letters on the board are numbered from 0, and called
// types. A zeroed graph is ready to be built, and can be built again for another puzzle.
struct capture_graph {
    int count; // Of nodes.
    int type_count;
    node_set all;
    node_set black;        // Where black pieces start.
    node_set screens;      // The nodes that a hopper could hop.
    uint64_t last_types;   // A bit for each type that may be left at the end.
    bool count_last_piece; // Whether its type tells two solutions apart.
    int most_left;         // The most captures that a piece has left; 0 if none can run out.
    square_id square[NODES_MAX];
    uint8_t type[NODES_MAX];          // Of the piece that starts there.
    node_set starts[PIECE_TYPES_MAX]; // Where each type could ever capture from.
    struct captures_from captures_from[PIECE_TYPES_MAX][NODES_MAX]; // Valid only for `starts`.
    int state_count;
    struct piece_state states[PIECE_STATES_MAX];
    struct node_route *routes;
    uint32_t route_count;
    uint32_t route_capacity;
};

// Makes a position's graph. `last` holds the letters that may be left at the end. False if memory
// runs out.
bool capture_graph_build(struct capture_graph *graph, struct route_cache *cache,
                         const struct position *position, letter_set last);

// Turns a whole line of moves between nodes into moves between squares.
void capture_graph_solution(const struct capture_graph *graph, const struct node_move *line,
                            struct solution *solution);

// Frees the graph's routes.
void capture_graph_free(struct capture_graph *graph);
