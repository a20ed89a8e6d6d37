// After a request has failed, finds what could be generated instead. The search is short, and may
// miss some.
#pragma once

#include "converter/generate/request.h"

// Appends the other levels at which the request's recipe gave a puzzle, as in "levels 1, 3 and 5 to
// 9". False if there were none.
bool reachable_levels(const struct request *request, struct level_range failed, struct buffer *out);

// The most pieces with which the recipe gave a puzzle of any level, or 0.
int reachable_pieces(const struct request *request);
