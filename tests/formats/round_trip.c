// Conversion among YAML, FEN and the pack loses nothing.
#include "tests/fuzz/round_trip.h"
#include "formats/escape.h"
#include "formats/system/platform.h"
#include "puzzles/base/rng.h"
#include "tests/formats/reading.h"

static const char *const AWKWARD[] = {
    "a",      "b c",    " ",      "\n",       "\r",   "\t",      "\"",    "\\",      "'",
    ";",      ": ",     " #",     "-",        ",",    "[a]",     "{",     "no",      "007",
    "0",      "12",     "999",    "1.5",      "null", "é♞😀",     "\x1B",  "\x7F",    "\xC2\x85",
    "\u2028", "\uFEFF", "\u00A0", "\u201C",   "Id",   "board",   "Level", "opcode-", "CapturesLeft",
    "Yaml1",  "moves",  "hints",  "solution", "<<",   "puzzles", "---",   "a1xb1",   "4/4/4/K3",
};

static void add_string(struct rng *rng, const char *end, struct buffer *out) {
    struct buffer string = {0};
    for (uint32_t parts = rng_below(rng, 2) ? 1 : rng_below(rng, 5); parts > 0; parts--) {
        buffer_add(&string, AWKWARD[rng_below(rng, LENGTH(AWKWARD))]);
    }
    buffer_add(&string, end);
    escape_add_quoted(out, buffer_string(&string), false);
    buffer_free(&string);
}

static void add_value(struct rng *rng, int depth, struct buffer *out) {
    static const char *const PLAIN[] = {"3", "no", "007", "~", "2026-01-01", "1e3", "true", "x y"};
    const uint32_t type = rng_below(rng, depth < 3 ? 6 : 4);
    if (type < 3) {
        add_string(rng, "", out);
        return;
    }
    if (type == 3) {
        buffer_add(out, PLAIN[rng_below(rng, LENGTH(PLAIN))]);
        return;
    }
    buffer_add(out, type == 4 ? "[" : "{");
    for (uint32_t i = rng_below(rng, 3); i > 0; i--) {
        if (type == 5) {
            add_string(rng, i == 1 ? "" : "!", out);
            buffer_add(out, ": ");
        }
        add_value(rng, depth + 1, out);
        buffer_add(out, ", ");
    }
    buffer_add(out, type == 4 ? "]" : "}");
}

// A position of any size, with walls, and with targets that pieces may stand on.
static void add_position(struct rng *rng, struct buffer *out) {
    const bool threat = rng_below(rng, 2);
    struct board board = {.files = 1 + rng_below(rng, 12), .ranks = 1 + rng_below(rng, 10)};
    struct buffer numbers = {0};
    square_id pieces[SQUARE_COUNT];
    uint32_t count = 0;
    for (struct squares rest = board_floor(&board); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const char cell = (char)(count == 0 || rng_below(rng, 4) == 0
                                     ? "KQNPXObx*"[rng_below(rng, count == 0 ? 8 : 9)]
                                     : CELL_EMPTY);
        board_put(&board, square, cell);
        pieces[count] = square;
        count += char_is_letter(cell);
        if (rng_below(rng, cell ? 40 : 5) == 0 && (threat ? cell != '*' : char_is_letter(cell))) {
            buffer_format(&numbers, "%s=%d ", square_name(square),
                          (int)rng_below(rng, threat ? 25 : 3) - (threat ? 12 : 0));
        }
    }
    buffer_format(out, "variant: %s, %s: \"%s\", board: \"", threat ? "any-threat" : "any-capture",
                  threat ? "targets" : "captures-left", buffer_string(&numbers));
    board_write_fen(&board, out);
    buffer_add(out, "\", solution: \"");
    for (; count > 1 && !threat; count--) {
        buffer_format(out, "%sx%s%s", square_name(pieces[count - 1]),
                      square_name(pieces[rng_below(rng, count - 1)]), count > 2 ? " " : "");
    }
    if (threat) {
        board_write_fen(&board, out);
    }
    buffer_add(out, "\"");
    buffer_free(&numbers);
}

Test(round_trip, random_puzzles_with_awkward_text) {
    struct rng rng = {1};
    uint64_t delivered = 0;
    for (int round = 0; round < 60; round++) {
        struct buffer yaml = {0};
        add_string(&rng, "", &yaml);
        buffer_add(&yaml, ": ");
        add_value(&rng, 0, &yaml);
        buffer_add(&yaml,
                   "\nvariants:\n"
                   "  base: {extends: solo, board: any, pieces: {X: W, O: F}}\n"
                   "  any-capture: {extends: base, survivor: none}\n"
                   "  any-threat: {kind: threat, stand-on-targets: true, pieces: {X: W, O: F}}\n"
                   "Puzzles:\n");
        for (int puzzle = 0; puzzle < 30; puzzle++) {
            buffer_add(&yaml, "- {id: ");
            add_string(&rng, puzzle % 2 ? "" : "98", &yaml);
            for (uint32_t field = rng_below(&rng, 4); field > 0; field--) {
                buffer_add(&yaml, ", ");
                add_string(&rng, "", &yaml);
                buffer_add(&yaml, ": ");
                add_value(&rng, 0, &yaml);
            }
            buffer_add(&yaml, ", ");
            add_position(&rng, &yaml);
            buffer_add(&yaml, "}\n");
        }
        delivered += round_trip(format_named("yaml"), yaml.bytes, yaml.length);
        buffer_free(&yaml);
    }
    // The rest have a key twice, or the like.
    cr_assert(delivered > 1400, "only %d puzzles were sound", (int)delivered);
}

