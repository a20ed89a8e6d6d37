// Counts solutions without remembering them, so memory sets no bound on the count.
#pragma once

#include "puzzles/capture/solve/tree_search.h"

// Counts the solutions up to `limit`, searching first near `guide`, a known one. The result is
// never RUN_PAUSED.
enum run_result capture_count_all(struct search *search, const struct capture_graph *graph,
                                  struct tree_search *tree_search, const struct solution_key *guide,
                                  uint64_t limit, uint64_t *count);
