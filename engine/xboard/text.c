// Folds, cuts and disarms text on its way to XBoard.
#include "engine/xboard/text.h"

#include "formats/system/platform.h"
#include "puzzles/base/ascii.h"
#include "puzzles/base/utf8.h"

// XBoard copies lines into buffers of 512 bytes.
enum { POP_UP_MAX = 440, THINKING_MAX = 160, ENGINE_OUTPUT_MAX = 2000 };
enum { POP_UP_WIDTH = 60, ENGINE_OUTPUT_WIDTH = 54 };

// Appends at most about `max` bytes, without control characters. Lines are broken at `width`, or
// joined if that is 0.
static void add_folded(struct buffer *out, const char *words, size_t max, size_t width) {
    const size_t end = out->length + max;
    size_t column = 0;
    for (uint32_t character = 0; (character = utf8_next(&words)) != 0; column++) {
        if (out->length > end) {
            buffer_add(out, "...");
            return;
        }
        const bool blank = character <= ' ' || (character >= 0x7F && character <= 0x9F);
        if (!*words && blank) {
            return;
        }
        if (width > 0 && (character == '\n' || (blank && column + strcspn(words, " \n") > width))) {
            buffer_add_char(out, '\n');
            column = 0;
        } else {
            utf8_add(out, blank ? ' ' : character);
        }
    }
}

static void end_line(struct text_output output, size_t start) {
    if (output.desktop) {
        platform_encode_for_desktop(output.buffer, start);
    }
    buffer_add_char(output.buffer, '\n');
}

void text_write_pop_up(const char *command, const char *message, struct text_output output) {
    struct buffer *out = output.buffer;
    const size_t start = out->length;
    struct buffer folded = {0};
    add_folded(&folded, message, POP_UP_MAX, POP_UP_WIDTH);
    const char *at = buffer_string(&folded);
    // After two backslashes, XBoard expands escapes.
    const bool escaped = strchr(at, '\n') || *at == '\\';
    buffer_format(out, "%s %s", command, escaped ? "\\\\" : "");
    for (const size_t end = out->length + POP_UP_MAX + 2 * POP_UP_MAX / POP_UP_WIDTH;
         *at && (out->length < end || (*at & 0xC0) == 0x80); at++) {
        buffer_add(out, escaped && (*at == '\n' || *at == '\\') ? "\\" : "");
        buffer_add_char(out, (char)(*at == '\n' ? 'n' : *at));
    }
    end_line(output, start);
    buffer_free(&folded);
}

// XBoard takes a line for an error or a result if certain phrases stand anywhere in it, so no-break
// spaces join the words, and a soft hyphen splits "Draw" and "draw".
void text_write_thinking(int depth, const char *words, struct text_output output) {
    struct buffer *out = output.buffer;
    const size_t start = out->length;
    struct buffer line = {0};
    add_folded(&line, words, THINKING_MAX, 0);
    buffer_format(out, "%d 0 0 0 ", depth);
    for (const char *at = buffer_string(&line); *at; at++) {
        if (*at == ' ') {
            buffer_add(out, "\u00A0");
        } else {
            buffer_add_char(out, *at);
        }
        if (char_lower(*at) == 'd' && ascii_after(at + 1, "raw")) {
            buffer_add(out, "\u00AD");
        }
    }
    end_line(output, start);
    buffer_free(&line);
}

// Each line goes above those before it, so the last is sent first.
void text_write_engine_output(const char *message, struct text_output output) {
    struct buffer folded = {0};
    add_folded(&folded, message, ENGINE_OUTPUT_MAX, ENGINE_OUTPUT_WIDTH);
    for (int depth = 0; folded.length > 0; depth = 1) {
        const char *lines = buffer_string(&folded);
        const char *last_break = strrchr(lines, '\n');
        const char *line = last_break ? last_break + 1 : lines;
        text_write_thinking(depth, *line ? line : "\u00A0", output);
        folded.length = last_break ? (size_t)(last_break - lines) : 0;
    }
    buffer_free(&folded);
}
