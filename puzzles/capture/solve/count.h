// Counts solutions without remembering them, so memory sets no bound on the count.
#pragma once

#include "puzzles/capture/solve/tree_search.h"

// Counts from nothing up to `limit`, beginning near `guide`, a known solution. Never pauses.
enum run_result capture_count_all(struct search *search, const struct capture_graph *graph,
                                  struct tree_search *tree_search, const struct solution_key *guide,
                                  uint64_t limit, uint64_t *count);
