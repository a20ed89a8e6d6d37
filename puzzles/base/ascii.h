// Classifies ASCII characters, compares strings and parses numbers, the same in every locale.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A set for strspn.
#define ASCII_LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

// Whether it is one of 0 to 9.
static inline bool char_is_digit(char c) {
    return c >= '0' && c <= '9';
}

// Whether it is one of A to Z.
static inline bool char_is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

// Whether it is one of a to z.
static inline bool char_is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

// Whether it is an ASCII letter.
static inline bool char_is_letter(char c) {
    return char_is_upper(c) || char_is_lower(c);
}

// Whether it is a space, a tab or a line end.
static inline bool char_is_space(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

// The upper case of an ASCII letter; any other character as it is.
static inline char char_upper(char c) {
    return (char)(char_is_lower(c) ? c - 'a' + 'A' : c);
}

// The lower case of an ASCII letter; any other character as it is.
static inline char char_lower(char c) {
    return (char)(char_is_upper(c) ? c - 'A' + 'a' : c);
}

// The first character from `at` on that is not white space.
static inline const char *ascii_skip_space(const char *at) {
    while (char_is_space(*at)) {
        at++;
    }
    return at;
}

// Whether two strings are equal, ignoring ASCII case.
bool ascii_equal(const char *a, const char *b);

// What follows `prefix` (in any case) at the start of `string`, or NULL.
const char *ascii_after(const char *string, const char *prefix);

// Whether the `length` characters at `word` are, in any case, one of `words`, which spaces part.
bool ascii_is_among(const char *word, size_t length, const char *words);

// Reads a whole string as a decimal number from `least` to `most`. False if it is not one.
bool ascii_number(const char *string, int64_t least, int64_t most, int64_t *number);
