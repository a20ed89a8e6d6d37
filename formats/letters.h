// Piece letters in other languages.
#pragma once

#include "puzzles/position.h"

struct letters {
    const char *language; // Such as "fr".
    const char *pieces;   // Its letters for K Q R B N P.
};

// NULL, with a problem that lists the languages, if we do not know this one.
const struct letters *letters_find(const char *language, struct problem *problem);

// Puts a board that was read letter for letter into English. With NULL letters it does nothing.
bool letters_translate(const struct letters *letters, struct position *position,
                       struct problem *problem);
