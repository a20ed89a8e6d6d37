// Help for a player: hints that reveal more at each step, and whole solutions.
#pragma once

#include "engine/background.h"
#include "engine/play/session.h"

// Both search for a few seconds at most, and pass commands that arrive meanwhile to `handler`. They
// return whether the board has changed.

// Tells the next step of the hint. Once the move has been told, one more hint plays it.
bool hints_give_next(struct session *session, const struct command_handler *handler,
                     struct engine_io *io);

// Lists a solution's moves. If the kind shows its answers as boards, it also plays them.
bool hints_show_solution(struct session *session, const struct command_handler *handler,
                         struct engine_io *io);
