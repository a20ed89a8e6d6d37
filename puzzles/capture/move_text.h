// Splits a typed solution into what it says of each move, before any move is played.
#pragma once

#include "puzzles/position.h"

enum { MOVE_TEXT_ANY = -1 };

// What is said of one end of a move. Parts left out are 0 for the letter, else MOVE_TEXT_ANY.
struct move_text_end {
    char letter;
    int file;
    int rank;
};

// What is said of one move.
struct move_text {
    const char *text; // Not terminated.
    int length;
    struct move_text_end from;
    struct move_text_end other_from; // A second meaning: "B1" is b1, or a bishop on rank 1.
    struct move_text_end to;
};

struct move_texts {
    size_t count;
    struct move_text items[BOARD_MAX_PIECES];
};

// Splits `text` into moves, which point into it. False if one cannot be read; `error` may be NULL.
// Stops after BOARD_MAX_PIECES moves, since the last of so many cannot be legal.
bool move_texts_read(const struct variant *variant, const char *text, struct move_texts *moves,
                     struct error *error);
