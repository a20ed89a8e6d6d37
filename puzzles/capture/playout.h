// One greedy game from start to end. It proves nothing, but it quickly wins crowded boards that
// leave so much freedom that deduction has nothing to hold on to.
#pragma once

#include "puzzles/capture/web.h"

// Returns whether the game was won, by the moves in `line`.
bool playout_wins(const struct web *web, struct rng *rng, struct step line[NODES_MAX]);
