// Counts solutions without remembering them, so memory sets no bound on the count.
#pragma once

#include "puzzles/capture/grower.h"

// Counts from nothing up to `limit`, beginning near `guide`, a known solution. Never pauses.
enum outcome census_run(struct search *search, const struct web *web, struct grower *grower,
                        const struct find *guide, uint64_t limit, uint64_t *count);
