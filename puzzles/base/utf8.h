// UTF-8, and keeping users' text as text in what we write it into.
#pragma once

#include "puzzles/base/buffer.h"

enum { UNICODE_REPLACEMENT = 0xFFFD };

// Reads the character at *at in a terminated string and steps past it. A bad byte reads as
// UNICODE_REPLACEMENT. At the end it returns 0 and stays.
uint32_t utf8_next(const char **at);

void utf8_add(struct buffer *out, uint32_t character);
bool utf8_is_valid(const char *bytes, size_t length);

// The column, counted in characters from 1, of `at` in `line`.
uint32_t utf8_column(const char *line, const char *at);

// Appends text on one line, with every control character spelt out so that no terminal obeys it.
void escape_add_printable(struct buffer *out, const char *string);

// Appends a JSON string, with its quotes.
void escape_add_json(struct buffer *out, const char *string);
