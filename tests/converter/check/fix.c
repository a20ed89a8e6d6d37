// check --fix: it changes just the characters at fault, and only where there is no doubt.
#include "tests/converter/samples.h"

#include "puzzles/base/rng.h"

#include <stdlib.h>

#define ANSWERS                                                                                    \
    "solution: " SOUND_SOLUTION "\n"                                                               \
    "hints: {first-move: queen, first-captured: bishop, last: knight}\n"
#define OPCODES                                                                                    \
    "Solution \"" SOUND_SOLUTION "\"; Hints \"first-move queen first-captured bishop last "        \
    "knight\";"
#define EMPTY_RANK "  . . .  . . . . .\n"
#define DRAWN(second, seventh)                                                                     \
    "board: |\n  . . .  . . . 1 .\n" seventh EMPTY_RANK EMPTY_RANK EMPTY_RANK                      \
    "  . -1 .  . . . . .\n" second "  K n .  . . . . .\nsolution: 7K/8/8/8/8/8/8/n7\n"
#define PLACED "solution: 7K/8/8/8/8/8/8/n7\n"
#define KN "board: 8/8/8/8/8/8/8/Kn6\n"

// Each text has "<wrong|right>" where it must change, and nothing else may.
static const struct {
    const char *name;
    const char *options;
    const char *text;
} SLIPS[] = {
    {"a.yaml", "", "# mine\nboard: <3Q|2Q1>/1B2/4/P1N1  # from the box\n" ANSWERS},
    {"a.yaml", "", "\xEF\xBB\xBF# caf\xE9\r\nboard: \"<3q|2q1>/1b2/4/p1n1\"\r\n" ANSWERS},
    {"a.yaml", "", "board: |\n  . . <. Q|Q .>\n  . B . .\n  . . . .\n  P . N .\n" ANSWERS},
    {"a.yaml", "",
     "board: |\n  4 --<-\u2655|\u2655->\n  3 -\u2657--\n  2 ----\n  1 \u2659-\u2658-\n" ANSWERS},
    {"a.yaml", "", "board:\n  - ..Q.\n  - .B..\n  - ...<P|.> # smudged\n  - P.N.\n" ANSWERS},
    {"a.yaml", "", "variant: solitaire\nboard: Q<d4|c4>, Bb3, Pa1, Nc1\n" ANSWERS},
    {"a.yaml", "", "variant: solitaire\nboard: <|Nc1 >Qc4 Bb3 Pa1\n" ANSWERS},
    {"a.yaml", "", "variant: solitaire\nboard: Qc4 <Pd2 |>Bb3 Pa1 Nc1\n" ANSWERS},
    {"a.csv", "",
     "title;board;solution\r\nAnn\x92s \xA3\xA9;2Q1/<2B1|1B2>/4/P1N1;" SOUND_SOLUTION "\r\n"},
    {"a.csv", "",
     "board,targets,solution\n8/8/8/8/8/8/8/Kn6,g8=1 g7=<2|1> h7=1 b3=-1 "
     "c2=-1,7K/8/8/8/8/8/8/n7\n"},
    {"a.csv", "",
     "targets;board;solution\n\"g8=1, g7=1, h7=1, <b4|b3>=-1, "
     "c2=-1\";8/8/8/8/8/8/8/Kn6;7K/8/8/8/8/8/8/n7\n"},
    {"a.yaml", "--letters fr", "board: 2D1/1F2/4/P<3|1C1>\nsolution: " SOUND_SOLUTION "\n"},
    {"a.yaml", "",
     "board: " SOUND "\nsolution: c4xb3 <c2|c1>xb3 b3xa1 # typed\nhints: {last: knight}\n"},
    {"a.yaml", "",
     "board: " SOUND "\nsolution: " SOUND_SOLUTION "\nhints:\n  last: <kinght|knight>\n"},
    {"a.yaml", "", "board: " SOUND "\nsolution:\n  - c4xb3\n  - <c2|c1>xb3 # typed\n  - b3xa1\n"},
    {"a.yaml", "", "board: " SOUND "\nsolution: |\r\n  c4xb3\r\n  c1xb3\r\n  b3x<a2|a1>\r\n"},
    {"a.yaml", "", "board: " SOUND "\nsolution: [\"c4xb3\",\"c1xb3\",\n  \"b3x<a2|a1>\"]\n"},
    {"a.yaml", "",
     "board: " SOUND "\n # old solution: c4xb3 c2xb3 b3xa1\nsolution: c4xb3 <c2|c1>xb3 b3xa1\n"},
    {"a.yaml", "", KN "targets: {g8: 1, g7: <2|1>, h7: 1, b3: -1, c2: -1}\n" PLACED},
    {"a.yaml", "", KN "targets: {g8: 1, g7: 1, h7: 1, <b4|b3>: -1, c2: -1}\n" PLACED},
    {"a.yaml", "",
     KN "targets:\n  g8: 1\n  <e5: 3\n  |>g7: 1\n  h7: 1 # x\n  b3: -1\n  c2: -1\n" PLACED},
    {"a.yaml", "--fix=no-perfect",
     KN "targets:\n  <|b3: -1\n  >g8: 1\n  g7: 1\n  h7: 1\n  c2: -1\n" PLACED},
    {"a.yaml", "",
     "variant: chedoku\npieces: K<| n>\ntargets: g8=1 g7=1 h7=1 b3=-1 c2=-1\n" PLACED},
    {"a.yaml", "", DRAWN("  . . -1 . . . . .\n", "  . . .  . . . 1 <2|1>\n")},
    {"a.yaml", "", DRAWN("  . .<  1| -1> . . . . .\n", "  . . .  . . . 1 1\n")},
    {"a.fen", "",
     "# mine\n" DEAD " w - - ignore \"unsolvable\";\n<1Q2/2B1/4/1N1P|" SOUND "> w - - " OPCODES
     " # x"},
    {"a.fen", "",
     "8/8/8/8/8/8/1p6/N7 <w|b> - - Variant \"melee\"; Hints \"last pawn\"; Solution \"b2xa1\"; "
     "Title \"w\";\n"},
    {"a.yaml", "",
     "puzzles:\n  - variant: melee\n    <|to-move: black\n    >board: 8/8/8/8/8/8/1p6/N7\n    "
     "solution: b2xa1\n"},
};

