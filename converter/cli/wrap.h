// Breaks text at its spaces, to fit a terminal. Control characters are spelt out.
#pragma once

#include "puzzles/base/buffer.h"

enum { WRAP_COLUMNS = 79 };

// Appends as many words as fit in `width` columns, and at least one. Returns the rest.
const char *wrap_add_line(const char *words, size_t width, struct buffer *out);

// Appends all the words, and ends each line. The first starts at `column`, and the others are
// indented by `indent`.
void wrap_add(const char *words, size_t column, size_t indent, struct buffer *out);
