// Lines from bytes, in every encoding and with every line end.
#include "formats/system/line_reader.h"
#include "puzzles/base/rng.h"
#include "tests/support/support.h"

// The lines, each followed by '|'. A flawed one is '!'.
static void lines_of(const void *bytes, size_t size, struct buffer *out) {
    struct error error;
    struct line_reader *reader = line_reader_from_memory(bytes, size, &error);
    struct line line;
    for (int pass = 0; pass < 2; pass++) {
        buffer_clear(out);
        line_reader_rewind(reader);
        for (uint32_t number = 1; line_reader_next(reader, &line); number++) {
            cr_assert(line.number == number && strlen(line.text) == line.length);
            buffer_add(out, line.flaw == LINE_SOUND ? line.text : "!");
            buffer_add_char(out, '|');
        }
    }
    cr_assert_eq(line_reader_offset(reader), size);
    line_reader_close(reader);
}

#define BYTES(literal) literal, sizeof(literal) - 1

Test(line_reader, encodings_and_line_ends) {
    static const struct {
        const char *bytes;
        size_t size;
        const char *lines;
    } ROWS[] = {
        {BYTES(""), ""},
        {BYTES("\n"), "|"},
        {BYTES("p\nq\r\nr\rs"), "p|q|r|s|"},
        {BYTES("p\r\r\n\n"), "p|||"},
        {BYTES("\xEF\xBB\xBFp\n\xEF\xBB\xBFq"), "p|q|"},
        {BYTES("\xE9t\xE9 \x93q\x94\n\xC3\xA9"), "été “q”|é|"},
        {BYTES("p\0q\nr"), "!|r|"},
        {BYTES("p\r\n\x1A"), "p||"},
        {BYTES("\xFF\xFEp\0\r\0\n\0\x5E\x26\x3D\xD8\x00\xDE"), "p|♞😀|"},
        {BYTES("\xFE\xFF\0p\0\n\0\xE9"), "p|é|"},
        {BYTES("\xFF\xFE\x3D\xD8p\0q"), "\uFFFDp\uFFFD|"},
    };
    struct buffer lines = {0};
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        lines_of(ROWS[i].bytes, ROWS[i].size, &lines);
        cr_expect_str_eq(buffer_string(&lines), ROWS[i].lines, "row %zu: %s", i, lines.bytes);
    }
    buffer_free(&lines);
}

// Long random texts, so that line ends and surrogate pairs fall across the reader's chunks.
Test(line_reader, lines_across_chunks) {
    static const char *const ENDS[] = {"\n", "\r\n", "\r"};
    static const size_t LENGTHS[] = {1, 2, 9, 30, 2047, LINE_MAX_BYTES, LINE_MAX_BYTES + 1, 200000};
    struct rng rng = {1};
    for (int round = 0; round < 12; round++) {
        const bool wide = round % 2;
        struct buffer bytes = {0};
        struct buffer expected = {0};
        struct buffer lines = {0};
        buffer_add(&bytes, wide ? "\xFF\xFE" : "");
        for (int line = 0; line < 3000; line++) {
            const size_t length = LENGTHS[line % 500 ? rng_below(&rng, 4) : 4 + rng_below(&rng, 4)];
            const bool fits = length <= LINE_MAX_BYTES;
            for (size_t at = 0; at < length; at++) {
                const bool pair = wide && at + 4 <= length && rng_below(&rng, 3) == 0;
                buffer_add_bytes(&bytes, pair ? "\x3D\xD8\x00\xDE" : "x\0", pair ? 4 : 1 + wide);
                buffer_add(&expected, !fits ? "" : pair ? "😀" : "x");
                at += pair ? 3 : 0;
            }
            buffer_add(&expected, fits ? "|" : "!|");
            for (const char *end = ENDS[rng_below(&rng, round < 2 ? 1 : 3)]; *end; end++) {
                buffer_add_bytes(&bytes, (char[]){*end, 0}, 1 + wide);
            }
        }
        lines_of(bytes.bytes, bytes.length, &lines);
        cr_assert(strcmp(buffer_string(&lines), buffer_string(&expected)) == 0, "round %d", round);
        buffer_free(&bytes);
        buffer_free(&expected);
        buffer_free(&lines);
    }
}

Test(line_reader, a_long_pipe_is_read_twice) {
    const struct run run = support_run(
        "{ echo puzzles:; yes -- '- {board: 2Q1/1B2/4/P1N1, note: %0200d}' | head -n 6000;"
        "  echo 'variant: ranger'; } | rexsolus convert - --to fen | grep -c ranger",
        7);
    cr_assert_str_eq(run.out, "6000\n", "%s", run.err);
}

Test(line_reader, other_kinds_of_file_get_their_remedy) {
    support_write_bytes("a", BYTES("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"));
    support_write_bytes("b", BYTES("\x1F\x8B\x08\0\0\0\0\0"));
    const struct run run = support_run("rexsolus convert a b");
    cr_assert_eq(run.status, 1);
    assert_holds(run.err, "a:1:1: error: this is a picture");
    assert_holds(run.err, "b:1:1: error: this is compressed");
}
