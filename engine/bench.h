// A fixed set of searches. Their node count changes only when a solver does.
#pragma once

#include "engine/game.h"

// Runs them and appends the report. It uses one thread and the default memory, whatever the options
// say.
bool bench_run(const struct game *game, struct buffer *out, struct error *error);