// More shapes and texts than a block keeps a list of, and numbers that go every way.
Test(round_trip, many_keys_and_numbers) {
    static const char *const IDS[] = {"0",
                                      "00",
                                      "009",
                                      "010",
                                      "9",
                                      "10",
                                      "5",
                                      "a5",
                                      "a4",
                                      "999999999999999999",
                                      "1000000000000000000",
                                      "0"};
    struct buffer fen = {0};
    for (int i = 0; i < 1000; i++) {
        buffer_format(&fen, BOARD " id %s; k%d v%dv; j%d w%dw; n %d; m v%dv\n",
                      IDS[i % LENGTH(IDS)], i, i, i % 20, i, i * 7919 % 1000, i % 900);
    }
    cr_assert_eq(round_trip(format_named("fen"), fen.bytes, fen.length), 1000);
    buffer_free(&fen);
}

Test(round_trip, text_longer_than_a_line) {
    struct buffer yaml = {0};
    buffer_add(&yaml, "board: " BOARD "\nnote: |\n");
    for (int i = 0; i < 9000; i++) {
        buffer_add(&yaml, "  \"a\"   \\é\n");
    }
    buffer_add(&yaml, "list:\n");
    for (int i = 0; i < 9000; i++) {
        buffer_add(&yaml, "- {\"a, b\": \"\\e \"}\n");
    }
    cr_assert_eq(round_trip(format_named("yaml"), yaml.bytes, yaml.length), 1);
    support_write("long.yaml", buffer_string(&yaml));
    cr_assert_eq(support_run("rexsolus convert long.yaml -o b.rxp").status, 0);
    const struct run run = support_run("rexsolus convert long.yaml -o long.fen");
    cr_assert(run.status == 1 && !support_read("long.fen", NULL));
    assert_holds(run.err, "limit of 64 KiB");
    buffer_free(&yaml);
}

Test(round_trip, definitions_travel_with_their_parents) {
    const struct variant *shipped = support_variants()->items[support_variants()->count - 1];
    support_write("rules.yaml", "variants:\n  child: {extends: parent, capture-limit: 1}\n"
                                "  parent: {extends: ranger, pieces: {C: C}}\n"
                                "  unused: {extends: solo}\n");
    const struct run run = support_run(
        "printf '%%s\\n' '#rexsolus variants: {spare: {extends: %s}}' 'CK/2 w - - Variant child' |"
        "rexsolus convert - --variants rules.yaml -o a.rxp && rexsolus convert a.rxp -o b.fen &&"
        "rexsolus convert b.fen",
        shipped->name);
    cr_assert_eq(run.status, 0, "%s", run.err);
    char carried[100];
    snprintf(carried, sizeof carried, "\n  %s:\n", shipped->name);
    assert_holds(run.out, carried);
    assert_holds(run.out, "\n  parent:\n");
    assert_holds(run.out, "\n  spare:\n");
    assert_lacks(run.out, "unused");
}

Test(round_trip, several_inputs) {
    support_write("a.yaml", "title: First\nvariant: ranger\npuzzles: [" BOARD "]");
    support_write("b.fen", "#rexsolus title: Second\n#rexsolus author: Ada\n" BOARD);
    struct run run = support_run("rexsolus convert a.yaml b.fen --to fen");
    cr_assert_str_eq(run.out, "#rexsolus title: First\n#rexsolus author: Ada\n" BOARD
                              " w - - id \"1\"; Variant \"ranger\";\n" BOARD
                              " w - - id \"2\"; Variant \"solitaire\";\n");
    support_write("c.fen", "#rexsolus variants: {v: {extends: solitaire}}\n" BOARD);
    support_write("d.fen", "#rexsolus variants: {v: {extends: ranger}}\n" BOARD);
    cr_assert_eq(support_run("rexsolus convert c.fen c.fen").status, 0);
    run = support_run("rexsolus convert c.fen d.fen");
    cr_assert(run.status == 1 && !*run.out);
    assert_holds(run.err, "d.fen:1:");
}

Test(round_trip, the_fuzzers_inputs) {
    struct arena arena = {0};
    struct buffer path = {0};
    uint64_t delivered = 0;
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        buffer_clear(&path);
        buffer_format(&path, SOURCE_FOLDER "/tests/fuzz/corpus/%s", FORMATS[i]->name);
        const size_t folder_length = path.length;
        char **names = NULL;
        size_t count = 0;
        platform_list(buffer_string(&path), &arena, &names, &count);
        for (size_t k = 0; k < count; k++) {
            path.length = folder_length;
            buffer_format(&path, "/%s", names[k]);
            size_t size;
            const char *bytes = support_read(buffer_string(&path), &size);
            delivered += fuzz_reader(FORMATS[i], (const uint8_t *)bytes, size);
        }
    }
    cr_assert(delivered >= 20);
    buffer_free(&path);
    arena_free(&arena);
}
