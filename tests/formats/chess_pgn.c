// The PGN that chess programs open. tests/interop gives it to real ones.
#include "tests/support/support.h"

#define CONVERT "rexsolus convert --variant melee --to chess-pgn "

static const char *convert(const char *arguments) {
    const struct run run = support_run(CONVERT "%s", arguments);
    cr_assert_eq(run.status, 0, "%s", run.err);
    return run.out;
}

Test(chess_pgn, writes_standard_notation) {
    static const char *const ROWS[][2] = {
        {"8/8/8/8/8/8/8/Rn6 w - -", "[Variant \"Antichess\"]"},
        {"8/8/8/8/8/8/8/Rn6 w - -", "\n\n1. Rxb1 0-1\n"},
        {"8/8/8/8/8/8/8/rN3B1R b - - Solution \"a1b1\";",
         "b - - 0 1\"]\n[Id \"1\"]\n\n1... Rxb1 *"},
        {"8/8/8/8/8/r7/8/Rn5R b - - Solution \"a3a1 h1b1\";", "1... Rxa1 2. Rxb1 *"},
        {"8/8/8/8/8/8/8/R2n3R w - - Solution \"a1d1\";", "1. Raxd1"},
        {"R7/8/8/8/n7/8/8/R7 w - - Solution \"a1a4\";", "1. R1xa4"},
        {"8/8/8/8/8/Q7/1n6/Q1Q5 w - - Solution \"a1b2\";", "1. Qa1xb2"},
        {"r6r/1P6/8/8/8/8/8/R7 w - - Solution \"b7a8 h8a8 a1a8\";", "1. bxa8=Q Rxa8 2. Rxa8 0-1"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        support_write("one.fen", ROWS[i][0]);
        assert_holds(convert("one.fen"), ROWS[i][1]);
    }
}

Test(chess_pgn, is_read_back) {
    support_write("two.fen", "r6r/1P6/8/8/8/8/8/R7 w - - id \"a\"; Solution \"b7a8 h8a8 a1a8\";\n"
                             "8/8/8/8/8/8/8/rN6 b - - id \"b\";\n");
    static const char *const WAYS[] = {"", "--kings"};
    for (size_t i = 0; i < LENGTH(WAYS); i++) {
        support_write("games.pgn", convert(i ? "two.fen --kings" : "two.fen"));
        const struct run run =
            support_run("rexsolus check games.pgn && rexsolus convert games.pgn --to fen");
        cr_assert_eq(run.status, 0, "%s: %s%s", WAYS[i], run.out, run.err);
        assert_holds(run.out, "r6r/1P6/8/8/8/8/8/R7 w - - id \"a\"; Variant \"melee\";");
        assert_holds(run.out, "8/8/8/8/8/8/8/rN6 b - - id \"b\"; Variant \"melee\";");
    }
}

Test(chess_pgn, names_the_puzzle_that_it_cannot_hold) {
    support_write("rules.yaml", "variants:\n"
                                "  small: {extends: melee, board: 2x1}\n"
                                "  once: {extends: melee, capture-limit: 1}\n"
                                "  fairy: {extends: melee, pieces: {R: W}}\n");
    static const char *const ROWS[][2] = {
        {"2Q1/1B2/4/P1N1 w - - Variant solitaire;", "it is solitaire"},
        {"Rn w - - Variant small;", "8x8"},
        {"*7/8/8/8/8/8/8/Rn6 w - -", "walls"},
        {"8/8/8/8/8/8/8/Rn6 w - - Variant once;", "capture-limit"},
        {"8/8/8/8/8/8/8/Rn6 w - - Variant fairy;", "does not capture as in chess"},
        {"8/8/8/8/8/8/8/Rp6 w - -", "no pawn on b1"},
        {"8/8/8/8/8/8/8/Kn6 w - -", "the king on a1"},
        {"7n/8/8/8/8/8/8/R7 w - -", "no solution"},
        {"8/8/8/8/8/8/8/Rn6 w - - Solution \"b1a1\";", "move 1"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run = support_run(
            CONVERT
            "--kings --variants rules.yaml --fen '%s id \"odd\";' -o out.pgn; s=$?; ls; exit $s",
            ROWS[i][0]);
        cr_expect_eq(run.status, 1, "%s", ROWS[i][0]);
        assert_holds(run.err, "cannot hold puzzle 'odd'");
        assert_holds(run.err, ROWS[i][1]);
        assert_lacks(run.out, "out.pgn");
    }
    assert_holds(support_run("rexsolus convert solo --kings").err, "--to chess-pgn");
}
