// What we write as CSV, PGN, JSON and plain text reads back, whatever people have put in it.
#include "config.h"
#include "formats/input.h"
#include "formats/shipped.h"
#include "formats/writer.h"
#include "formats/yaml/scalars.h"
#include "tests/formats/detecting.h"

static const char *const WRITTEN[] = {
    "csv",
    "pgn",
    "text",
#if HAVE_JSON
    "json",
#endif
};

// Text that means something to one of the formats, or to a spreadsheet.
static const char *const PHRASES[] = {
    "",
    " ",
    "=1+1",
    "-",
    "@x",
    "'",
    "\"",
    "\\",
    ",",
    ";",
    "|",
    "\t",
    "\n",
    "\r",
    "\33[2J",
    "\u00A0",
    "\uFEFF",
    "\uFFFE",
    "é😀",
    "{a: b}",
    "a,,",
    "[1]",
    "]",
    "}",
    "007",
    "12",
    "true",
    "?",
    "*",
    "**",
    "# x",
    ": ",
    "Expert",
    "Puzzle 3",
    "Pa1 Nc1",
    ONE,
    ". . Q .",
    "fen",
    "board",
    "puzzles:",
    "algebraic:",
    "\"puzzleNumbers\"",
    "[FEN \"x\"]",
    "c4xb3",
    "$*+q+%",
    "standard",
    "\u2003",
    "…",
};

static const char *const KEY_NAMES[] = {"level", "solution", "hints", "title",  "note",   "source",
                                        "Event", "Result",   "SetUp", "fen",    "more",   "name",
                                        "no",    "a b",      "=x",    "answer", "Setter", "setter"};

static void add_phrase(struct rng *rng, struct buffer *out) {
    struct buffer phrase = {0};
    for (uint32_t count = 1 + rng_below(rng, 3); count > 0; count--) {
        buffer_add(&phrase, PHRASES[rng_below(rng, LENGTH(PHRASES))]);
    }
    yaml_add_scalar(out, buffer_string(&phrase));
    buffer_free(&phrase);
}

static void random_pack(struct rng *rng, struct buffer *out) {
    static const char *const BOARDS[] = {
        "board: K3/4/4/3N",
        "variant: ranger, board: K/N/1/Q",
        "variant: ranger, board: \"K1N*\"",
        "variant: ranger, board: \"***/K2/***\"",
        "variant: solo, board: 8/8/8/8/3R4/8/3K4/8, captures-left: {d4: 0}",
        "board: 8/8/8/8/8/8/8/Kn6, targets: {g8: 1, h8: -12}",
    };
    buffer_add(out, "puzzles:\n");
    for (int i = 0; i < 3; i++) {
        buffer_format(out, "- {%s, id: ", BOARDS[rng_below(rng, LENGTH(BOARDS))]);
        const size_t start = out->length;
        do {
            out->length = start;
            add_phrase(rng, out);
        } while (strchr(buffer_string(out) + start, '\\')); // Control characters are refused.
        for (size_t key = 0; key < LENGTH(KEY_NAMES); key++) {
            if (rng_below(rng, 6) == 0) {
                const bool nested = rng_below(rng, 6) == 0;
                buffer_format(out, ", \"%s\": %s", KEY_NAMES[key], nested ? "{x: [1, " : "");
                add_phrase(rng, out);
                buffer_add(out, nested ? "]}" : "");
            }
        }
        buffer_add(out, "}\n");
    }
}

struct pass {
    struct writer *writer; // NULL when reading back.
    struct arena arena;
    struct puzzle puzzles[3];
    size_t count;
    bool same;
    struct buffer messages;
};

static bool same_fields(const struct fields *a, const struct fields *b) {
    bool same = a->count == b->count;
    for (size_t i = 0; i < a->count && same; i++) {
        const struct field *other = fields_find(b, a->items[i].key);
        same = other && other->nested == a->items[i].nested &&
               strcmp(other->value, a->items[i].value) == 0;
    }
    return same;
}

static bool take_puzzle(void *context, const struct puzzle *puzzle) {
    struct pass *pass = context;
    struct puzzle *kept = &pass->puzzles[pass->count++ % LENGTH(pass->puzzles)];
    if (pass->writer) {
        return puzzle_copy(&pass->arena, kept, puzzle) && writer_add(pass->writer, puzzle);
    }
    pass->same &= strcmp(kept->id, puzzle->id) == 0 &&
                  same_fields(&kept->fields, &puzzle->fields) &&
                  position_equal(&kept->position, &puzzle->position);
    return true;
}

