// A capture puzzle as the solvers see it. A piece only ever lands on an occupied square, so the
// starting squares are the whole board. They are called nodes, and one word holds any set of them.
#pragma once

#include "puzzles/capture/solve/route_cache.h"
#include "puzzles/capture/solve/solve.h"

typedef uint64_t node_set;

enum { NODES_MAX = BOARD_MAX_PIECES };

static inline node_set node_bit(int node) {
    return (node_set)1 << node;
}

static inline bool nodes_have(node_set set, int node) {
    return (set >> node) & 1;
}

// The lowest node of a set that is not empty.
static inline int nodes_first(node_set set) {
    return __builtin_ctzll(set);
}

static inline int nodes_pop(node_set *set) {
    const int node = nodes_first(*set);
    *set &= *set - 1;
    return node;
}

static inline bool nodes_single(node_set set) {
    return set != 0 && (set & (set - 1)) == 0;
}

// A capture that needs `clear` to be empty and `screen`, unless empty, to hold exactly one piece.
struct node_route {
    node_set clear;
    node_set screen;
    node_set to;
};

// What one sort of piece can do from one node.
struct captures_from {
    node_set reach;    // Where it could ever capture.
    node_set direct;   // Where it needs no screen, and so could make the last capture of all.
    node_set open;     // Where nothing can stop it. The rest of `reach` has ways.
    node_set blockers; // Of all its ways.
    node_set screens;
    uint32_t first_way;
    uint32_t end_way;
};

// A sort of piece with some number of captures left.
struct piece_state {
    uint8_t sort;
    uint8_t left; // 0 with no limit.
    bool moves;
    bool may_be_last;
    bool may_drop;  // It may be captured.
    int next;       // What a capture makes of it: the next rider, or with no limit the same one.
    node_set homes; // Where such pieces start.
};

enum { PIECE_STATES_MAX = PIECE_LETTERS * NODES_MAX };

struct node_move {
    uint8_t from;
    uint8_t to;
};

// A zeroed web is ready. The letters on the board are numbered from 0, and called sorts.
struct capture_graph {
    int count;
    int sorts;
    node_set all;
    node_set screens; // The nodes that a hopper could hop.
    uint32_t last_sorts;
    int most_left; // The most captures that a piece has left; 0 if none can run out.
    square_id square[NODES_MAX];
    uint8_t sort[NODES_MAX];
    node_set starts[PIECE_LETTERS]; // Where each sort could ever capture from.
    struct captures_from captures_from[PIECE_LETTERS][NODES_MAX]; // Valid only for `starts`.
    int state_count;
    struct piece_state states[PIECE_STATES_MAX];
    struct node_route *ways;
    uint32_t way_count;
    uint32_t way_capacity;
};

// `last` holds the letters that may be left at the end. False if memory runs out.
bool capture_graph_build(struct capture_graph *graph, struct route_cache *route_cache,
                         const struct position *position, letter_set last);
void capture_graph_free(struct capture_graph *graph);
