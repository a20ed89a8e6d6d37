// Finds a puzzle's first few solutions, or proves that there are no more, by the methods in turn.
#pragma once

#include "puzzles/capture/solve/tree_search.h"

// Fills `solutions` up to its limit, using `tree_search` as working memory. The result is never
// RUN_PAUSED.
enum run_result portfolio_run(struct search *search, const struct capture_graph *graph,
                              struct solution_set *solutions, struct tree_search *tree_search);
