// What can be generated, when a request cannot. A survey is a short search, and may miss some.
#pragma once

#include "converter/generate/request.h"

// Appends the other levels at which the order's recipe gave a puzzle, as in "levels 1, 3 and 5 to
// 9". False if there were none.
bool reachable_levels(const struct request *request, struct level_range failed, struct buffer *out);

// The most pieces with which the recipe gave a puzzle of any level, or 0.
int reachable_pieces(const struct request *request);
