// The UCI front end.
#pragma once

#include "engine/startup.h"

// Runs commands until `quit` or the end of input.
void uci_run(const struct startup *startup, struct game *game, struct engine_io *io);
