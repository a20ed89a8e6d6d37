// Rewrites comments, fences, JSON Lines and pairs of escapes for libyaml.
#include "formats/json/as_yaml.h"

#include "formats/probe.h"
#include "puzzles/base/utf8.h"

#include <stdlib.h>

enum { MAX_BYTES = 16 << 20, ESCAPE_LENGTH = sizeof "\\uD83D" - 1 };

// The value of the escape \uXXXX at `at`, or 0.
static uint32_t escape_value(const char *at) {
    char digits[5] = "";
    if (strncmp(at, "\\u", 2) == 0 && strspn(at + 2, "0123456789abcdefABCDEF") >= 4) {
        memcpy(digits, at + 2, 4);
    }
    return (uint32_t)strtoul(digits, NULL, 16);
}

// JSON writes a character such as an emoji as two escapes, neither of which YAML allows.
static void add_line(struct buffer *copy, const char *at) {
    while (*at) {
        const uint32_t high = *at == '\\' ? escape_value(at) - 0xD800 : UINT32_MAX;
        const uint32_t low = high < 0x400 ? escape_value(at + ESCAPE_LENGTH) - 0xDC00 : UINT32_MAX;
        if (low < 0x400) {
            utf8_add(copy, 0x10000 + (high << 10) + low);
            at += 2 * ESCAPE_LENGTH;
        } else {
            const size_t length = *at == '\\' && at[1] ? 2 : 1;
            buffer_add_bytes(copy, at, length);
            at += length;
        }
    }
    buffer_add_char(copy, '\n');
}

struct line_reader *json_as_yaml(struct line_reader *reader, struct buffer *copy) {
    bool after_object = false;
    bool in_list = false;
    line_reader_rewind(reader);
    for (struct line line; line_reader_next(reader, &line);) {
        if (line.flaw != LINE_SOUND || copy->length > MAX_BYTES) {
            return NULL;
        }
        const char *text = probe_is_comment_or_fence(line.text) ? "" : line.text;
        in_list |= !after_object && *ascii_skip_space(text) == '[';
        buffer_add(copy, after_object && !in_list && *text == '{' ? "--- " : "");
        add_line(copy, text);
        after_object = *text ? text[line.length - 1] == '}' : after_object;
    }
    struct error error;
    return copy->failed ? NULL : line_reader_from_memory(copy->bytes, copy->length, &error);
}
