// Writes strings between double quotes.
#include "formats/escape.h"

#include "puzzles/base/utf8.h"

void escape_add_quoted(struct buffer *out, const char *string, bool keep_tabs) {
    buffer_add_char(out, '"');
    for (const char *at = string;;) {
        const char *run = at;
        while (*at >= ' ' && *at <= '~' && *at != '"' && *at != '\\') {
            at++;
        }
        buffer_add_bytes(out, run, (size_t)(at - run));
        if (*at == '\0') {
            break;
        }
        const uint32_t c = utf8_next(&at);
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