static const char *pick_side(const char *text, bool right, struct buffer *out) {
    buffer_clear(out);
    for (const char *open; (open = strchr(text, '<')); text = strchr(open, '>') + 1) {
        const char *start = right ? strchr(open, '|') + 1 : open + 1;
        buffer_add_bytes(out, text, open - text);
        buffer_add_bytes(out, start, strcspn(start, "|>"));
    }
    buffer_add(out, text);
    return buffer_string(out);
}

Test(fix, changes_only_the_slip) {
    struct buffer text = {0};
    for (size_t i = 0; i < LENGTH(SLIPS); i++) {
        const char *name = SLIPS[i].name;
        support_write(name, pick_side(SLIPS[i].text, false, &text));
        const struct run diff = support_run(
            "rexsolus check %s --diff %s >diff; echo $?; patch --binary -o patched %s diff", name,
            SLIPS[i].options, name);
        cr_expect_str_eq(support_read(name, NULL), text.bytes, "row %zu: --diff wrote", i);
        cr_expect_eq(diff.out[0], '1', "row %zu", i);
        const struct run run = support_run("rexsolus check %s --fix %s", name, SLIPS[i].options);
        pick_side(SLIPS[i].text, true, &text);
        cr_expect_str_eq(support_read(name, NULL), text.bytes, "row %zu:\n%s\n%s", i,
                         support_read(name, NULL), run.out);
        cr_expect_str_eq(support_read("patched", NULL), text.bytes, "row %zu: %s", i, diff.out);
        cr_expect(run.status == 0 && strstr(run.out, "is fixed: ") && strstr(run.out, "; 1 fixed"),
                  "row %zu: %s", i, run.out);
    }
    buffer_free(&text);
}

