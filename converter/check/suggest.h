// Turns repairs and edits for uniqueness into the suggestions that a report shows.
#pragma once

#include "converter/check/rules.h"
#include "converter/check/unique_edits.h"

// The puzzle's solution and hints, but for those whose rule is off. `hints` is room for the latter.
// False if they cannot be read.
bool suggest_read_answers(const struct puzzle *puzzle, rule_set ignored, struct hints *hints,
                          struct stored_answers *answers);

// Adds suggestions for the rules among `broken` that have any. `index` is the puzzle's place in the
// run, from 1. It may run on any thread.
void suggest_edits(struct search *search, const struct puzzle *puzzle, uint64_t index,
                   rule_set broken, size_t wanted, struct rule_output *output);
