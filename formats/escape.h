// Strings between double quotes, escaped in the way that YAML, JSON and extended FEN share.
#pragma once

#include "puzzles/base/buffer.h"

// Controls, and the characters that some readers take for a line end or refuse.
static inline bool escape_is_needed(uint32_t c) {
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || c == 0x2028 || c == 0x2029 || c == 0xFEFF ||
           c == 0xFFFE || c == 0xFFFF;
}

// Appends the string with its quotes, on one line.
void escape_add_quoted(struct buffer *out, const char *string, bool keep_tabs);
