// Extended FEN: what is taken, what is refused and where, and what is written.
#include "formats/fen/read_line.h"
#include "puzzles/base/rng.h"
#include "tests/formats/reading.h"

#define W BOARD " w - - "

Test(fen, forms_that_are_taken) {
    static const struct row ROWS[] = {
        {BOARD, LINE("1", ""), NULL},
        {"  2q1/1b2/4/p1n1\t\n\n# a comment\n" BOARD "[]", LINE("1", "") LINE("2", ""), NULL},
        {BOARD "[-] b KQkq e3 0 1", LINE("1", ""), NULL},
        {BOARD "\uFEFF" W "c0 \"\\\"\uFEFF\"\uFEFF" BOARD,
         LINE("1", "") LINE("2", " c0 \"\\\"\\uFEFF\";") LINE("3", ""), NULL},
        {BOARD "  w  -  - - -", LINE("1", ""), NULL},
        {BOARD "\u00A0w\u00A0-\u00A0-\u00A0id\u00A07", LINE("7", ""), NULL},
        {BOARD " id 007; level easy", LINE("007", " Level \"easy\";"), NULL},
        {BOARD ";ID\"a\";;VARIANT Solitaire; # why not", LINE("a", ""), NULL},
        {W "0 1 id \"a; b\"; c0 two words ; noop;", LINE("a; b", " c0 \"two words\"; noop;"), NULL},
        {W "id \u201Ca b\u201D;", LINE("a b", ""), NULL},
        {W "Note \"\\\"\\\\\\n\\t\\u00e9\\u265E\\u0007\"",
         LINE("1", " Note \"\\\"\\\\\\n\té♞\\u0007\";"), NULL},
        {W "c0 \"C:\\dir\\u0000\"", LINE("1", " c0 \"C:\\\\dir\\\\u0000\";"), NULL},
        {W "c0 on 1/1/1 by B/N", LINE("1", " c0 \"on 1/1/1 by B/N\";"), NULL},
        {W "Yaml1 \"K/Q/R: a\"", LINE("1", " Yaml1 \"K/Q/R: a\";"), NULL},
        {W "c0 two moves; moves 3", LINE("1", " c0 \"two moves\"; moves \"3\";"), NULL},
        {W "_a 1; hmvc 0; fmvn x", LINE("1", " Yaml1 \"_a: 1\"; hmvc 0; Yaml2 \"fmvn: x\";"), NULL},
        {W "Yaml7 \"NOTE: [a,b]\"", LINE("1", " Yaml1 \"note: [a, b]\";"), NULL},
        {"8/8/8/8/8/8/8/8 w - - Pieces \"K n\"; Targets \"b1:\u22122, a1=1\"",
         "8/8/8/8/8/n7/K7/8 id \"1\"; Variant \"chedoku\"; Targets \"a1=1 b1=-2\";\n", NULL},
        {"#rexsolus\u00A0variant: ranger\nK10Q\n#rexsolus variant:\n" BOARD,
         "K10Q id \"1\"; Variant \"ranger\";\n" LINE("2", ""), NULL},
    };
    check_rows("fen", ROWS, LENGTH(ROWS));
}

Test(fen, faults_have_their_place) {
    static const struct row ROWS[] = {
        {"", "", "in:1:1: error: this holds no puzzle"},
        {"4/1Q1/4/P3\n" BOARD, LINE("2", ""), "in:1:3: error: row 2 has 3 squares"},
        {"8/8/8/8/8/8/8/K7", "", "in:1:1: error: no variant is named"},
        {BOARD "[Q] w", "", "in:1:15: error: a puzzle has no pieces in hand"},
        {W "id \"é\"; Note \"open", "", "in:1:35: error: this quote is never closed"},
        {W "id \"1\" Level \"2\"", "", "in:1:29: error: a ';' is missing"},
        {W "id 1 Level \"2\"", "", "in:1:33: error: a quote starts within"},
        {W "K3/4/4/3Q w - -", "", "in:1:22: error: a second board"},
        {BOARD " K3/4/4/3Q", "", "in:1:16: error: a second board"},
        {W BOARD, "", "in:1:22: error: a second board"},
        {W "id 1 " W "id 2", "", "in:1:27: error: a second board"},
        {W "id=1", "", "in:1:22: error: an opcode was expected"},
        {W "id 1; Id 2", "", "in:1:31: error: 'Id' is given twice"},
        {W "c0 a; c0 b", "", "in:1:31: error: 'c0' is given twice"},
        {W "Variant \"sollo\"", "", "in:1:30: error: there is no variant 'sollo'; did you"},
        {W "Targets \"a1=1 a1=2\"", "", "in:1:30: error: a1 is named twice"},
        {W "Targets \"a1=100\"", "", "in:1:30: error: 'a1=100' is not a square and"},
        {W "Yaml1 \"[a]\"", "", "in:1:28: error: this is not one YAML entry"},
        {"\n#rexsolus variants: {a: {extends: b}}\n" BOARD, LINE("1", ""), "in:2:35: error:"},
        {"#rexsolus title: [\n" BOARD, LINE("1", ""), "in:1:"},
        {"#rexsolus title\n" BOARD, LINE("1", ""), "in:1:11: error:"},
    };
    check_rows("fen", ROWS, LENGTH(ROWS));
}

Test(fen, the_engine_gets_the_moves) {
    static const char *const ROWS[][2] = {
        {BOARD, ""},
        {BOARD " moves c4b3", "moves c4b3"},
        {W "0 1 moves", "moves"},
        {W "id \"a moves b\"; moves c4b3", "moves c4b3"},
        {W "id \"a\" moves c4b3", "moves c4b3"},
        {W "Variant solo moves c4b3", "moves c4b3"},
        {W "moves \"3\"; c0 two moves; moves c4b3", "moves c4b3"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct arena arena = {0};
        struct puzzle puzzle = {0};
        struct error error;
        const char *variant;
        const char *rest =
            fen_read_line(arena_copy(&arena, ROWS[i][0]), &arena, &puzzle, &variant, &error);
        cr_assert(rest, "%s: %s", ROWS[i][0], error.message);
        cr_expect_str_eq(rest, ROWS[i][1]);
        arena_free(&arena);
    }
}

Test(fen, the_quick_board_reader_agrees_with_the_full_one) {
    static const char LETTERS[] = "////111223449KZaz*0.";
    struct rng rng = {1};
    int taken = 0;
    for (int round = 0; round < 100000; round++) {
        char text[200] = {0};
        const uint32_t length = rng_below(&rng, round % 100 ? 9 : sizeof text);
        for (uint32_t i = 0; i < length; i++) {
            text[i] = LETTERS[rng_below(&rng, sizeof LETTERS - 1)];
        }
        struct board quick = {0};
        struct board full;
        struct error error;
        const char *end = fen_read_usual_board(text, &quick);
        if (end) {
            taken++;
            cr_assert(board_read_fen(text, &full, &error) == end && board_equal(&quick, &full) &&
                          squares_equal(quick.pieces, full.pieces) &&
                          squares_equal(quick.walls, full.walls),
                      "%s", text);
        }
    }
    cr_assert(taken > 5000);
}
