// Splits a typed solution into what it says of each move, before any move is played.
#pragma once

#include "puzzles/position.h"

enum { PHRASE_ANY = -1 };

// What is said of one end of a move. Parts left out are 0 for the letter, else PHRASE_ANY.
struct move_text_end {
    char letter;
    int file;
    int rank;
};

struct move_text {
    const char *text; // Not terminated.
    int length;
    struct move_text_end from;
    struct move_text_end other_from; // "B1xc2" starts on b1, or from a bishop on the first rank.
    struct move_text_end to;
};

struct move_texts {
    size_t count;
    struct move_text items[BOARD_MAX_PIECES];
};

// Stops after BOARD_MAX_PIECES moves, since the last of so many cannot be legal.
bool move_texts_read(const struct variant *variant, const char *text, struct move_texts *move_texts,
                     struct error *error);
