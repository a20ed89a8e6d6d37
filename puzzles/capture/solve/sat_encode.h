// A capture puzzle as clauses for a SAT solver.
//
// Each node but one is left once, so a solution is a tree over the nodes, plus an order of leaving.
// The clauses fix the tree and which piece travels along each branch. Most of those that make the
// order consistent are never needed, and are added only once a model has broken them.
#pragma once

#include "puzzles/base/sat.h"
#include "puzzles/capture/solve/capture_graph.h"

// The literals that say of each node that a piece in one state is the last to stand on it.
struct state_literals {
    node_set nodes; // Where it could.
    int hold[NODES_MAX];
};

// A route that needs something of the order, and the literal that chooses it.
struct route_choice {
    struct node_route route;
    int from;
    int literal;
};

// The numbers are the solver's literals, 0 for what is impossible.
struct capture_formula {
    const struct capture_graph *graph;
    struct sat_solver *solver;
    struct search *search;
    struct arena arena;
    int variables;
    size_t room;                   // How many more literals the memory limit allows.
    bool failed;                   // Out of room or of time: the clauses are not all there.
    struct state_literals *states; // For each piece state.
    struct route_choice *route_choices;
    size_t route_choice_count;
    node_set exits[NODES_MAX];
    node_set entries[NODES_MAX];
    int root[NODES_MAX];              // The node is never left.
    int leaf[NODES_MAX];              // Nothing is captured on it.
    int move[NODES_MAX][NODES_MAX];   // The first node is left for the second.
    int heir[NODES_MAX][NODES_MAX];   // And that is the last capture there.
    int before[NODES_MAX][NODES_MAX]; // The first is left before the second. Made on demand.
};

// Gives the solver the clauses, unless `failed` comes to be set. The caller has set the first
// three members and `room`, and has zeroed the rest.
void capture_formula_build(struct capture_formula *formula);

// The literal that says that one node is left before another.
int capture_formula_before(struct capture_formula *formula, int first, int second);

// Adds the clause of up to three literals, leaving out zeros.
void capture_formula_clause(struct capture_formula *formula, int a, int b, int c);
