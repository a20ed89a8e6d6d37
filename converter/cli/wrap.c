// Fills each line with as many words as fit.
#include "converter/cli/wrap.h"

#include "formats/escape.h"
#include "puzzles/base/utf8.h"

const char *wrap_add_line(const char *words, size_t width, struct buffer *out) {
    const char *end = words + strcspn(words, " \n");
    while (*end == ' ') {
        const char *next = end + 1 + strcspn(end + 1, " \n");
        if (utf8_column(words, next) - 1 > width) {
            break;
        }
        end = next;
    }
    struct buffer line = {0};
    buffer_add_bytes(&line, words, (size_t)(end - words));
    escape_add_printable(out, buffer_string(&line));
    out->failed |= line.failed;
    buffer_free(&line);
    return *end ? end + 1 : end;
}

void wrap_add(const char *words, size_t column, size_t indent, struct buffer *out) {
    for (; *words; column = indent) {
        words = wrap_add_line(words, WRAP_COLUMNS - column, out);
        buffer_format(out, "\n%*s", *words ? (int)indent : 0, "");
    }
}
