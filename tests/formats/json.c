// JSON, ours and the Chedoku game's: true places, any length of line, and no item lost in silence.
#include "config.h"
#include "tests/formats/reading.h"

#define ITEM "{\"board\": \"" BOARD "\"}"

#if HAVE_JSON

#define OPEN "{\"board\": \"" BOARD "\""
#define GAME "{\"puzzlePieces\": {\"h8\": \"wK\"}, \"puzzleNumbers\": {\"g8\": 1}}"
#define GAME_LINE(id) "8/8/8/8/8/8/8/K7 id \"" id "\"; Variant \"chedoku\"; Targets \"g8=1\";\n"

Test(json, forms_that_are_taken) {
    static const struct row ROWS[] = {
        {OPEN ", \"id\": 1.10, \"k\": 1e3}", LINE("1.10", " Yaml1 \"k: 1e3\";"), NULL},
        {OPEN ", \"id\": 123456789012345678901234567890}",
         LINE("123456789012345678901234567890", ""), NULL},
        {OPEN ", \"id\": null, \"note\": null, \"variant\": null, \"targets\": null}",
         LINE("in", ""), NULL},
        {OPEN ", \"note\": \"null // # \\\" ]\"}", LINE("in", " Note \"null // # \\\" ]\";"), NULL},
        {"[" ITEM ", // one\n# two\n" OPEN ",},\n]", LINE("1", "") LINE("2", ""), NULL},
        {"```json\n{\"board\":\u00A0\"" BOARD "\"}\n```", LINE("in", ""), NULL},
        {ITEM "\uFEFF" ITEM "\r\n\r\n" ITEM, LINE("1", "") LINE("2", "") LINE("3", ""), NULL},
        {"{\"puzzles\": [" ITEM
         "], \"variant\": \"v\", \"variants\": {\"v\": {\"extends\": \"ranger\"}}}",
         BOARD " id \"in\"; Variant \"v\";\n", NULL},
    };
    check_rows(NULL, ROWS, LENGTH(ROWS));
}

Test(json, what_only_yaml_allows_is_read_with_a_note) {
    static const struct row ROWS[] = {
        {"[" ITEM ",\n{board: '" BOARD "', note: it}]", LINE("1", "") LINE("2", " Note \"it\";"),
         "in:2:6: note: this is not strict JSON"},
        {OPEN ", note: \"a\n b\"}", LINE("in", " Note \"a b\";"), "in:1:29: note"},
        {"```json\n" ITEM "\n// next\n" OPEN ", 'note': \"\\uD83D\\uDE00 \\\\u\"}\n```\n",
         LINE("1", "") LINE("2", " Note \"😀 \\\\u\";"), "in:4:29: note"},
    };
    check_rows(NULL, ROWS, LENGTH(ROWS));
}

Test(json, one_long_line_in_a_file_named_as_yaml) {
    struct buffer input = {0};
    buffer_add(&input, "{\"puzzles\": [" ITEM);
    for (int i = 1; i < 3000; i++) {
        buffer_add(&input, ", " ITEM);
    }
    buffer_add(&input, "]}");
    support_write("a.yaml", buffer_string(&input));
    assert_holds(support_run("rexsolus convert a.yaml --to fen").out, "id \"3000\"");
    buffer_free(&input);
}

Test(json, reading_goes_on_after_any_bad_item) {
    static const char *const ROWS[][2] = {
        {"null", "in:2:1: error: this item of the list is empty"},
        {"{}", "in:2:1: error: the puzzle has no board"},
        {"[]", "in:2:1: error: this is a list within the list"},
        {"@oops", "in:2:1: error: this is not JSON"},
        {OPEN, "in:2:1: error: this '{' is not closed"},
        {"{\"board\": \"" BOARD "}", "in:2:1: error: this '{' is not closed"},
        {"{\"é\": 1 \"b\": 2}", "in:2:11: error: this is not JSON"},
        {"{\"a\": 1, \"a\": 2}", "in:2:12: error: duplicate object key"},
        {"{\"a\": \"\\u0000\"}", "in:2:14: error: text cannot hold a NUL"},
        {OPEN ", \"targets\": {\"z9\": 1}}", "in:2:41: error: 'z9' is not a square"},
        {"{\"board\": \"..Q.\\n.B.\\n....\\nP.N.\"}", "in:2:11: error: row 2"},
        {"{\"board\": [\"..Q.\", \".B.\", \"....\", \"P.N.\"]}", "in:2:20: error: row 2"},
    };
    struct buffer input = {0};
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        buffer_clear(&input);
        buffer_format(&input, "[" ITEM ",\n%s,\n" ITEM "]", ROWS[i][0]);
        check_rows("json",
                   &(struct row){buffer_string(&input), LINE("1", "") LINE("3", ""), ROWS[i][1]},
                   1);
    }
    buffer_free(&input);
}

