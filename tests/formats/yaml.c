// YAML source: what is taken, what is refused and where, and how reading goes on after a fault.
#include "formats/format.h"
#include "formats/yaml/scalars.h"
#include "tests/formats/reading.h"

#define LIST "puzzles:\n"
#define ITEM "  - board: " BOARD "\n"
#define RANGER(id) BOARD " id \"" id "\"; Variant \"ranger\";\n"

Test(yaml, forms_that_are_taken) {
    static const struct row ROWS[] = {
        {LIST ITEM ITEM "variant: Ranger", RANGER("1") RANGER("2"), NULL},
        {"PUZZLES:\n- {ID: 007, Board: " BOARD ", LEVEL: no}", LINE("007", " Level \"no\";"), NULL},
        {"- " BOARD "\n- board: Qc4 Bb3 Pa1 Nc1\n  variant: solitaire", LINE("1", "") LINE("2", ""),
         NULL},
        {"{\"puzzles\": [{\"board\": \"" BOARD "\"}], \"variant\": \"ranger\"}", RANGER("1"), NULL},
        {"id: a\nboard: " BOARD "\n---\nboard: " BOARD, LINE("a", "") LINE("2", ""), NULL},
        {"- board: [. . Q ., [., B, ., .], . . . ., P . N .]", LINE("1", ""), NULL},
        // No-break spaces are plain ones in a file that is laid out with them, and in no other.
        {LIST "-\u00A0board:\u00A0" BOARD "\n\u00A0\u00A0level:\u00A0a\u00A0b",
         LINE("1", " Level \"a b\";"), NULL},
        {LIST "- board: " BOARD "\n \u00A0level: a", LINE("1", " Level \"a\";"), NULL},
        {"variant:\u00A0ranger\n" LIST ITEM, RANGER("1"), NULL},
        {LIST ITEM "    note: |-\n      \u00A0a:\u00A0b", LINE("1", " Note \"\u00A0a:\u00A0b\";"),
         NULL},
        // A default serves its own document, or all after it if that has no puzzles.
        {LIST ITEM "variant: ranger\n---\n" LIST ITEM, RANGER("1") LINE("2", ""), NULL},
        {"variant: ranger\n---\n" LIST ITEM "---\n" LIST ITEM, RANGER("1") RANGER("2"), NULL},
        {LIST ITEM "variant: ranger\n---\n" LIST ITEM "variant: ranger\n---\n" LIST ITEM,
         RANGER("1") RANGER("2") LINE("3", ""), NULL},
        {LIST ITEM "variant: mine\nvariants: {mine: {extends: ranger}}",
         BOARD " id \"1\"; Variant \"mine\";\n", NULL},
        {"- &a {board: " BOARD ", x: &b [1], y: 1}\n- {<<: *a, y: *b}",
         LINE("1", " x \"[1]\"; y \"1\";") LINE("2", " y \"[1]\"; x \"[1]\";"), NULL},
        {"- {variant: chedoku, pieces: [K, n], targets: {a1: 1, B1: -2}}",
         "8/8/8/8/8/n7/K7/8 id \"1\"; Variant \"chedoku\"; Targets \"a1=1 b1=-2\";\n", NULL},
        {"- {variant: solo, board: Ra1 Kb1, captures-left: {a1: 1}}",
         "8/8/8/8/8/8/8/RK6 id \"1\"; Variant \"solo\"; CapturesLeft \"a1=1\";\n", NULL},
        {LIST ITEM "    a: 3\n    b: !!str 3\n    c:\n    opcode-id: x",
         LINE("1", " a \"3\"; Yaml1 \"b: \\\"3\\\"\"; Yaml2 \"id: x\";"), NULL},
    };
    check_rows("yaml", ROWS, LENGTH(ROWS));
}