Test(fix, leaves_doubtful_puzzles_alone) {
    static const struct {
        const char *text;
        const char *options;
        const char *message;
    } ROWS[] = {
        {"board: 2R1/1B2/4/P1N1\nsolution: " SOUND_SOLUTION "\n", "", "more than one repair"},
        // A king would do on c4, but the hint may as well be the slip.
        {"board: " SOUND "\nsolution: " SOUND_SOLUTION "\nhints: {first-move: king}\n", "",
         "change the queen on c4 to a king, or change the hint first-move from king to queen"},
        {"board: " DEAD "\n", "", "[unsolvable]"},
        {"board: " TWO_WAYS "\n", "--unique", "[not-unique]"},
        {"board: 4/4/4/R3\nsolution: d1xa1\nhints: {last: queen}\n", "--unique",
         "leaves the fault 'not-unique'"},
        {"variant: solitaire\nboard: queen on d4, bishop on b3, pawn on a1, knight on c1\n" ANSWERS,
         "", "move the queen on d4 to c4 by hand"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        support_write("a.yaml", ROWS[i].text);
        const struct run run = support_run("rexsolus check a.yaml --fix %s", ROWS[i].options);
        cr_expect_eq(run.status, 1, "row %zu", i);
        cr_expect_str_eq(support_read("a.yaml", NULL), ROWS[i].text);
        cr_expect(strstr(run.out, ROWS[i].message), "row %zu: %s", i, run.out);
    }
}

Test(fix, a_patch_that_reaches_another_puzzle_holds_no_other_back) {
    static const char TEXT[] =
        "puzzles:\n- {board: &b 3Q/1B2/4/P1N1, solution: " SOUND_SOLUTION
        ", hints: {first-move: queen}}\n"
        "- {board: *b}\n- {board: " SOUND ", solution: c4xb3 <c2|c1>xb3 b3xa1}\n";
    struct buffer text = {0};
    support_write("a.yaml", pick_side(TEXT, false, &text));
    const struct run run = support_run("rexsolus check a.yaml --fix");
    assert_holds(run.out, "puzzle 1 is not fixed: move the queen on d4 to c4 by hand");
    cr_expect_str_eq(support_read("a.yaml", NULL), pick_side(TEXT, true, &text), "%s", run.out);
    buffer_free(&text);
}

Test(fix, says_what_to_do_where_it_cannot_edit) {
    static const struct {
        const char *command;
        int status;
        const char *message;
    } ROWS[] = {
        {"rexsolus convert a.yaml -o a.rxp; rexsolus check a.rxp --fix", 1, "binary pack"},
        {"iconv -t UTF-16 a.yaml >b.yaml; rexsolus check b.yaml --fix", 1, "rexsolus convert -o"},
        {"rexsolus check - --fix <a.yaml", 2, "save the input to a file"},
        {"rexsolus check --fix --fen '3Q/1B2/4/P1N1 w - - " OPCODES "'", 1, "changes only files"},
        {"rexsolus check a.yaml --fix not-unique", 2, "write --fix=not-unique"},
        {"rexsolus check a.yaml --fix=not-uniqe", 2, "did you mean 'not-unique'?"},
        {"rexsolus check a.yaml --fix=duplicate-id", 2, "edit --renumber"},
    };
    support_write("a.yaml", "board: 3Q/1B2/4/P1N1\n" ANSWERS);
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run = support_run("{ %s; } 2>&1", ROWS[i].command);
        cr_expect_eq(run.status, ROWS[i].status, "%s", ROWS[i].command);
        assert_holds(run.out, ROWS[i].message);
    }
}

Test(fix, makes_a_puzzle_unique_only_when_asked_by_name) {
    static const char *const TEXTS[] = {
        "board: 4/4/4/R2Q # kept\n",
        "board: 2R1/1P2/N3/1B2 # kept\n",
        "board: 4/4/4/R2Q # kept\nsolution: a1xd1\nhints: {first-move: rook, last: rook}\n",
        "variant: chedoku # kept\npieces: P N\ntargets: f6=1 g5=1 c5=1 d6=1 c3=1 d2=1 f2=1 g3=1\n",
        "variant: chedoku # kept\npieces: P p\ntargets: {b3: 1}\n",
    };
    for (size_t i = 0; i < LENGTH(TEXTS); i++) {
        support_write("a.yaml", TEXTS[i]);
        const struct run before = support_run("rexsolus check a.yaml --unique --fix");
        cr_expect_str_eq(support_read("a.yaml", NULL), TEXTS[i]);
        if (!strstr(before.out, "[not-unique]")) {
            cr_expect_fail("row %zu: %s", i, before.out);
        }
        assert_holds(before.out, "= perhaps ");
        const struct run run = support_run("rexsolus check a.yaml --fix=not-unique --strict");
        cr_expect_eq(run.status, 0, "row %zu: %s", i, run.out);
        assert_holds(support_read("a.yaml", NULL), "# kept\n");
        assert_holds(support_run("rexsolus solve a.yaml --count").out, "(1 solution)");
    }
}

