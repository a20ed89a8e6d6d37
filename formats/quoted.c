// Writes strings between double quotes.
#include "formats/quoted.h"

#include "formats/unicode.h"

void quoted_add(struct text *out, const char *string, bool keep_tabs) {
    text_add_char(out, '"');
    for (const char *at = string;;) {
        const char *run = at;
        while (*at >= ' ' && *at <= '~' && *at != '"' && *at != '\\') {
            at++;
        }
        text_add_bytes(out, run, (size_t)(at - run));
        if (*at == '\0') {
            break;
        }
        const uint32_t c = unicode_next(&at);
        if (c == '"' || c == '\\') {
            text_add(out, c == '"' ? "\\\"" : "\\\\");
        } else if (c == '\n' || c == '\r') {
            text_add(out, c == '\n' ? "\\n" : "\\r");
        } else if (c == '\t') {
            text_add(out, keep_tabs ? "\t" : "\\t");
        } else if (quoted_needs_escape(c)) {
            text_format(out, "\\u%04X", (unsigned)c);
        } else {
            unicode_add(out, c);
        }
    }
    text_add_char(out, '"');
}
