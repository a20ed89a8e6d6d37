// Piece letters in other languages.
#pragma once

#include "puzzles/position.h"

struct letters {
    const char *language; // Such as "fr".
    const char *pieces;   // Its letters for K Q R B N P.
};

// The letters of a language. NULL, with an error that lists the languages, if it is unknown.
const struct letters *letters_find(const char *language, struct error *error);

// The English letter, in the same case, for one that was typed; 0 if it is no piece. With NULL
// letters the language is English, and with a NULL variant the pieces are those of chess.
char letters_piece(const struct letters *letters, const struct variant *variant, char typed);

// Says that `typed`, a word or a character, is no piece, and what might help. Returns false.
bool letters_unknown(const struct letters *letters, const struct variant *variant,
                     const char *typed, struct place place, struct error *error);

// Puts a board that was read letter for letter into English. With NULL letters it does nothing.
bool letters_translate(const struct letters *letters, struct position *position,
                       struct error *error);
