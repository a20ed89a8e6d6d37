// Chooses between close readings of a board by whether they make a puzzle with a solution.
#pragma once

#include "converter/scan/reading.h"
#include "puzzles/search.h"
#include "puzzles/variant_set.h"

struct choice {
    const struct variant *variant; // NULL if none was named and the board implies none.
    enum verdict verdict;          // Of the reading as chosen.
};

// Sets each square's `chosen`. It leaves the likeliest reading only if that is proved wrong and
// another is proved solvable. `variant` is NULL to go by the board.
struct choice choice_make(struct reading *reading, const struct variant_set *variants,
                          const struct variant *variant, struct search *search);
