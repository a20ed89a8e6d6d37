// Looks beside the boards that were found for what is left of others.
#pragma once

#include "converter/scan/find/boards.h"

// Adds a faint grid for each trace. False only without memory.
bool hidden_boards_find(const struct pyramid *pyramid, struct grids *grids);
