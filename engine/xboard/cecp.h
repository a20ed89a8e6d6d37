// The engine under CECP, the protocol of XBoard.
#pragma once

#include "engine/startup.h"

// Obeys commands until `quit` or the end of input. False if it had no memory to start with.
bool cecp_run(const struct startup *startup, struct game *game, struct engine_io *io);
