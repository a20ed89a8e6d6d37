// Escapes users' text so that it stays text in a terminal, a quoted string, JSON, XML or HTML.
#pragma once

#include "puzzles/square.h"

// Whether a quoted string must escape the character: it is a control, or one that some readers
// take for a line end or refuse.
static inline bool escape_is_needed(uint32_t c) {
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || c == 0x2028 || c == 0x2029 || c == 0xFEFF ||
           c == 0xFFFE || c == 0xFFFF;
}

// Appends a string for a puzzle file, with its quotes, on one line. YAML, JSON and extended FEN
// all read it.
void escape_add_quoted(struct buffer *out, const char *string, bool keep_tabs);

// Appends a JSON string for a report, with its quotes. It is also safe to show in a terminal.
void escape_add_json(struct buffer *out, const char *string);

// Appends a comma, a JSON key, and the squares' names as its list.
void escape_add_json_squares(struct buffer *out, const char *key, struct squares set);

// Appends text on one line, with every control character spelt out so that no terminal obeys it.
void escape_add_printable(struct buffer *out, const char *string);

// Appends text for an element or a double-quoted attribute of XML or HTML. Line feeds stay; other
// controls, which XML cannot hold even when escaped, are spelt out.
void escape_add_xml(struct buffer *out, const char *string);