// Changes one character of the board, the targets or the solution to another that the line has.
static void plant_slip(struct rng *rng, char *line) {
    const char *const starts[] = {line, line, strstr(line, "Targets \""),
                                  strstr(line, "Solution \"")};
    const char *start = starts[rng_below(rng, LENGTH(starts))];
    start = !start || start == line ? line : strchr(start, '"') + 1;
    const size_t length = strcspn(start, start == line ? " " : "\"");
    char *a = line + (start - line) + rng_below(rng, length);
    char *b = line + (start - line) + rng_below(rng, length);
    if (start == line && a + 1 < line + length && char_is_digit(*a) != char_is_digit(a[1]) &&
        *a != '/' && a[1] != '/') {
        b = a + 1; // A piece changes places with a gap.
        const char kept = *a;
        *a = *b;
        *b = kept;
    } else if ((char_is_digit(*a) && char_is_digit(*b) && start != line) ||
               (char_is_letter(*a) && char_is_letter(*b))) {
        *a = *b;
    }
}

static void write_with_slips(const char *sound, uint64_t seed, const char *name) {
    struct rng rng = rng_stream(seed, 0);
    char *text = strdup(sound);
    for (char *line = text; *line; line = strchr(line, '\n') + 1) {
        char *end = strchr(line, '\n');
        *end = '\0';
        const char *original = sound + (line - text);
        const bool slips = *line != '#' && rng_below(&rng, 4) > 0;
        while (slips && strncmp(line, original, end - line) == 0) {
            plant_slip(&rng, line);
        }
        *end = '\n';
    }
    support_write(name, text);
    free(text);
}

// Compares the puzzles before and after, by id: those that changed must have been faulty, and must
// now be as they were published.
#define JUDGE                                                                                      \
    "lines() { rexsolus convert \"$1\" --to fen 2>/dev/null | sort; }\n"                           \
    "faulty() { rexsolus check \"$1\" --suggest 0 --format json | grep '\"error\"' |\n"            \
    "  sed 's/.*\"id\":\\(\"[^\"]*\"\\).*/id \\1;/'; }\n"                                          \
    "lines $f >before; faulty $f >was-faulty\n"                                                    \
    "rexsolus check $f --fix >told; cp $f once; rexsolus check $f --fix >/dev/null\n"              \
    "cmp $f once; lines $f | comm -13 before - >touched; faulty $f >is-faulty\n"                   \
    "grep -vFf was-faulty touched | sed 's/^/was sound: /'\n"                                      \
    "grep -Ff is-faulty touched | sed 's/^/is faulty: /'\n"                                        \
    "grep -h 'by hand, as' told; test $(grep -c 'is fixed' told) = $(wc -l <touched)\n"

Test(fix, never_changes_a_sound_puzzle_and_leaves_what_it_touches_sound) {
    static const char *const PACKS[] = {"solitaire", "solo", "melee", "cannonade", "chedoku"};
    size_t touched = 0;
    for (size_t i = 0; i < LENGTH(PACKS); i++) {
        const char *sound =
            support_run("rexsolus edit \"$SOURCE\"/puzzles/packs/%s.yaml --ids 1-30 --to fen",
                        PACKS[i])
                .out;
        support_write("sound.fen", sound);
        const struct run untouched =
            support_run("rexsolus convert sound.fen -o sound.yaml; cat sound.* >all; "
                        "rexsolus check sound.* --per-file --fix=not-unique,no-perfect && cat "
                        "sound.* | cmp - all");
        cr_assert_eq(untouched.status, 0, "%s", untouched.out);
        write_with_slips(sound, i + 1, "slips.fen");
        // Only the lines that can still be read go on.
        support_run("rexsolus check slips.fen --suggest 0 | sed -n "
                    "'s/^slips.fen:\\([0-9]*\\).*\\[syntax]$/\\1d/p' "
                    ">drop; sed -f drop slips.fen >a.fen; rexsolus convert a.fen -o a.yaml");
        for (int yaml = 0; yaml < 2; yaml++) {
            const struct run run = support_run("f=a.%s\n" JUDGE, yaml ? "yaml" : "fen");
            cr_expect(run.status == 0 && !*run.out, "%s:\n%s%s", PACKS[i], run.out, run.err);
            touched += samples_count(support_read("touched", NULL), "\n");
        }
    }
    cr_expect_geq(touched, 50, "only %zu", touched);
}
