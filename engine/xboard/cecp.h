// The front end for CECP, the protocol of XBoard and WinBoard.
#pragma once

#include "engine/startup.h"

// Runs commands until `quit` or the end of input.
void cecp_run(const struct startup *startup, struct game *game, struct engine_io *io);