Test(yaml, faults_have_their_place) {
    static const struct row ROWS[] = {
        {"title: x", "", "in:1:1: error: this holds no puzzle"},
        {"just words", "", "in:1:1: error: this is bare text"},
        {"puzles:\n" ITEM, "", "in:1:1: error: puzzles are not read from under 'puzles'"},
        {LIST "  board: " BOARD, "", "in:2:3: error: 'puzzles' takes a list"},
        {LIST ITEM LIST ITEM, LINE("1", ""), "in:3:1: error: the key 'puzzles' is given twice"},
        {"Title: a\ntitle: b\n" LIST ITEM, LINE("1", ""), "in:2:1: error: 'title' is given twice"},
        {"variant: solitare\n" LIST ITEM ITEM, "", "in:1:10: error: there is no variant"},
        {"- bord: x", "", "in:1:3: error: the puzzle has no board; did you mean"},
        {"id: 1\n---\nboard: " BOARD, LINE("2", ""), "in:1:1: error: the puzzle has no board"},
        {"- {id: [1], board: " BOARD "}", "", "in:1:8: error: 'id' takes text"},
        {LIST ITEM "    Board: 4/4/4/4", "", "in:3:5: error: 'board' is given twice"},
        {LIST ITEM "    targets: {z9: 1}", "", "in:3:15: error: 'z9' is not a square"},
        {LIST ITEM "    variant: ranger\n    captures-left:\n      a1: 1\n      e1: 1", "",
         "in:6:7: error: e1 is off the 4x4 board"},
        {"- variant: chedoku\n  board: Ka1\n  targets: g9=1", "",
         "in:3:12: error: g9 is off the 8x8 board"},
        {LIST ITEM "    targets: {a1: x}", "", "in:3:15: error: a1 has 'x'"},
        {LIST "  - board: |\n      . . Q .\n      . B .\n      . . . .\n      P . N .\n", "",
         "in:4:7: error: row 2"},
    };
    check_rows("yaml", ROWS, LENGTH(ROWS));
}

