// Looks beside the boards that were found for others that are partly hidden, so that they can be
// reported.
#pragma once

#include "converter/scan/find/boards.h"

// Adds a faint grid for each such board. False only without memory.
bool hidden_boards_find(const struct pyramid *pyramid, struct board_grids *grids);
