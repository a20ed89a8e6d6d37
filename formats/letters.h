// Piece letters in other languages, or of the user's own.
#pragma once

#include "puzzles/position.h"

// The letters for K Q R B N P as White's pieces have them; Black's are in the other case. Where two
// differ only by case, both are White's.
struct letters {
    char pieces[sizeof "KQRBNP"];
};

// The letters of a language such as "fr", or six letters such as "KQTFCP", which are then kept in
// the arena. NULL, with an error, for anything else.
const struct letters *letters_find(const char *name, struct arena *arena, struct error *error);

// The English letter, small for Black, for one that was typed; 0 if it is no piece. With NULL
// letters the language is English, and with a NULL variant the pieces are those of chess.
char letters_piece(const struct letters *letters, const struct variant *variant, char typed);

// Says that `typed`, a word or a character, is no piece, and what might help. Returns false.
bool letters_unknown(const struct letters *letters, const struct variant *variant,
                     const char *typed, struct place place, struct error *error);

// Puts a board that was read letter for letter into English. With NULL letters it does nothing.
bool letters_translate(const struct letters *letters, struct position *position,
                       struct error *error);

// Whether a position, not yet validated, has both colours in a variant of one. If so, `warning`
// says what the colours may have meant.
bool letters_lose_colours(const struct letters *letters, const struct position *position,
                          struct error *warning);
