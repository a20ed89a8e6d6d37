// Small slips, and other programs' habits, are read rightly or named.
#include "config.h"
#include "formats/keys.h"
#include "tests/formats/reading.h"

#define ITEM "puzzles:\n- board: " BOARD "\n"
#define GAME "[FEN \"" BOARD " w - - 0 1\"]\n"

Test(slips, which_keys_are_nearly_ours) {
    static const char *const NEAR[][2] = {
        {"soluton", "solution"},
        {"Solutoin", "solution"},
        {"sollutions", "solution"},
        {"captures_left", "captures-left"},
        {"CapturesLeft", "captures-left"},
        {"capture left", "captures-left"},
        {"hint", "hints"},
        {"target", "targets"},
        {"varient", "variant"},
        {"notes", "note"},
        {"ntoe", "note"},
        {"levle", "level"},
        {"to-mvoe", "to-move"},
        {"ignor", "ignore"},
        {"level ", "level"},
    };
    static const char *const OTHER[] = {
        "date", "Site", "time",      "label",    "score",      "vote",    "node", "note2",
        "_id",  "ce",   "Variation", "position", "resolution", "to_move", "",     "tags"};
    for (size_t i = 0; i < LENGTH(NEAR); i++) {
        const char *near = key_near(NEAR[i][0]);
        cr_expect(near && strcmp(near, NEAR[i][1]) == 0, "%s", NEAR[i][0]);
    }
    for (size_t i = 0; i < LENGTH(OTHER); i++) {
        cr_expect_null(key_near(OTHER[i]), "%s", OTHER[i]);
    }
}

