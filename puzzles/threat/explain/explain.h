// Explains threat puzzles. These fill the fields of the same names in struct kind.
#pragma once

#include "puzzles/threat/explain/deduction.h"

// The techniques' names, by enum threat_technique.
extern const char *const THREAT_TECHNIQUES[THREAT_TECHNIQUE_COUNT];

// Puts the pieces down one at a time, each with its reasons. From a player's position it starts
// with the pieces that stand where the solution has them.
void threat_explain(struct search *search, const struct position *position,
                    enum explain_scope scope, struct explanation *explanation);
