// Help for a player: hints that give ever more away, and whole solutions.
#pragma once

#include "engine/job.h"
#include "engine/player.h"

// Both think for a few seconds at most, in a job that gets its hooks from `listener`. They return
// whether the board has changed.

// Tells the next step of the hint. Once the move has been told, one more hint plays it.
bool coach_hint(struct player *player, const struct job *listener, struct channel *channel);

// Tells the moves or, where only the places matter, puts the pieces there.
bool coach_solution(struct player *player, const struct job *listener, struct channel *channel);
