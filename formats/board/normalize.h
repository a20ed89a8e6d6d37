// A typed line with its typography taken out, so that the rest of the reader sees one byte a
// character; and the words for pieces.
#pragma once

#include "formats/letters.h"

enum { PLAIN_MAX = 2048 };

// Bytes that stand for what ASCII lacks.
enum {
    PLAIN_GLYPH = 0x10, // The first of twelve: White's K Q R B N P, then Black's.
    PLAIN_RULE = 0x1C,  // A box-drawing character that is not upright.
    PLAIN_MINUS = 0x1D, // U+2212, which is never an empty square before a digit.
    PLAIN_OTHER = 0x7F,
};

struct plain {
    const char *source;
    struct place place; // Of the source's first character.
    size_t length;
    bool cut;     // The line was longer than PLAIN_MAX.
    bool shifted; // It came from a symbol font, at U+F000 and up.
    char text[PLAIN_MAX + 1];
    uint32_t offset[PLAIN_MAX + 1]; // Where each character, and the end, is in the source.
};

// A stretch of a plain line.
struct span {
    size_t from;
    size_t to;
};

// How pieces are spelt. Either may be NULL.
struct piece_letters {
    const struct variant *variant;
    const struct letters *letters;
};

// Takes one line. Returns the start of the next, or NULL if there is no newline.
const char *plain_read(struct plain *plain, const char *source, struct place place);

struct place plain_place(const struct plain *plain, size_t at);

// The character as it was typed.
uint32_t plain_typed(const struct plain *plain, size_t at);

// Copies what was typed, or as many whole characters of it as fit.
void plain_quote(const struct plain *plain, struct span span, char *out, size_t size);

// Without any of the characters of `set` at either end.
struct span plain_trim(const struct plain *plain, struct span span, const char *set);

// Whether the span is this word, in any case.
bool plain_is(const struct plain *plain, struct span span, const char *word);

// Reads a whole span as a number of one or two digits, perhaps signed.
bool plain_number(const struct plain *plain, struct span span, int *number);

// The English letter for a typed letter or glyph, or 0.
char piece_letters_symbol(struct piece_letters dialect, char symbol);

// The upper-case letter of the piece with this name, or 0.
char piece_letters_name(struct piece_letters dialect, const struct plain *plain, struct span span);

// Whether the span is nearly a piece's name.
bool piece_letters_misspelt(const struct plain *plain, struct span span);

// The same for a symbol, a name, "wK", "bN" or "black rook", in the colour's case.
char piece_letters_piece(struct piece_letters dialect, const struct plain *plain, struct span span);

static inline bool char_in(char c, const char *set) {
    return c != '\0' && strchr(set, c) != NULL;
}

static inline bool char_is_glyph(char c) {
    return c >= PLAIN_GLYPH && c < PLAIN_RULE;
}

static inline size_t span_length(struct span span) {
    return span.to - span.from;
}
