// Reads, writes and validates UTF-8.
#pragma once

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