Test(json, a_bad_line_costs_only_itself) {
    static const char *const ROWS[][2] = {
        {OPEN, "in:2:1: error: this '{' is not closed"},
        {OPEN ", \"hints\": {\"last\": ", "in:2:38: error: this '{' is not closed"},
        {"{@board: 1}", "in:2:2: error: a key was expected"},
        {"{\"board\" 1}", "in:2:10: error: a ':' was expected"},
        {OPEN ", \"board\": 1}", "in:2:29: error: the key 'board' is given twice"},
        {"{\"board\": \"2Q", "in:2:11: error: this quote is never closed"},
        {"{\"bord\": \"" BOARD "\"}", "in:2:2: error: the puzzle has no board; did you mean"},
        {"{\"fen\": \"" BOARD "\"}", "in:2:2: error: the puzzle has no board; did you mean"},
        {"total: 2", "in:2:1: error: this stands outside the JSON"},
    };
    struct buffer input = {0};
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        buffer_clear(&input);
        buffer_format(&input, ITEM "\n%s\n" ITEM "\n", ROWS[i][0]);
        check_rows("json",
                   &(struct row){buffer_string(&input), LINE("1", "") LINE("3", ""), ROWS[i][1]},
                   1);
    }
    buffer_free(&input);
}

// The note's letters take three bytes each, so the ends of the reader's parts fall within some.
Test(json, one_line_of_any_length) {
    static const char NEXT[] = OPEN ", \"note\": \"♞♞♞♞♞♞♞\"}, ";
    enum { COUNT = 5000, COLUMNS = sizeof NEXT - 1 - 14 };
    struct buffer input = {0};
    buffer_add(&input, "{\"puzzles\": [");
    for (int i = 0; i < COUNT; i++) {
        buffer_add(&input, NEXT);
    }
    buffer_add(&input, "{}]}");
    const struct outcome outcome = read_as(NULL, buffer_string(&input));
    buffer_clear(&input);
    for (int i = 1; i <= COUNT; i++) {
        buffer_format(&input, LINE("%d", " Note \"♞♞♞♞♞♞♞\";"), i);
    }
    cr_assert(strcmp(outcome.puzzles, buffer_string(&input)) == 0);
    buffer_clear(&input);
    buffer_format(&input, "in:1:%d: error: the puzzle has no board", 14 + COUNT * COLUMNS);
    assert_holds(outcome.messages, buffer_string(&input));
    buffer_free(&input);
}

Test(json, another_layout_is_refused_for_what_it_is) {
    static const struct row ROWS[] = {
        {"{\n\"hard\": {\n\"7\": \"Rook, x\\nx, Pawn\",\n\"8\": \"x, x\\nKing, Pawn\"\n}\n}", "",
         "in:1:1: error: this holds no puzzle"},
        {"{\"cards\": [" ITEM "]}", "", "in:1:2: error: puzzles are not read from under 'cards'"},
    };
    check_rows(NULL, ROWS, LENGTH(ROWS));
}

Test(chedoku, nothing_is_left_out_in_silence) {
    static const struct row ROWS[] = {
        {"[{\"PUZZLEPIECES\": {\"h8\": \"wK\"}, \"PuzzleNumbers\": {\"g8\": 1.0, \"a2\": null}, "
         "\"puzzleSolution\": null}]",
         GAME_LINE("in"), NULL},
        {"[" GAME ",\n{\"pieces\": 1},\n" GAME "]", GAME_LINE("1") GAME_LINE("3"),
         "in:2:1: error: this is no puzzle"},
        {"{\"all\": [" GAME ",\n7]}", GAME_LINE("1"), "in:2:1: error: this is no puzzle"},
        {"[" GAME ",\n{\"puzzlePieces\": {},\n" GAME "]", GAME_LINE("1") GAME_LINE("3"),
         "in:2:1: error: this '{' is not closed"},
        {"{\"a\": " GAME ",\n\"b\": {\"c\": 1}}", GAME_LINE("a"),
         "in:2:1: warning: 'b' holds no puzzle"},
        {"{\"a\": " GAME ",\n\"count\": 1}", GAME_LINE("a"),
         "in:2:1: note: 'count' holds no puzzle"},
        {"{\"puzzleNumbers\": {\"g8\": 1}, \"puzzlePieces\": {\"c2\": \"wK\",\n \"h8\": \"wX\"}}",
         "", "in:2:2: error: \"wX\" on h8 is no piece"},
    };
    check_rows(NULL, ROWS, LENGTH(ROWS));
    assert_holds(read_as(NULL, "{\"puzleNumbers\": {\"a2\": 1}}").messages,
                 "did you mean 'puzzleNumbers'");
}

