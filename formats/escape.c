// Escapes users' text for terminals, quoted strings, JSON and XML.
#include "formats/escape.h"

#include "puzzles/base/utf8.h"

// Controls, line separators, and the marks that reorder the text around them.
static bool terminal_obeys(uint32_t c) {
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

// Appends the leading ASCII that neither a terminal nor a quoted string needs escaped. Steps past
// the character after it and returns that, or 0 at the end.
static inline uint32_t next_special(struct buffer *out, const char **string) {
    const char *at = *string;
    while (*at >= ' ' && *at <= '~' && *at != '"' && *at != '\\') {
        at++;
    }
    buffer_add_bytes(out, *string, (size_t)(at - *string));
    *string = at;
    return *at ? utf8_next(string) : 0;
}

void escape_add_quoted(struct buffer *out, const char *string, bool keep_tabs) {
    buffer_add_char(out, '"');
    for (uint32_t c; (c = next_special(out, &string)) != 0;) {
        if (c == '"' || c == '\\') {
            buffer_add(out, c == '"' ? "\\\"" : "\\\\");
        } else if (c == '\n' || c == '\r') {
            buffer_add(out, c == '\n' ? "\\n" : "\\r");
        } else if (c == '\t') {
            buffer_add(out, keep_tabs ? "\t" : "\\t");
        } else if (escape_is_needed(c)) {
            buffer_format(out, "\\u%04X", (unsigned)c);
        } else {
            utf8_add(out, c);
        }
    }
    buffer_add_char(out, '"');
}

void escape_add_json(struct buffer *out, const char *string) {
    buffer_add_char(out, '"');
    for (uint32_t c; (c = next_special(out, &string)) != 0;) {
        if (c == '"' || c == '\\' || c == '\n') {
            buffer_add_char(out, '\\');
            buffer_add_char(out, (char)(c == '\n' ? 'n' : c));
        } else if (terminal_obeys(c)) {
            buffer_format(out, "\\u%04x", (unsigned)c);
        } else {
            utf8_add(out, c);
        }
    }
    buffer_add_char(out, '"');
}

void escape_add_json_squares(struct buffer *out, const char *key, struct squares set) {
    buffer_format(out, ",\"%s\":[", key);
    while (squares_any(set)) {
        buffer_add_char(out, '"');
        square_write(squares_pop(&set), out);
        buffer_add(out, squares_any(set) ? "\"," : "\"");
    }
    buffer_add_char(out, ']');
}

void escape_add_printable(struct buffer *out, const char *string) {
    for (uint32_t c; (c = next_special(out, &string)) != 0;) {
        if (c == '\n' || c == '\t') {
            buffer_add(out, c == '\n' ? "\\n" : "\\t");
        } else if (terminal_obeys(c)) {
            buffer_format(out, c < 0x100 ? "\\x%02x" : "\\u%04x", (unsigned)c);
        } else {
            utf8_add(out, c);
        }
    }
}

void escape_add_xml(struct buffer *out, const char *string) {
    static const char *const ENTITIES[] = {
        ['"'] = "&quot;", ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;"};
    for (uint32_t c; (c = utf8_next(&string)) != 0;) {
        if (c < LENGTH(ENTITIES) && ENTITIES[c]) {
            buffer_add(out, ENTITIES[c]);
        } else if ((c < ' ' && c != '\n') || (c >= 0x7F && c <= 0x9F)) {
            buffer_format(out, "\\x%02x", (unsigned)c);
        } else {
            utf8_add(out, c == 0xFFFE || c == 0xFFFF ? UNICODE_REPLACEMENT : c);
        }
    }
}
