// Solves and counts capture puzzles in which the colours take turns.
#pragma once

#include "puzzles/capture/solve/solve.h"

// Counts, up to a limit of at least 1, the solutions that leave one of the `last` pieces, and gives
// the first two.
enum verdict alternating_count(struct search *search, const struct position *position,
                               letter_set last, uint64_t limit, struct solution_count *counted);
