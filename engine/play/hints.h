// Help for a player: hints that give ever more away, and whole solutions.
#pragma once

#include "engine/background.h"
#include "engine/play/session.h"

// Both think for a few seconds at most, in a job that gets its hooks from `listener`. They return
// whether the board has changed.

// Tells the next step of the hint. Once the move has been told, one more hint plays it.
bool hints_hint(struct session *session, const struct background_task *listener,
                struct engine_io *io);

// Tells the moves or, where only the places matter, puts the pieces there.
bool hints_solution(struct session *session, const struct background_task *listener,
                    struct engine_io *io);
