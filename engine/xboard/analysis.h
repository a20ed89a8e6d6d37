// CECP's `analyze`: lines of thinking that say whether the position can still be won, and how.
#pragma once

#include "engine/background.h"
#include "engine/xboard/sync.h"

// Searches the game's position, and leaves the lines in window->analysis. Commands that arrive
// meanwhile go to `handler`. False, with no lines, if one of them has cut the search short.
bool analysis_run(struct xboard_sync *window, const struct command_handler *handler,
                  struct engine_io *io);

// Leaves a line there that says why the client's position is no puzzle.
void analysis_refuse(struct xboard_sync *window, const char *reason);
