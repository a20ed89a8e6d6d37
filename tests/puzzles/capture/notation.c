// Stored solutions as people type them, and hints.
#include "puzzles/capture/rules.h"
#include "tests/puzzles/capture/samples.h"

static const char EXAMPLE[] = "2Q1/1B2/4/P1N1";
static const char EXAMPLE_LINE[] = "c4xb3 c1xb3 b3xa1";

// The moves as we write them, or the message.
static const char *reread(const struct variant *variant, const char *board, const char *typed) {
    static struct buffer written;
    static struct error error;
    const struct position position = support_position(variant, board);
    struct solution solution;
    const bool read = CAPTURE_KIND.read_solution(&position, typed, &solution, &error);
    cr_assert_eq(CAPTURE_KIND.read_solution(&position, typed, &solution, NULL), read);
    if (!read) {
        return error.message;
    }
    buffer_clear(&written);
    CAPTURE_KIND.write_solution(&position, &solution, &written);
    return buffer_string(&written);
}

Test(text, spellings_of_one_line) {
    static const char *const TYPED[] = {
        "c4xb3 c1xb3 b3xa1",
        "c4b3 c1b3 b3a1",
        "c4b3c1b3b3a1",
        "c4 b3 c1 b3 b3 a1",
        "C4XB3 C1XB3 B3XA1",
        "c4-b3, c1-b3, b3-a1.",
        "c4 x b3; c1 x b3; b3 x a1",
        "c4->b3 c1 --> b3 b3=>a1",
        "c4 \u2192 b3\u00A0c1\u2013b3 b3\u00D7a1",
        "c4 to b3, then c1 takes b3 and b3 captures a1",
        "c4xb3 c1xb3xa1",
        "[c4xb3, \"c1xb3\", 'b3xa1']",
        "Qxb3 Nxb3 Nxa1#",
        "qxb3 nxb3 nxa1",
        "Qb3 Nb3 Na1",
        "Q:b3 S:b3 S:a1",
        "Qc4xb3 Nc1-b3 Nb3a1",
        "Qc4 b3 Nc1 b3 Nb3 a1",
        "Qc4xBb3 Nc1xQb3 Nb3xPa1",
        "Qcxb3 N1xb3 Nba1",
        "QxB NxQ NxP",
        "\u2655xb3 \u265Exb3 \u2658\uFE0Ea1",
        "1. Qxb3 2. Nxb3! 3. Nxa1",
        "1.c4xb3 2.c1xb3 3.b3xa1",
        "1) c4xb3\n2) c1xb3\r\n3) b3xa1\n",
        "1. Qxb3 -- 2. Nxb3 -- 3. Nxa1 1-0",
        "1. Qb3 -- 2. Nb3 Z0 3. Na1 *",
        "1. Qxb3 {the key (a sacrifice)} Z0 (1. Nxb3 (1. Bxc4)) 2. Nxb3 $1 2... -- 3. Nxa1 1/2-1/2",
    };
    for (size_t i = 0; i < LENGTH(TYPED); i++) {
        cr_expect_str_eq(reread(support_variant("solitaire"), EXAMPLE, TYPED[i]), EXAMPLE_LINE,
                         "%s", TYPED[i]);
    }
}

