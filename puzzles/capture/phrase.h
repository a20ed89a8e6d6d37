// Splits a typed solution into what it says of each move, before any move is played.
#pragma once

#include "puzzles/position.h"

enum { PHRASE_ANY = -1 };

// What is said of one end of a move. Parts left out are 0 for the letter, else PHRASE_ANY.
struct phrase_end {
    char letter;
    int file;
    int rank;
};

struct phrase {
    const char *text; // Not terminated.
    int length;
    struct phrase_end from;
    struct phrase_end other_from; // "B1xc2" starts on b1, or from a bishop on the first rank.
    struct phrase_end to;
};

struct phrases {
    size_t count;
    struct phrase items[BOARD_MAX_PIECES];
};

// Stops after BOARD_MAX_PIECES moves, since the last of so many cannot be legal.
bool phrases_read(const struct variant *variant, const char *text, struct phrases *phrases,
                  struct problem *problem);
