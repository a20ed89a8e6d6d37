// UTF-8, and keeping users' text as text in what we write it into.
#pragma once

#include "puzzles/text.h"

enum { UNICODE_REPLACEMENT = 0xFFFD };

// Reads the character at *at in a terminated string and steps past it. A bad byte reads as
// UNICODE_REPLACEMENT. At the end it returns 0 and stays.
uint32_t unicode_next(const char **at);

void unicode_add(struct text *out, uint32_t character);
bool unicode_is_valid(const char *bytes, size_t length);

// The column, counted in characters from 1, of `at` in `line`.
uint32_t unicode_column(const char *line, const char *at);

// Appends text on one line, with every control character spelt out so that no terminal obeys it.
void unicode_add_printable(struct text *out, const char *string);

// Appends a JSON string, with its quotes.
void unicode_add_json(struct text *out, const char *string);
