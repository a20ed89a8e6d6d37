// What a board in a picture seems to show, square by square, and how sure that is.
#pragma once

#include "converter/scan/recognize/templates.h"

struct square_reading {
    struct guesses guesses; // At least one. Their chances fall short of 1 if it is unrecognized.
    size_t chosen;          // The index of the guess that is taken.
    bool untaught;          // There are examples, but it looks like none of them.
    bool taught;            // An example decided what it is.
    bool suspect;           // It looks plain, but another reading would make a better puzzle.
    bool our_figure;        // It is a piece as `rexsolus print` draws it.
    struct packed_tile picture;
};

struct board_reading {
    struct board_view view;
    struct square_reading squares[SQUARE_COUNT]; // In the view's order.
};

// The network and the templates that recognize squares.
struct square_reader {
    struct cnn *network;
    struct templates *templates;   // NULL without examples.
    struct templates *figures;     // Of our own artwork, if the network lacks some of the pieces.
    const struct variant *variant; // NULL if none is named.
    bool no_walls;
};

// Reads every square of a grid, which must have at most SQUARE_COUNT of them.
void reading_from_grid(struct board_reading *reading, const struct square_reader *reader,
                       const struct pyramid *pyramid, const struct board_grid *grid);

// Weighs the guesses by what the variant has: colours, targets and pieces.
void reading_fit_variant(struct board_reading *reading, const struct variant *variant);

// What the square is read as.
static inline struct content square_content(const struct square_reading *square) {
    return square->guesses.items[square->chosen].content;
}

// Whether the user should be asked to check the square.
bool square_is_unsure(const struct square_reading *square);

// Whether it looks like nothing that can be read.
bool square_is_unrecognized(const struct square_reading *square);

// Whether the square has a guess of this index that is likely enough to name and to try.
bool guess_is_plausible(const struct square_reading *square, size_t guess);

// How many of a board's squares are not blank, and how well those were recognized.
struct figure_counts {
    int figures;
    int unrecognized;
    int known; // Recognized, and not much in doubt but for their colour.
};

// Counts the squares that show something, and how well they were recognized.
struct figure_counts reading_count_figures(const struct board_reading *reading);

// The position that the chosen guesses show, with no variant. The grid must be within the limits of
// a board.
struct position reading_position(const struct board_reading *reading);