Test(yaml, reading_goes_on_after_any_bad_puzzle) {
    static const char *const ROWS[][2] = {
        {ITEM "    board: 4/4/4/4\n", "in:4:5: error: the key 'board' is given twice"},
        {ITEM "    note: \"open\n", "in:4:11: error: this quote is never closed"},
        {"  - \"open\n", "in:3:5: error: this quote is never closed"},
        {"  - {board: " BOARD "\n", "in:3:5: error: this '{' is not closed"},
        {ITEM "    note: a: b\n", "in:4:12: error: a ':' stands where no key can be"},
        {ITEM "\tnote: a\n", "in:4:1: error: the line is indented with a tab"},
        {ITEM "   note: a\n", "in:4:4: error:"},
        {ITEM "    note: \"\\q\"\n", "in:4:12: error: unknown escape"},
        {ITEM "    note: a\x01\n", "in:4:1: error: YAML does not allow the character U+0001"},
        {"  - note: a\x7F\n", "in:3:1: error: YAML does not allow the character U+007F"},
        {"  - note: a\xC2\x90\n", "in:3:1: error: YAML does not allow the character U+0090"},
        {ITEM "    note: \"\\0\"\n", "in:4:11: error: text cannot hold a NUL"},
        {ITEM "    note: !mine a\n", "in:4:11: error: a YAML tag cannot be kept"},
        {ITEM "    x: &a [*a]\n", "in:4:12: error: the alias '*a' has no finished anchor"},
        {ITEM "    [a]: b\n", "in:4:5: error: a key must be text"},
        {ITEM "    note:\u00A0a\n", "in:4:1: error: the line has a no-break space"},
        {"  - @\n", "in:3:5: error: YAML text cannot start with this character"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        // Wrong indentation shows only when the puzzle before it has been taken as complete.
        const bool taken = strstr(ROWS[i][0], "\n   note");
        struct buffer input = {0};
        buffer_format(&input, LIST ITEM "%s" ITEM "variant: ranger\n", ROWS[i][0]);
        const struct row row = {
            buffer_string(&input),
            taken ? RANGER("1") RANGER("2") RANGER("4") : RANGER("1") RANGER("3"), ROWS[i][1]};
        check_rows("yaml", &row, 1);
        buffer_free(&input);
    }
}

Test(yaml, lines_stay_right_over_many_faults) {
    struct buffer input = {0};
    buffer_add(&input, LIST);
    for (int i = 0; i < 3000; i++) {
        buffer_add(&input, i % 1000 >= 998 ? "  - a: b: c\n" : ITEM);
    }
    const struct outcome outcome = read_as("yaml", buffer_string(&input));
    cr_assert(outcome.loader.delivered == 2994 && outcome.loader.errors == 6, "%s",
              outcome.messages);
    assert_holds(outcome.messages, "in:2000:9:");
    assert_holds(outcome.messages, "in:3001:9:");
    assert_holds(outcome.puzzles, LINE("2998", ""));
    buffer_free(&input);
}

Test(yaml, what_other_readers_would_retype_is_quoted) {
    static const char *const BARE[] = {"a b", "12", "-3", "1.5", "true", "2026-02-28", "1a", "é"};
    static const char *const QUOTED[] = {
        "",     "no",         "Y",    "007",  "1e3", "0x1F", "1_0", "12:30", "1.10", "~", "NULL",
        ".inf", "2026-02-30", "a: b", "a #b", " a",  "a ",   "a,b", "- a",   "*a",   "<<"};
    struct buffer out = {0};
    for (size_t i = 0; i < LENGTH(BARE) + LENGTH(QUOTED); i++) {
        const bool is_bare = i < LENGTH(BARE);
        buffer_clear(&out);
        yaml_add_scalar(&out, is_bare ? BARE[i] : QUOTED[i - LENGTH(BARE)]);
        cr_expect_eq(buffer_string(&out)[0] != '"', is_bare, "%s", out.bytes);
    }
    buffer_free(&out);
}

Test(yaml, quoted_keys_stay_text) {
    static const char *const ENTRIES[] = {"\"null\": a", "\"2020-01-01\": a", "\"true\": a",
                                          "\"1.5\": a",
                                          "a: {\"null\": b, \"12\": c, 13: d, 2020-01-01: e}"};
    struct arena arena = {0};
    struct buffer out = {0};
    for (size_t i = 0; i < LENGTH(ENTRIES); i++) {
        struct field field;
        struct error error = {0};
        cr_assert(yaml_read_field(ENTRIES[i], &arena, &field, &error), "%s", error.message);
        buffer_clear(&out);
        yaml_add_field(&out, &field);
        cr_expect_str_eq(buffer_string(&out), ENTRIES[i]);
    }
    buffer_free(&out);
    arena_free(&arena);
}

Test(yaml, formats_are_told_from_their_content) {
    static const char *const ROWS[][2] = {
        {"# note\n" LIST ITEM, "yaml"},
        {"---\n" ITEM, "yaml"},
        {"board: " BOARD, "yaml"},
        {"# puzzles:\n" BOARD, "fen"},
        {"K1Q w - - id \"a\"", "fen"},
        {"4/3/4/4 w - -", "fen"},
        {"\x89RXP", "pack"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct format *format = read_as(NULL, ROWS[i][0]).loader.file_format;
        cr_expect(format == format_named(ROWS[i][1]), "%s", ROWS[i][0]);
    }
}

Test(yaml, puzzles_of_a_refused_definition_get_no_verdict) {
    support_write("a.yaml", "variants: {x: {extends: ranger}, y: {extends: x}}\n" LIST
                            "- {id: a, variant: x, board: " BOARD "}\n");
    support_write("b.yaml", "variants:\n  x: {extends: ranger, capture-limit: 1}\n"
                            "  y: {extends: x}\n  z: {extends: ranger}\n"
                            "  solitaire: {extends: ranger}\n" LIST
                            "- {id: bad, variant: X, board: " BOARD "}\n"
                            "- {id: bad, variant: y, board: " BOARD "}\n"
                            "- {id: bad, board: " BOARD "}\n"
                            "- {id: b, variant: z, board: " BOARD "}\n");
    support_write("c.fen", BOARD " id c; Variant x\n");
    const struct run run = support_run("rexsolus solve --json a.yaml b.yaml c.fen");
    cr_expect(run.status == 1 && !strstr(run.out, "bad"), "%s", run.out);
    cr_expect(strstr(run.out, "\"a\"") && strstr(run.out, "\"b\"") && strstr(run.out, "\"c\""),
              "%s", run.out);
    cr_expect(strstr(run.err, "b.yaml:7:22: error: this input's definition of x"), "%s", run.err);
}
