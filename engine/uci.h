// The engine under UCI.
#pragma once

#include "engine/channel.h"
#include "engine/game.h"

// Obeys commands until `quit` or the end of input. False if it had no memory to start with.
bool uci_run(struct game *game, struct channel *channel);
