// Puts the deductions of a threat puzzle into a player's words.
#pragma once

#include "puzzles/threat/explain/chain.h"

// Adds a chain's steps to the explanation, and what they find to the notes.
void threat_tell_chain(const struct chain *chain, struct notes *notes, struct counter *counter,
                       struct explanation *explanation);
