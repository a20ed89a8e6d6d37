// Normalises a line of text, so that the board readers see one byte for each character: no-break
// spaces, curly quotes, dashes, box drawing and the like become their ASCII lookalikes. Also looks
// up pieces by letter, figurine or name.
#pragma once

#include "formats/letters.h"

enum { PLAIN_MAX = 2048 };

// Sets of characters.
#define DIGITS "0123456789"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define LETTERS SMALL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Bytes that stand for what ASCII lacks.
enum {
    PLAIN_GLYPH = 0x10, // The first of twelve: White's K Q R B N P, then Black's.
    PLAIN_RULE = 0x1C,  // A box-drawing character that is not upright.
    PLAIN_MINUS = 0x1D, // U+2212, which is never an empty square before a digit.
    PLAIN_OTHER = 0x7F,
};

// The characters of a normalised line from `from` up to, but not including, `to`.
struct span {
    size_t from;
    size_t to;
};

// A normalised line. It points into the original, for quoting it and for places in messages.
struct plain {
    const char *source;
    size_t size;        // Of the line in the source, in bytes.
    struct place place; // Of the source's first character.
    size_t length;
    struct span whole;
    struct span content; // All but the spaces and tabs at either end.
    bool cut;            // The line goes on past PLAIN_MAX. A '.' stands for the rest.
    bool shifted;        // It came from a symbol font, at U+F000 and up.
    char text[PLAIN_MAX + 1];
    uint32_t offset[PLAIN_MAX + 1]; // Where each character, and the end, is in the source.
};

// The letters that stand for pieces: a variant's, in some language. Either may be NULL.
struct piece_letters {
    const struct variant *variant;
    const struct letters *letters;
};

// Normalises the first line of `source`, which starts at `place` and must outlive `plain`. Returns
// the start of the next line, or NULL if there is no newline.
const char *plain_read(struct plain *plain, const char *source, struct place place);

// The same for a line of `size` bytes.
void plain_read_bytes(struct plain *plain, const char *source, size_t size, struct place place);

// The same for a span of another line, or of this one.
void plain_read_part(struct plain *part, const struct plain *plain, struct span span);

// How many bytes of the source a span has. One that ends a cut line has the rest of it too.
size_t plain_size(const struct plain *plain, struct span span);

// The line and column in the file of the character at this index.
struct place plain_place(const struct plain *plain, size_t at);

// Copies the original text of the span, or as many whole characters of it as fit.
void plain_quote(const struct plain *plain, struct span span, char *out, size_t size);

// The span without any of the characters of `set` at either end.
struct span plain_trim(const struct plain *plain, struct span span, const char *set);

// Moves `run`, which starts zeroed, to the next characters between `gaps`. False if none are left.
bool plain_next_run(const struct plain *plain, struct span *run, const char *gaps);

// The start of the span, up to its first character of `set`; all of it if it has none.
struct span plain_until(const struct plain *plain, struct span span, const char *set);

// How many characters of the span are in `set`.
size_t plain_count(const struct plain *plain, struct span span, const char *set);

// Whether all of them are.
bool plain_has_only(const struct plain *plain, struct span span, const char *set);

// Whether the span is, in any case, one of `words`, which spaces part.
bool plain_is(const struct plain *plain, struct span span, const char *words);

// Reads a whole span as a number of one or two digits, perhaps signed.
bool plain_number(const struct plain *plain, struct span span, int *number);

// The English letter for a typed letter or glyph, or 0.
char piece_letters_symbol(struct piece_letters alphabet, char symbol);

// Whether the span is a near miss for the name of an orthodox piece.
bool piece_letters_misspelt(const struct plain *plain, struct span span);

// The English letter for a letter, a glyph, a name, "wK", "bN" or "black rook"; or 0. It is lower
// case for a black piece.
char piece_letters_piece(struct piece_letters alphabet, const struct plain *plain,
                         struct span span);

// The English name of the piece that a glyph shows.
const char *plain_glyph_name(char glyph);

// The original text from this index on.
static inline const char *plain_source(const struct plain *plain, size_t at) {
    return plain->source + plain->offset[at];
}

// Whether the character is one of `set`. The terminating zero never is.
static inline bool char_in(char c, const char *set) {
    return c != '\0' && strchr(set, c) != NULL;
}

// Whether a normalised character stands for a Unicode chess piece.
static inline bool char_is_glyph(char c) {
    return c >= PLAIN_GLYPH && c < PLAIN_RULE;
}

// The number of characters in the span.
static inline size_t span_length(struct span span) {
    return span.to - span.from;
}
