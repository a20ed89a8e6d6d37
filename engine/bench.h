// A fixed set of searches whose node count signs the solvers.
#pragma once

#include "engine/game.h"

// Appends the report. It uses one thread and the default memory, whatever the options say.
bool bench_run(const struct game *game, struct buffer *out, struct error *error);
