// Search over trees: decide one thing about a partial tree, propagate, and backtrack on failure.
// It never tries two orders of the same moves, unless the order matters.
#pragma once

#include "puzzles/capture/solve/partial_tree.h"
#include "puzzles/capture/solve/path_bound.h"
#include "puzzles/capture/solve/solutions.h"

// One root, one last piece, and for each node a parent, an heir and its order against the others.
enum { TREE_SEARCH_DEPTH_MAX = 3 + 2 * NODES_MAX + NODES_MAX * NODES_MAX / 2 };

struct tree_decision {
    // The first three tell solutions apart. The others only choose among lines of one solution.
    enum decision_type { DECIDE_ROOT, DECIDE_PARENT, DECIDE_LAST, DECIDE_HEIR, DECIDE_ORDER } type;
    uint8_t from; // A node.
    uint8_t to;   // A node, or the type of the last piece.
};

// A search that can be paused and resumed. A zeroed one is ready to begin.
struct tree_search {
    const struct capture_graph *graph;
    struct solution_set *solutions;
    const struct solution_key *guide; // Set only in a count.
    uint64_t found;                   // New solutions, which the caller may reset.
    uint64_t wanted;                  // A count pauses when it has found so many.
    struct rng rng;
    uint64_t restarts;
    size_t floor; // Decisions below this depth are not taken back.
    size_t depth;
    uint32_t failures[NODES_MAX];  // At each node, with old ones counting less.
    struct path_bound *path_bound; // Made when it is first used.
    int bound_credit;              // Its uses left; or, negated, the failures until it has more.
    char *trees;                   // One for each depth.
    size_t capacity;
    struct tree_decision decisions[TREE_SEARCH_DEPTH_MAX];
};

// Begins to look for solutions that the set lacks, in a graph of two nodes or more. The functions
// that return bool return false if memory runs out.
bool tree_search_begin(struct tree_search *solver, const struct capture_graph *graph,
                       struct solution_set *solutions, uint64_t seed);

// Begins a count, which meets each solution exactly once and so stores none. It looks first
// near `guide`, a known solution, and within `part` unless that is NULL.
bool tree_search_begin_count(struct tree_search *solver, const struct capture_graph *graph,
                             const struct solution_key *guide, const struct partial_tree *part);

// Takes back every decision, to begin with the nodes that have failed most. Not in a count.
void tree_search_restart(struct tree_search *solver);

// Searches on, for about `nodes` more nodes of work, as struct search counts them.
enum run_result tree_search_run(struct tree_search *solver, struct search *search, uint64_t nodes);

// Moves the largest unsearched part of a paused count into `part`. Returns whether there was one.
bool tree_search_split(struct tree_search *solver, struct partial_tree *part);

// Frees the partial trees.
void tree_search_free(struct tree_search *solver);