Test(text, readings_and_faults) {
    static const struct {
        const char *board;
        const char *typed;
        const char *result;
    } CASES[] = {
        {EXAMPLE, "c4xb3", "c4xb3"},
        {"1N2/P1P1", "axb2", "a1xb2"},
        {"1N2/B3", "bxb2", "a1xb2"},
        {"B1N/1N1/B2", "B1xb2", "a1xb2"},
        {"R1/2/2/2/2/2/2/2/2/NR", "a10xa1 a1b1", "a10xa1 a1xb1"},
        {"RNRB", "Rxb1 Rxc1 Rxd1", "a1xb1 b1xc1 c1xd1"},
        {"RNRB", "Rxb1", "move 1, 'Rxb1', is ambiguous; write a1xb1 or c1xb1"},
        {EXAMPLE, "d4xb3",
         "move 1, 'd4xb3', is illegal: there is no piece on d4; legal there: b3xc4"},
        {EXAMPLE, "Rc4xb3", "there is no rook on c4"},
        {EXAMPLE, "Qc4xNb3", "there is no knight on b3"},
        {EXAMPLE, "c4xb3 b3xl19", "move 2, 'b3xl19', is illegal: there is no piece on l19"},
        {EXAMPLE, "c4xa1", "the queen on c4 cannot reach a1"},
        {EXAMPLE, "c4xc1 c1xa1 a1xb3", "no capture is possible there"},
        {EXAMPLE, "c4xb3 c1xb3 b3xa1 a1xb3", "move 4, 'a1xb3', comes after the puzzle is solved"},
        {EXAMPLE, "c4xb3 c1", "move 2, 'c1', cannot be read"},
        {EXAMPLE, "c4xb3 {never closed", "cannot be read"},
        {EXAMPLE, "Zxb3", "cannot be read"},
        {EXAMPLE, "xb3", "cannot be read"},
        {EXAMPLE, "see page 4", "cannot be read"},
        {EXAMPLE, "c4x\xE2\x99", "cannot be read"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        const char *result = reread(support_variant("ranger"), CASES[i].board, CASES[i].typed);
        assert_holds(result, CASES[i].result);
    }
    const struct variant *solo = support_define("{extends: solo, board: any}");
    assert_holds(reread(solo, "RNNNK", "Rxb1 Rxc1 Rxd1"), "the rook on c1 has no captures left");
    assert_holds(reread(solo, "RK", "Rxb1"), "the king is never captured");
}

Test(text, vague_moves_end_quickly) {
    struct buffer typed = {0};
    for (int i = 0; i < 200; i++) {
        buffer_add(&typed, "QxQ ");
    }
    assert_holds(reread(support_variant("ranger"), "QQQQQQ/QQQQQQ/QQQQQQ", buffer_string(&typed)),
                 "too many ways");
    buffer_free(&typed);
}

Test(text, what_is_written_reads_back) {
    struct rng rng = {1};
    struct search search = {0};
    struct buffer text = {0};
    int solved = 0;
    for (int i = 0; i < 40; i++) {
        const struct position position =
            sample_position(&rng, support_variant("ranger"), 12, 10, 25 + i);
        struct solution line;
        struct solution back;
        struct error error = {0};
        search_begin(&search);
        if (CAPTURE_KIND.solve(&search, &position, &line) == VERDICT_SOLVABLE) {
            buffer_clear(&text);
            CAPTURE_KIND.write_solution(&position, &line, &text);
            cr_assert(CAPTURE_KIND.read_solution(&position, buffer_string(&text), &back, &error),
                      "%s", error.message);
            cr_assert_eq(back.length, line.length);
            cr_assert_arr_eq(back.moves, line.moves, line.length * sizeof line.moves[0]);
            solved++;
        }
    }
    cr_assert_gt(solved, 20);
    buffer_free(&text);
    search_free(&search);
}

Test(text, hints_give_ever_more_away) {
    static const char *const STEPS[] = {
        "The first piece to move is a queen.",
        "The first piece captured is a bishop.",
        "The last piece left is a knight.",
        "Capture the bishop on b3 with the queen on c4.",
        "Capture the bishop on b3 with the queen on c4.",
    };
    const struct position position = support_position(support_variant("solitaire"), EXAMPLE);
    struct solution line;
    struct buffer text = {0};
    cr_assert(CAPTURE_KIND.read_solution(&position, EXAMPLE_LINE, &line, NULL));
    CAPTURE_KIND.hint(&position, &line, &text);
    cr_assert_str_eq(buffer_string(&text), "first-move queen first-captured bishop last knight");
    for (size_t step = 0; step < LENGTH(STEPS); step++) {
        buffer_clear(&text);
        cr_assert_eq(CAPTURE_KIND.hint_step(&position, &line, step, false, &text), step >= 3);
        cr_assert_str_eq(buffer_string(&text), STEPS[step]);
    }
    buffer_free(&text);
}

Test(text, stored_hints) {
    static const struct {
        const char *board;
        struct hints hints;
        const char *message; // NULL if they are right.
    } CASES[] = {
        {EXAMPLE, {{"queen", "bishop", "knight"}}, NULL},
        {EXAMPLE, {{"", "Bishop", "n"}}, NULL},
        {EXAMPLE,
         {{"queen", "", "pawn"}},
         "no winning line in which a queen moves first and a pawn is left last; one solution has"},
        {EXAMPLE, {{"", "", "rook"}}, "the board has no such piece"},
        {EXAMPLE, {{"", "", "knigt"}}, "did you mean 'knight'?"},
        {"P2P/4/4/4", {{"pawn", "", ""}}, "check the board"},
        {"Q3/4/4/4", {{"", "", "queen"}}, NULL},
        {"Q3/4/4/4", {{"queen", "", ""}}, "no winning line"},
    };
    struct search search = {0};
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        const struct position position =
            support_position(support_variant("solitaire"), CASES[i].board);
        struct error error = {0};
        search_begin(&search);
        cr_assert_eq(CAPTURE_KIND.check_hints(&search, &position, &CASES[i].hints,
                                              &(struct solution){0}, &error),
                     CASES[i].message ? VERDICT_UNSOLVABLE : VERDICT_SOLVABLE, "case %zu", i);
        assert_holds(error.message, CASES[i].message ? CASES[i].message : "");
    }
    search_free(&search);
}
