// Bits of English that the sentences for a player share.
#pragma once

#include "puzzles/position.h"

// What stands before item `index` of a list of `count`: nothing, a comma, or `last`, as " and ".
const char *phrase_separator(size_t index, size_t count, const char *last);

// Appends "a1, b2 and c3", with `last` between the last two.
void phrase_squares(struct squares squares, const char *last, struct buffer *out);

// Appends a number: as a word up to ten, and then in digits.
void phrase_number(int number, struct buffer *out);

// "a" or "an", to suit the word.
const char *phrase_article(const char *word);

// "s" or "es", to make the word plural.
const char *phrase_plural_ending(const char *word);

// Appends a piece's name, after "white" or "black" if `coloured`.
void phrase_piece(const struct variant *variant, char letter, bool coloured, struct buffer *out);
