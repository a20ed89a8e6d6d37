// Reads, writes and validates UTF-8.
#pragma once

#include "puzzles/base/ascii.h"
#include "puzzles/base/buffer.h"

enum { UNICODE_REPLACEMENT = 0xFFFD };

// Reads the character at *at in a terminated string and steps past it. A bad byte reads as
// UNICODE_REPLACEMENT. At the end it returns 0 and stays.
uint32_t utf8_next(const char **at);

// Appends one character.
void utf8_add(struct buffer *out, uint32_t character);

// Whether the bytes are all well-formed UTF-8.
bool utf8_is_valid(const char *bytes, size_t length);

// The column, counted in characters from 1, of `at` in `line`.
uint32_t utf8_column(const char *line, const char *at);

// Whether a no-break space starts at `at`. Text copied from a web page has them for plain ones.
static inline bool utf8_is_no_break_space(const char *at) {
    return at[0] == '\xC2' && at[1] == '\xA0';
}

// The bytes of the white space or no-break space at `at`, or 0.
static inline size_t utf8_space_length(const char *at) {
    return char_is_space(*at) ? 1 : utf8_is_no_break_space(at) ? 2 : 0;
}

// The same for the last character of a text of `length` bytes.
static inline size_t utf8_last_space_length(const char *text, size_t length) {
    if (length > 1 && utf8_is_no_break_space(text + length - 2)) {
        return 2;
    }
    return length > 0 && char_is_space(text[length - 1]);
}

// Steps past white space and no-break spaces.
static inline const char *utf8_skip_space(const char *at) {
    while (utf8_space_length(at)) {
        at += utf8_space_length(at);
    }
    return at;
}
