// Explains capture puzzles. These fill the fields of the same names in struct kind.
#pragma once

#include "puzzles/capture/explain/choice.h"

// The techniques' names, by enum capture_technique.
extern const char *const CAPTURE_TECHNIQUES[CAPTURE_TECHNIQUE_COUNT];

// Chooses one capture after another, each with its reasons.
void capture_explain(struct search *search, const struct position *position,
                     enum explain_scope scope, struct explanation *explanation);
