// Chooses between close readings of a board by whether they make a puzzle with a solution.
#pragma once

#include "converter/scan/recognize/read_board.h"
#include "puzzles/search.h"
#include "puzzles/variant_set.h"

struct choice {
    const struct variant *variant; // NULL if none was named and the board implies none.
    enum verdict verdict;          // Of the reading as chosen.
};

// What holds for every board of a run.
struct chooser {
    const struct variant_set *variants;
    const struct variant *variant; // NULL to go by the board.
    const char *pieces;            // Those that are not drawn on the board, or NULL.
    struct search search;
};

// The admitted position of the chosen guesses. Its variant is set, if known, even on failure.
bool choice_position(const struct chooser *chooser, const struct reading *reading,
                     struct position *position, struct error *error);

// Sets each square's `chosen`. It leaves the likeliest reading only if that is proved wrong and
// another is proved solvable.
struct choice choice_make(struct chooser *chooser, struct reading *reading);