Test(chedoku, a_map_too_large_for_one_tree_streams) {
    struct buffer input = {0};
    buffer_add(&input, "{\"all\": {");
    for (int i = 0; i < 16000; i++) {
        buffer_format(&input, "\"n%d\": " GAME ",", i);
    }
    buffer_add(&input, "}}");
    const struct outcome outcome = read_as(NULL, buffer_string(&input));
    cr_assert_str_empty(outcome.messages);
    cr_assert_eq(outcome.loader.delivered, 16000);
    assert_holds(outcome.puzzles, GAME_LINE("n15999"));
    buffer_free(&input);
}

Test(chedoku, findings_are_about_the_file_and_not_the_start_that_we_chose) {
    support_write("corner.json", "{\"puzzlePieces\": {\"a1\": \"bK\"}, \"puzzleNumbers\": {\"a2\": "
                                 "-1, \"b1\": -1, \"b2\": -1}}");
    cr_assert_eq(support_run("rexsolus check --strict corner.json").status, 0);
    support_write("wrong.json",
                  "{\n\"puzzlePieces\": {\"e4\": \"wP\"},\n\"puzzleNumbers\": {\"b2\": 1},\n"
                  "\"puzzleSolution\": {\"e4\": \"wP\"}\n}");
    assert_holds(support_run("rexsolus check wrong.json").out,
                 "wrong.json:4:1: error: the stored solution");
}

Test(folders, other_data_is_passed_over_and_names_clash_only_within_a_folder) {
    support_run("mkdir -p site/a site/b");
    support_write("site/a/1.json", ITEM);
    support_write("site/b/1.json", "{\"board\": \"4/Q1N1/4/1P1R\"}");
    support_write("site/index.json", "[\"a/1.json\", {\"id\": 2}]");
    support_write("site/package.json", "{\"title\": \"Not ours\", \"main\": \"a/b/c\"}");
    support_write("site/scores.csv", "player,score\nAda,12\n");
    const struct run run = support_run("rexsolus check site --strict");
    cr_assert_eq(run.status, 0, "%s", run.out);
    assert_holds(run.out, "site/scores.csv: note: this holds no puzzle");
    assert_lacks(support_run("rexsolus convert site").out, "Not ours");
    cr_assert_eq(support_run("rexsolus check site/package.json").status, 1);
    cr_assert_eq(
        support_run(
            "cp site/a/1.json site/a/1.txt; rexsolus check site/a/1.* --ignore duplicate-puzzle")
            .status,
        1);

    // A file of puzzles that are all faulty is no other program's.
    static const char *const FAULTY[][2] = {
        {"site/c.json", "{\"board\": \"x\""},
        {"site/c.json", "[{\"bord\": \"" BOARD "\"}]"},
        {"site/c.json", "{\"puzzleNumbers\": 1}"},
        {"site/c.csv", "id,fen\n1,2Q1/1B\n"},
        {"site/c.csv", ".,.,Q,.\n.,B,.\n.,.,.,.\nP,.,N,.\n"},
    };
    for (size_t i = 0; i < LENGTH(FAULTY); i++) {
        support_write(FAULTY[i][0], FAULTY[i][1]);
        cr_expect_eq(support_run("rexsolus check site; s=$?; rm site/c.*; exit $s").status, 1, "%s",
                     FAULTY[i][1]);
    }
}

#else

Test(json, a_build_without_jansson_says_so) {
    check_rows(NULL, &(struct row){ITEM, "", "in: error: this build cannot read JSON"}, 1);
}

#endif
