// Chooses between close readings of a board by whether they make a puzzle with a solution.
#pragma once

#include "converter/scan/recognize/read_board.h"
#include "puzzles/search.h"
#include "puzzles/variant_set.h"

// The outcome of choosing a reading.
struct reading_choice {
    const struct variant *variant; // NULL if none was named and the board implies none.
    enum verdict verdict;          // Of the reading as chosen.
};

// The settings and the solver that all boards of a run share.
struct reading_chooser {
    const struct variant_set *variants;
    const struct variant *variant; // NULL to go by the board.
    const char *pieces;            // Those that are not drawn on the board, or NULL.
    bool black_to_move;
    struct search search;
};

// Builds and validates the position that the chosen guesses show. Its variant is set, if known,
// even on failure.
bool chosen_position(const struct reading_chooser *chooser, const struct board_reading *reading,
                     struct position *position, struct error *error);

// Sets each square's `chosen`. The likeliest reading is kept, unless a close one makes a much
// likelier puzzle: one that has a perfect solution, has only one, and fits the variant's box. A
// threat board with no targets is weighed as a game of chess instead.
struct reading_choice choose_reading(struct reading_chooser *chooser,
                                     struct board_reading *reading);
