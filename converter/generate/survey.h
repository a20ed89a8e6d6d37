// What can be generated, when a request cannot. A survey is a short search, and may miss some.
#pragma once

#include "converter/generate/order.h"

// Appends the other levels at which the order's recipe gave a puzzle, as in "levels 1, 3 and 5 to
// 9". False if there were none.
bool survey_levels(const struct order *order, struct level_range failed, struct text *out);

// The most pieces with which the recipe gave a puzzle of any level, or 0.
int survey_pieces(const struct order *order);
