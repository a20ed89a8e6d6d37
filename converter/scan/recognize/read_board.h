// What a board in a picture seems to show, square by square, and how sure that is.
#pragma once

#include "converter/scan/recognize/templates.h"

struct square_reading {
    struct guesses guesses; // At least one. Their chances fall short of 1 if it looks strange.
    size_t chosen;
    bool untaught;   // There are examples, but it looks like none of them.
    bool our_figure; // It is a piece as `rexsolus print` draws it.
    float floor;
};

struct reading {
    struct view view;
    struct square_reading squares[SQUARE_COUNT]; // In the view's order.
};

// What reads squares.
struct reader {
    struct cnn *network;
    struct templates *templates; // NULL without examples.
    struct templates *figures; // Our own, if the variant has pieces that the network does not know.
};

// The grid must have at most SQUARE_COUNT squares.
void reading_make(struct reading *reading, const struct reader *reader,
                  const struct pyramid *pyramid, const struct grid *grid);

// Makes one guess of a piece's two colours, for puzzles in which colour means nothing.
void reading_ignore_colours(struct reading *reading);

static inline struct content square_content(const struct square_reading *square) {
    return square->guesses.items[square->chosen].content;
}

bool square_is_unsure(const struct square_reading *square);

// Whether it looks like nothing that can be read.
bool square_is_strange(const struct square_reading *square);

// Whether a guess is likely enough to name and to try.
bool square_has_rival(const struct square_reading *square, size_t guess);

// Counts the squares that show something.
struct reading_census {
    int figures;
    int strange;
    int known; // Neither strange nor much in doubt.
};

struct reading_census reading_count(const struct reading *reading);

// The chosen guesses, with no variant. The grid must be within the limits of a board.
struct position reading_position(const struct reading *reading);
