// Past a limit the refusal names it, and comes within a second of CPU and a cap on memory.
#include "config.h"
#include "tests/support/sanitized.h"
#include "tests/support/support.h"

// Sanitizers are slow, and reserve terabytes.
#if SANITIZED
#define CAPS "ulimit -t 20;"
#else
#define CAPS "ulimit -t 1; ulimit -d 65536;"
#endif

#define PUZZLE "puzzles:\n- board: 2Q1/1B2/4/P1N1\n"

static void expect_refusal(const char *name, const char *message) {
    const struct run run = support_run(CAPS "rexsolus convert %s --variant ranger", name);
    cr_assert_eq(run.status, 1, "%s: status %d: %.500s", message, run.status, run.err);
    assert_holds(run.err, message);
    cr_assert_str_empty(run.out);
}

// Writes the start, `count` times the middle, and the end. The middle may hold the count as %d.
static void write_repeated(const char *name, const char *start, const char *middle, int count,
                           const char *end) {
    struct buffer text = {0};
    buffer_add(&text, start);
    for (int i = 0; i < count; i++) {
        if (strchr(middle, '%')) {
            buffer_format(&text, middle, i);
        } else {
            buffer_add(&text, middle);
        }
    }
    buffer_add(&text, end);
    support_write(name, buffer_string(&text));
    buffer_free(&text);
}

Test(limits, each_is_named) {
    static const struct {
        const char *name, *start, *middle;
        int count;
        const char *end, *message;
    } ROWS[] = {
        {"a.fen", "KQ w - - c0 ", "xxxxxxxxxx", 2000000, "", "limit of 64 KiB"},
        {"a.yaml", PUZZLE "  note: ", "xxxxxxxxxx", 200000, "", "limit of 64 KiB"},
        {"a.fen", "K12 w - -", "", 0, "", "limit of 12"},
        {"a.fen", "K", "/K", 10, "", "limit of 10"},
        {"a.fen", "PPPPPPPPPPPP", "/PPPPPPPPPPPP", 5, "", "limit of 64"},
        {"a.fen", "KQ w - -", " k%d;", 1001, "", "limit of 1000"},
        {"a.fen", "KQ w - - ", "k", 161, ";", "limit of 160"},
        {"a.yaml", PUZZLE "  x: ", "[\n   ", 500000, "", "limit of 32"},
        {"a.yaml", PUZZLE "  x:\n  ", "- ", 30000, "a", "limit of 32"},
        {"a.yaml", "", "{a: ", 15000, "", "limit of 32"},
        {"a.yaml", PUZZLE, "  k%d: 1\n", 20000, "", "limit of 1024"},
        {"a.yaml", PUZZLE "  x:\n", "  - a\n", 200000, "", "limit of 4 MiB"},
        {"a.yaml", PUZZLE "  x: \"\n", "   xxxxxxxxxxxxxxxx\n", 300000, "", "limit of 4 MiB"},
#if HAVE_JSON
        {"a.json", "", "[\n", 100000, "", "limit of 32"},
        {"a.json", "", "{\"puzzlePieces\": ", 100000, "", "limit of 32"},
        {"a.json", "{\"board\": [", "0,", 3000000, "", "limit of 4 MiB"},
        {"a.json", "{\"board\": \"", "xxxxxxxxxx", 1000000, "", "limit of 4 MiB"},
        {"a.json", "{\"board\": 1", ", \"k%d\": 1", 20000, "}", "limit of 1024"},
#endif
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        write_repeated(ROWS[i].name, ROWS[i].start, ROWS[i].middle, ROWS[i].count, ROWS[i].end);
        expect_refusal(ROWS[i].name, ROWS[i].message);
    }
}

Test(limits, what_is_just_within_them_is_taken) {
    write_repeated("line.fen", "KQ w - - c0 ", "x", (64 << 10) - 12, "\r\n");
    write_repeated("deep.yaml", PUZZLE "  x:\n  ", "- ", 29, "a");
    support_write("wide.fen", "PPPPPPPPPPPP/PPPPPPPPPPPP/PPPPPPPPPPPP/PPPPPPPPPPPP/PPPPPPPPPPPP/"
                              "PPPP8/12/12/12/12");
    const struct run run = support_run("rexsolus convert line.fen deep.yaml wide.fen --variant "
                                       "ranger -o a.rxp && rexsolus convert a.rxp -o a.yaml && "
                                       "rexsolus info a.yaml --source a.rxp");
    cr_assert_eq(run.status, 0, "%s", run.err);
    write_repeated("deep.yaml", PUZZLE "  x:\n  ", "- ", 30, "a");
    expect_refusal("deep.yaml", "limit of 32");
}

Test(limits, aliases_cannot_grow_or_deepen_without_end) {
    struct buffer wide = {0};
    struct buffer deep = {0};
    buffer_add(&wide, PUZZLE "  k0: &a0 laugh\n");
    buffer_add(&deep, PUZZLE "  k0: &a0 laugh\n");
    for (int i = 1; i < 40; i++) {
        const int k = i - 1;
        buffer_format(&wide, "  k%d: &a%d [*a%d, *a%d, *a%d, *a%d]\n", i, i, k, k, k, k);
        buffer_format(&deep, "  k%d: &a%d [*a%d]\n", i, i, k);
    }
    support_write("wide.yaml", buffer_string(&wide));
    support_write("deep.yaml", buffer_string(&deep));
    expect_refusal("wide.yaml", "aliases make the text grow past the limit");
    expect_refusal("deep.yaml", "limit of 32");

    // One large value, named by puzzle after puzzle.
    buffer_clear(&wide);
    buffer_format(&wide, "x: &a %060000d\npuzzles:\n", 1);
    write_repeated("wide.yaml", buffer_string(&wide), "- {board: K/Q, note: *a}\n", 100000, "");
    expect_refusal("wide.yaml", "aliases make the text grow past the limit");
    buffer_free(&wide);
    buffer_free(&deep);
}

Test(limits, an_endless_line_ends_the_reading) {
    const struct run run = support_run(CAPS "rexsolus convert - --from fen </dev/zero");
    cr_assert_eq(run.status, 2);
    assert_holds(run.err, "limit of 64 KiB");
}
