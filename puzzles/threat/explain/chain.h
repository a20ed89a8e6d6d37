// Finds a short chain of deductions that puts down the next piece.
#pragma once

#include "puzzles/threat/explain/deduction.h"

enum { CHAIN_MAX_LENGTH = 96 };

// Each deduction follows from the notes as those before it leave them. Only the last one settles.
struct chain {
    size_t length;
    struct deduction deductions[CHAIN_MAX_LENGTH];
};

// Tries the techniques from easy to hard, and keeps only the deductions that the last one rests on.
// False if they settle nothing, or only by more steps than a player would follow.
bool chain_find(const struct notes *notes, struct counter *counter, struct chain *chain);
