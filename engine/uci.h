// The engine under UCI.
#pragma once

#include "engine/launch.h"

// Obeys commands until `quit` or the end of input. False if it had no memory to start with.
bool uci_run(const struct launch *launch, struct game *game, struct channel *channel);
