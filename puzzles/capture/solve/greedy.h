// One greedy game from start to end. It proves nothing, but it quickly wins crowded boards that
// leave so much freedom that propagation rules out almost nothing.
#pragma once

#include "puzzles/capture/solve/capture_graph.h"

// Plays one game, with some chance in it. Returns whether it was won, by the moves in `line`.
bool greedy_wins(const struct capture_graph *graph, struct rng *rng,
                 struct node_move line[NODES_MAX]);