static void take_diagnostic(void *context, const struct diagnostic *diagnostic) {
    diagnostic_write(diagnostic, &((struct pass *)context)->messages);
}

static void go_there_and_back(const char *format, const char *yaml) {
    struct pass pass = {.same = true};
    const struct loader fresh = {.variants = support_variants(),
                                 .on_puzzle = take_puzzle,
                                 .on_diagnostic = take_diagnostic,
                                 .context = &pass};
    struct loader loader = fresh;
    pass.writer = writer_open(format_named(format), "written", take_diagnostic, &pass);
    input_read_memory(&loader, "pack.yaml", yaml, strlen(yaml));
    pass.same = writer_finish(pass.writer, &loader.header, loader.variants);
    writer_close(pass.writer);
    pass.writer = NULL;
    loader_free(&loader);
    loader = fresh;
    input_read(&loader, "written");
    if (!pass.same || pass.count != 6 || pass.messages.length > 0 || loader.header.count > 0) {
        cr_expect_fail("%s\n%s%s", yaml, support_read("written", NULL),
                       buffer_string(&pass.messages));
    }
    loader_free(&loader);
    arena_free(&pass.arena);
    buffer_free(&pass.messages);
}

Test(writers, any_text_reads_back) {
    support_write("written", "");
    struct rng rng = {5};
    struct buffer yaml = {0};
    for (int i = 0; i < support_samples(400); i++) {
        buffer_clear(&yaml);
        random_pack(&rng, &yaml);
        go_there_and_back(WRITTEN[i % LENGTH(WRITTEN)], buffer_string(&yaml));
    }
    buffer_free(&yaml);
}

// Whether all that a format writes is meant to be read back by this build.
static bool reads_back(const struct format *format) {
    return format->read && format->write_puzzle && (HAVE_JSON || format != format_named("json"));
}

// A pack of one board of any size, perhaps with a header, walls, targets or Black to move.
static void random_shape(struct rng *rng, struct buffer *out) {
    static const char *const HEADER[] = {"title", "author", "note", "edition"};
    static const char *const KINDS[][2] = {
        {"ranger", "KQRBNP*"}, {"turns", "KQRrbn*"}, {"threats", "KRNPqp*"}};
    for (size_t i = 0; i < LENGTH(HEADER); i++) {
        if (rng_below(rng, 3) == 0) {
            buffer_format(out, "%s: ", HEADER[i]);
            add_phrase(rng, out);
            buffer_add_char(out, '\n');
        }
    }
    const uint32_t kind = rng_below(rng, LENGTH(KINDS));
    const uint32_t widest = rng_below(rng, 2) ? 4 : 12;
    struct board board = {.files = 1 + rng_below(rng, widest),
                          .ranks = 1 + rng_below(rng, widest < 10 ? widest : 10)};
    board_put(&board, square_at(0, 0), 'R');
    struct buffer targets = {0};
    for (struct squares rest = board_empty(&board); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const uint32_t choice = rng_below(rng, 24);
        if (choice < 7) {
            board_put(&board, square, KINDS[kind][1][choice]);
        } else if (choice < 10 && kind == 2) {
            buffer_format(&targets, "%s=%d ", square_name(square), (int)rng_below(rng, 14) - 2);
        }
    }
    buffer_add(out, kind == 1   ? "variants: {turns: {extends: melee, board: any}}\n"
                    : kind == 2 ? "variants: {threats: {kind: threat}}\n"
                                : "");
    buffer_format(out, "puzzles:\n- {variant: %s, targets: \"%s\", %sboard: \"", KINDS[kind][0],
                  buffer_string(&targets),
                  kind == 1 && rng_below(rng, 2) ? "to-move: black, " : "");
    board_write_fen(&board, out);
    buffer_add(out, "\"}\n");
    buffer_free(&targets);
}

static bool keep_puzzle(void *context, const struct puzzle *puzzle) {
    struct pass *pass = context;
    if (pass->writer) {
        writer_add(pass->writer, puzzle);
    }
    return puzzle_copy(&pass->arena, &pass->puzzles[pass->count++ > 0], puzzle);
}

