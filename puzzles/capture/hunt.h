// Finds a puzzle's first few solutions, or proves that there are no more, by the methods in turn.
#pragma once

#include "puzzles/capture/grower.h"

// Never pauses.
enum outcome hunt_run(struct search *search, const struct web *web, struct finds *finds,
                      struct grower *grower);
