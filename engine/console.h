// The game in a terminal.
#pragma once

#include "engine/launch.h"

// Plays until `quit` or the end of input. False if there is no puzzle to start on.
bool console_run(const struct launch *launch, struct game *game, struct channel *channel,
                 struct problem *problem);
