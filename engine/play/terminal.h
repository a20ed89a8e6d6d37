// The interactive game in a terminal, which `rexsolus play` runs in place of XBoard.
#pragma once

#include "engine/startup.h"

// Plays until `quit` or the end of input. False if there is no puzzle to start on.
bool terminal_game_run(const struct startup *startup, struct game *game, struct engine_io *io,
                       struct error *error);
