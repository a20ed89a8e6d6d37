// Puts the choice of a capture into a player's words.
#pragma once

#include "puzzles/capture/explain/choice.h"

// Adds the steps that give the reasons for a choice and play its line. `in_play` they stop at its
// first capture, and do not repeat that a lost game is lost. A trial's line is the solver's
// capture, or none.
void capture_tell_choice(const struct choice *choice, const struct position *position, bool in_play,
                         struct explanation *explanation);
