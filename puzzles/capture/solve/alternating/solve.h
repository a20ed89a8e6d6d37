// Solves and counts capture puzzles in which the colours take turns.
#pragma once

#include "puzzles/capture/solve/solutions.h"

// Counts the solutions of a graph of two nodes or more, up to a limit of at least 1, and gives the
// first two. `counted` must start at 0.
enum run_result alternating_count(struct search *search, const struct capture_graph *graph,
                                  bool black_to_move, uint64_t limit,
                                  struct solution_count *counted);
