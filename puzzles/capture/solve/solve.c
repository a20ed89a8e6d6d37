// Picks the method for a puzzle, and keeps the methods' memory from one puzzle to the next.
#include "puzzles/capture/solve/solve.h"

#include "puzzles/capture/solve/alternating/solve.h"
#include "puzzles/capture/solve/count.h"
#include "puzzles/capture/solve/portfolio.h"
#include "puzzles/capture/solve/small.h"

struct capture_solver {
    struct small_solver small;
    struct route_cache route_cache;
    struct capture_graph graph;
    struct solution_set solutions;
    struct tree_search tree_search;
};

static void release(void *memory) {
    struct capture_solver *solver = memory;
    route_cache_free(&solver->route_cache);
    capture_graph_free(&solver->graph);
    tree_search_free(&solver->tree_search);
}

static enum verdict verdict_of(uint64_t count) {
    return count > 0 ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
}

// Counts, up to `limit`, the solutions that leave one of the letters `last`.
static enum verdict count_for(struct search *search, const struct position *position,
                              letter_set last, uint64_t limit, struct solution_count *counted) {
    struct capture_solver *solver = search_workspace(search, sizeof *solver, release);
    const int small =
        solver ? small_count(&solver->small, search, position, last, limit, counted->examples) : -1;
    if (small >= 0) {
        counted->count = (uint64_t)small;
        return verdict_of(counted->count);
    }
    counted->count = 0;
    if (!solver || !capture_graph_build(&solver->graph, &solver->route_cache, position, last)) {
        search->out_of_memory = true;
        return VERDICT_UNKNOWN;
    }
    const struct capture_graph *graph = &solver->graph;
    struct solution_set *solutions = &solver->solutions;
    enum run_result result = RUN_SETTLED;
    if (graph->count == 1) {
        counted->count = graph->last_types != 0;
        counted->examples[0].length = 0;
    } else if (position->variant->takes_turns) {
        result = alternating_count(search, graph, position->black_to_move, limit, counted);
        return result == RUN_SETTLED ? verdict_of(counted->count) : VERDICT_UNKNOWN;
    } else {
        solutions->counted = counted;
        solutions->limit = limit < SOLUTION_SET_MAX ? (size_t)limit : SOLUTION_SET_MAX;
        result = portfolio_run(search, graph, solutions, &solver->tree_search);
    }
    if (counted->count == SOLUTION_SET_MAX && limit > SOLUTION_SET_MAX) {
        uint64_t count = 0;
        result =
            capture_count_all(search, graph, &solver->tree_search, solutions->items, limit, &count);
        counted->count = count > SOLUTION_SET_MAX ? count : SOLUTION_SET_MAX;
    }
    return result == RUN_SETTLED ? verdict_of(counted->count) : VERDICT_UNKNOWN;
}

enum verdict capture_solve_for(struct search *search, const struct position *position,
                               letter_set last, struct solution *solution) {
    struct solution_count counted;
    const enum verdict verdict = count_for(search, position, last, 1, &counted);
    if (verdict == VERDICT_SOLVABLE) {
        *solution = counted.examples[0];
    }
    return verdict;
}

enum verdict capture_solve(struct search *search, const struct position *position,
                           struct solution *solution) {
    return capture_solve_for(search, position, LETTERS_ALL, solution);
}

enum verdict capture_count(struct search *search, const struct position *position, uint64_t limit,
                           struct solution_count *counted) {
    if (limit == 0) {
        counted->count = 0;
        return capture_solve(search, position, counted->examples);
    }
    return count_for(search, position, LETTERS_ALL, limit, counted);
}