// Returns whether the format took the pack. One that warns may leave the header out.
static bool check_shape(const struct format *format, const char *yaml) {
    struct pass pass = {0};
    struct variant_set variants = {0};
    cr_assert(shipped_variants(&variants));
    struct loader first = {.variants = &variants,
                           .on_puzzle = keep_puzzle,
                           .on_diagnostic = take_diagnostic,
                           .context = &pass};
    struct loader second = first;
    pass.writer = writer_open(format, "written", take_diagnostic, &pass);
    input_read_memory(&first, "pack.yaml", yaml, strlen(yaml));
    cr_assert_eq(pass.count, 1, "%s%s", yaml, buffer_string(&pass.messages));
    const bool taken = pass.writer && writer_finish(pass.writer, &first.header, &variants);
    const bool warned = pass.messages.length > 0;
    writer_close(pass.writer);
    pass.writer = NULL;
    if (taken) {
        input_read(&second, "written");
        cr_expect(second.errors == 0 && pass.count == 2 &&
                      position_equal(&pass.puzzles[0].position, &pass.puzzles[1].position) &&
                      same_fields(&pass.puzzles[0].fields, &pass.puzzles[1].fields) &&
                      (warned || same_fields(&first.header, &second.header)),
                  "%s:\n%s\n%.2000s%s", format->name, yaml, support_read("written", NULL),
                  buffer_string(&pass.messages));
    }
    loader_free(&first);
    loader_free(&second);
    variant_set_free(&variants);
    arena_free(&pass.arena);
    buffer_free(&pass.messages);
    return taken;
}

Test(writers, any_shape_that_is_taken_reads_back) {
    support_write("written", "");
    struct rng rng = {7};
    struct buffer yaml = {0};
    size_t taken = 0;
    const size_t rounds = support_samples(100);
    for (size_t i = 0; i < rounds * FORMAT_COUNT; i++) {
        buffer_clear(&yaml);
        random_shape(&rng, &yaml);
        const struct format *format = FORMATS[i % FORMAT_COUNT];
        taken += reads_back(format) && check_shape(format, buffer_string(&yaml));
    }
    cr_assert_geq(taken, rounds * 59 / 10);
    buffer_free(&yaml);
}

Test(writers, many_variants_read_back_or_are_refused) {
    support_run("seq 1100 | sed 's|.*|#rexsolus variants: {v&: {extends: solitaire}}|' >many.fen; "
                "echo '" ONE " w - - Variant v1100' >>many.fen");
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (reads_back(FORMATS[i]) && FORMATS[i] != format_named("csv")) {
            const struct run run =
                support_run("rexsolus convert many.fen --to %s -o written || exit 0; rexsolus "
                            "convert written --to fen >back && [ $(wc -l <back) = 1101 ]",
                            FORMATS[i]->name);
            cr_expect(run.status == 0 && !strstr(run.err, "limit"), "%s: %s", FORMATS[i]->name,
                      run.err);
        }
    }
    const struct run run =
        support_run("moves=$(yes mW | head -n 30000 | tr -d '\\n'); for v in $(seq 80); do"
                    " echo \"#rexsolus variants: {v$v: {extends: solitaire, pieces: {C: "
                    "C$moves}}}\"; done >large.fen;"
                    "echo " ONE " >>large.fen; rexsolus convert large.fen -o large.yaml");
    cr_assert(run.status == 1 && !support_read("large.yaml", NULL));
    assert_holds(run.err, "one file cannot hold all these variants");
}

static const char PACK[] =
    "title: \"Odd: one\"\nauthor: The club\nedition: [1, 2]\n"
    "variants:\n  camels: {extends: ranger, pieces: {C: {name: camel, moves: C}}}\n"
    "puzzles:\n- {id: a, variant: camels, board: C2/3/3/1K1, note: =SUM(A1)}\n";

Test(writers, the_header_and_variants_travel) {
    support_write("pack.yaml", PACK);
    const char *wanted = support_run("rexsolus convert pack.yaml").out;
    for (size_t i = 1; i < LENGTH(WRITTEN); i++) {
        const struct run run =
            support_run("rexsolus convert pack.yaml --to %s | rexsolus convert -", WRITTEN[i]);
        cr_expect_str_eq(run.out, wanted, "%s:\n%s", WRITTEN[i], run.out);
        cr_expect_str_empty(run.err);
    }
}

Test(writers, csv_says_what_it_leaves_out_and_runs_nothing) {
    support_write("pack.yaml", PACK);
    const struct run run = support_run("rexsolus convert pack.yaml --to csv");
    cr_assert_eq(run.status, 0);
    assert_holds(run.err, "cannot hold the pack's title, author, edition");
    assert_holds(run.err, "variant camels");
    assert_holds(run.out, ",'=SUM(A1),");
}

Test(writers, what_cannot_be_read_back_is_refused) {
    support_write("pack.yaml", "- {id: \"a\\rb\", board: " ONE "}\n");
    const struct run run = support_run("rexsolus convert pack.yaml -o out.pgn");
    cr_assert_eq(run.status, 1);
    assert_holds(run.err, "PGN cannot hold");
    cr_assert_null(support_read("out.pgn", NULL));
}