Test(slips, a_misspelt_key_is_told_once_in_every_format) {
    static const char *const ROWS[][3] = {
        {ITEM "  soluton: a\n- {board: " BOARD ", soluton: b}", "in:3:3: warning: 'soluton'",
         "'solution'?"},
        {ITEM "  hints: {first-mvoe: queen}", "in:3:10: warning: 'first-mvoe'", "'first-move'?"},
        {"titel: a\n" ITEM, "in:1:8: warning: 'titel'", "'title'?"},
        {"varients: {}\n" ITEM, "in:1:11: warning: 'varients'", "'variants'?"},
        {ITEM "puzzels:\n- " BOARD, "in:3:1: warning:", "'puzzles'?"},
        {ITEM "extras:\n- board: " BOARD, "in:3:1: warning:", "'puzzles'?"},
        {BOARD " w - - Soluton \"a\";", "in:1:30: warning: 'Soluton'", "'Solution'?"},
        {BOARD " w - - captures-left \"a1=1\";", "in:1:36: warning:", "'CapturesLeft'?"},
        {"#rexsolus varaint: ranger\n" BOARD, "in:1:20: warning: 'varaint'", "'variant'?"},
        {GAME "[Hint \"last rook\"]\n*", "in:2:8: warning: 'Hint'", "'Hints'?"},
        {"fen,levl\n" BOARD ",1\n" BOARD ",2\n", "in:2:", "'level'?"},
        {"variant: solitaire\nalgebraic: {white: [Qa1]}\nsolutio: a",
         "in:3:10: warning:", "'solution'?"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct outcome outcome = read_as(NULL, ROWS[i][0]);
        const char *said = outcome.messages;
        cr_expect(outcome.loader.delivered > 0 && strstr(said, ROWS[i][1]) == said &&
                      strstr(said, ROWS[i][2]) && !strchr(said, '\n')[1],
                  "%s\n%s", ROWS[i][0], said);
    }
    support_write("a.yaml", ITEM "  soluton: a1xb2\n");
    support_write("b.yaml", ITEM "  hints: {first_move: queen}\n");
    cr_assert_eq(support_run("rexsolus check a.yaml").status, 0);
    cr_assert_eq(support_run("rexsolus convert a.yaml -o a.rxp").status, 0);
    cr_assert_eq(support_run("rexsolus check --strict a.rxp").status, 1);
    assert_holds(support_run("rexsolus check b.yaml").out, "did you mean 'first-move'?");
}

Test(slips, null_is_no_key_and_merges_reach_the_top) {
    static const struct row ROWS[] = {
        {"title: ~\nvariant: null\nvariants: null\n" ITEM
         "  id: ~\n  variant: Null\n  note:\n  solution: NULL\n"
         "  targets: ~\n  pieces: null\n  to-move: ~\n  ignore: null\n  captures-left: {a1: ~}",
         LINE("1", ""), NULL},
        {BOARD " w - - rating \"null\"; Yaml1 \"year: ~\"; Note \"null\";",
         LINE("1", " Note \"null\";"), NULL},
        {"rating: ~\n" ITEM "  rating: ~\n  year: null\n  todo:", LINE("1", ""), NULL},
        {ITEM "  id: \"null\"\n  note: '~'", LINE("null", " Note \"~\";"), NULL},
        {"variants: {v: {extends: ranger, survivor: ~}}\nvariant: v\n" ITEM,
         BOARD " id \"1\"; Variant \"v\";\n", NULL},
        {"a: &a {variant: ranger}\n" ITEM "<<: *a", BOARD " id \"1\"; Variant \"ranger\";\n", NULL},
        {"<<: [{variant: ranger}, {variant: solo}]\n" ITEM,
         BOARD " id \"1\"; Variant \"ranger\";\n", NULL},
        {"<<: {variant: ranger}\nvariant: solitaire\n" ITEM, LINE("1", ""), NULL},
        {"<<:\n  puzzles: [" BOARD "]", LINE("1", ""), NULL},
        {"<<: {level: a}\nboard: " BOARD, LINE("1", " Level \"a\";"), NULL},
        {"<<: 3\n" ITEM, LINE("1", ""), "in:1:5: error: '<<' merges maps only"},
        {"variant: solitaire\nalgebraic: {white: !!python/tuple [!!python/str Qa1], black: ~}\n"
         "source: !!python/unicode '007'\nyear: !!python/long 3\nsolution: !!python/none ''",
         "4/4/4/Q3 id \"1\"; Variant \"solitaire\"; Source \"007\"; year \"3\";\n", NULL},
        {ITEM "  a: !!python/object:os.x {}", "", "in:3:6: error: a YAML tag cannot be kept"},
    };
    check_rows(NULL, ROWS, LENGTH(ROWS));
    cr_assert_eq(read_as(NULL, ROWS[0].input).loader.header.count, 0);
    support_write("a.yaml", ITEM "  hints: {first-move: null, first-captured: ~, last: knight}\n");
    cr_assert_eq(support_run("rexsolus check --strict a.yaml").status, 0);
}

Test(slips, pgn_tags_comments_and_marks) {
    static const struct row ROWS[] = {
        {"[Board \"2\"]\n" GAME "*\n" GAME "[Board \"1.3\"]\n*",
         LINE("1", " Board \"2\";") LINE("2", " Board \"1.3\";"), NULL},
        {"[Board \"" BOARD "\"]\n[Board \"" BOARD "\"]\n", LINE("1", "") LINE("2", ""), NULL},
        {"[Board \"1\"]\n*", "", "in:1:1: error: the game has no FEN tag"},
        {GAME "{[%csl Gb3][%cal Ga1b2] Look [%clk 0:01] here. [\n%x]} {[%eval 1]} *",
         LINE("1", " Note \"Look here. [ %x]\";"), NULL},
        {GAME "1.Qxb3$1$14 +- 1\u2026 -- 2.\u00A0Nxb3!? (2. Nxa1 *) = 3. Nxa1#1-0",
         LINE("1", " Solution \"Qxb3 Nxb3 Nxa1\";"), NULL},
        {GAME "1. Qxb3*" GAME "1. Nxb3 \u00BD-\u00BD",
         LINE("1", " Solution \"Qxb3\";") LINE("2", " Solution \"Nxb3\";"), NULL},
    };
    check_rows(NULL, ROWS, LENGTH(ROWS));
    support_write("a.pgn", ROWS[0].input);
    assert_holds(support_run("rexsolus convert a.pgn | rexsolus convert - --to pgn").out,
                 "[Board \"2\"]");
}

Test(slips, epd_opcodes_remarks_and_no_break_spaces) {
    static const struct row ROWS[] = {
        {BOARD " w - - bm Qxb3 Nxb3+; acd 12; ce -30; resign; c0 x; pm \"a; b\";",
         LINE("1", " bm Qxb3 Nxb3+; acd 12; ce -30; resign; c0 \"x\"; pm \"a; b\";"), NULL},
        {BOARD " w - - 0 1  ;  ['Qb3', 'Nb3'] ", LINE("1", " Note \"['Qb3', 'Nb3']\";"), NULL},
        {BOARD " // easy", LINE("1", " Note \"easy\";"), NULL},
        {BOARD " -- try this", LINE("1", " Note \"try this\";"), NULL},
        {BOARD " w - - 0 1 - try this", LINE("1", " Note \"try this\";"), NULL},
        {BOARD " b KQ - -- try this", LINE("1", " Note \"try this\";"), NULL},
        {BOARD " w - - % try this", LINE("1", " Note \"try this\";"), NULL},
        {BOARD " w - - \u2014 try this", LINE("1", " Note \"try this\";"), NULL},
        {BOARD " w \u2013 \u2013 0 1 id \u201C7\u201D;", LINE("7", ""), NULL},
        {BOARD " -- 3 moves", LINE("1", " Note \"3 moves\";"), NULL},
        {BOARD " w - - 0 1 1200", LINE("1", " Note \"1200\";"), NULL},
        {BOARD " w - - 3+3 0 1", LINE("1", ""), NULL},
        {BOARD " w -- id 7", LINE("7", ""), NULL},
        {BOARD " w  - - bm Qxb3", LINE("1", " bm Qxb3;"), NULL},
        {BOARD "; 3 moves", LINE("1", " Note \"3 moves\";"), NULL},
        {BOARD " w - -; id=7", "", "in:1:23: error: an opcode was expected"},
        {"8/8/8/8/8/8/8/8 w - - Targets \"a7\u00A0=\u00A01,\u00A0b7=1\u00A0\"; Pieces \"K\u00A0n\"",
         "8/8/8/8/8/8/n7/K7 id \"1\"; Variant \"chedoku\"; Targets \"a7=1 b7=1\";\n", NULL},
    };
    check_rows("fen", ROWS, LENGTH(ROWS));
    support_write("a.fen", BOARD
                  " w - - Solution \"c4xb3\u00A0c1xb3\u00A0b3xa1\"; Hints \"last\u00A0knight\";");
    cr_assert_eq(support_run("rexsolus check --strict a.fen").status, 0);
}

Test(slips, a_document_with_its_board_under_another_key_is_no_header) {
    static const struct row ROWS[] = {
#if HAVE_JSON
        {"{\"position\": \"" BOARD "\"}\n{\"board\": \"" BOARD "\"}", LINE("2", ""),
         "in:1:2: error: the puzzle has no board"},
        {"{\"board\": \"" BOARD "\"}\n{\"rows\": [\"..Q.\"]}", LINE("1", ""),
         "in:2:2: error: the puzzle has no board"},
#endif
        {"board: " BOARD "\n---\nlayout: " BOARD, LINE("1", ""),
         "in:3:1: error: the puzzle has no board"},
        {"puzzles:\n- board:\u00A0" BOARD, LINE("1", ""), NULL},
    };
    check_rows(NULL, ROWS, LENGTH(ROWS));
}

Test(slips, a_variants_ini_is_named_once) {
    static const struct row ROWS[] = {
        {"# Mine\n\n[herd:chess]\nmaxRank = 6\n", "",
         "in:1:1: error: this is a variants.ini for Fairy-Stockfish"},
        {"; Mine\n[herd]\npawn = p\ncustomPiece2=c:C\n", "",
         "in:1:1: error: this is a variants.ini"},
    };
    check_rows(NULL, ROWS, LENGTH(ROWS));
    assert_lacks(read_as(NULL, "[easy]\nlevel = 1\n" BOARD).messages, "Fairy");
    support_write("variants.ini", ROWS[0].input);
    assert_holds(support_run("rexsolus convert solo --variants variants.ini").err,
                 "Fairy-Stockfish");
}

Test(slips, encodings) {
    static const char *const ROWS[][2] = {{"CP1251", "Задачи"},      {"SHIFT_JIS", "詰将棋表"},
                                          {"UTF-16", "♞😀"},          {"UTF-32BE", "♞😀"},
                                          {"ISO-2022-JP", "詰将棋"}, {"CP1255", "שחמט"}};
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        // Long enough for characters to fall across the decoder's chunks, and with no last line
        // end.
        const struct run run =
            support_run("{ echo puzzles:; yes -- '- {board: " BOARD
                        ", note: %s}' | head -n 900; printf 'title: %s'; } >plain;"
                        "iconv -f UTF-8 -t %s plain >coded && rexsolus convert plain >wanted &&"
                        "rexsolus convert coded --encoding %s | cmp - wanted",
                        ROWS[i][1], ROWS[i][1], ROWS[i][0], ROWS[i][0]);
        cr_expect(run.status == 0 && !*run.err, "%s: %s%s", ROWS[i][0], run.out, run.err);
    }
    support_write("a.yaml", ITEM "  note: \xE9t\xE9\n");
    struct run run = support_run("rexsolus convert a.yaml && rexsolus check --strict a.yaml");
    cr_assert(run.status == 0 && strstr(run.out, "note: été"));
    assert_holds(run.err, "a.yaml:3:1: note: this is not UTF-8");
    assert_holds(run.err, "--encoding");
    run = support_run("rexsolus convert a.yaml --encoding UTF-8");
    cr_assert_eq(run.status, 1);
    assert_holds(run.err, "a.yaml:3:1: error: the line has bytes that are no text");
    cr_assert_eq(support_run("rexsolus convert a.yaml --encoding nonesuch").status, 2);
    cr_assert_eq(support_run("rexsolus convert solo --fen " BOARD " --encoding UTF-16").status, 0);
}
