// The threat kind's rules, and its solutions and hints as text.
#include "tests/puzzles/threat/boards.h"

#include <stdio.h>

static const struct variant *variant_with(const char *settings) {
    return support_define("{extends: chedoku, board: any, pieces: {C: mRcpR}, %s}", settings);
}

static struct position position_of(const char *settings, const char *board, const char *targets) {
    char line[200];
    snprintf(line, sizeof line, "%s w - - Targets \"%s\";", board, targets);
    return support_position(variant_with(settings), *targets ? line : board);
}

static square_id named(const char *name) {
    square_id square;
    cr_assert(square_read(name, &square));
    return square;
}

static const char *names_of(struct squares squares) {
    static struct buffer text;
    buffer_clear(&text);
    while (squares_any(squares)) {
        buffer_format(&text, "%s%s", text.length ? " " : "", square_name(squares_pop(&squares)));
    }
    return buffer_string(&text);
}

#define STAND "stand-on-targets: true"
#define COUNT "count-occupied: true"

Test(rules, status_and_imperfect_squares) {
    static const struct {
        const char *settings, *board, *targets;
        enum status status;
        const char *imperfect;
    } ROWS[] = {
        {"", "3/3/K2", "a2=1 b2=1 b1=1", STATUS_PERFECT, ""},
        {"", "3/3/K2", "a2=1 b2=1", STATUS_VALID, "b1"},
        {"", "3/3/K2", "a2=1 b2=1 b1=2", STATUS_PLAYING, ""},
        {"", "3/3/K2", "", STATUS_VALID, "a2 b1 b2"},
        {"", "3/3/K2", "a2=1 b2=1 b1=1 c3=0", STATUS_PERFECT, ""},
        {"", "3/3/k2", "a2=-1 b2=-1 b1=-1", STATUS_PERFECT, ""},
        {"", "3/*2/K*1", "b2=1", STATUS_PERFECT, ""},
        {"", "R2r", "", STATUS_PERFECT, ""},
        {COUNT, "R2r", "", STATUS_VALID, "a1 d1"},
        {STAND, "R2r", "a1=-1", STATUS_PERFECT, ""},
        {STAND, "R2r", "a1=1", STATUS_PLAYING, ""},
        {STAND ", " COUNT, "R2r", "a1=-1 d1=1", STATUS_PERFECT, ""},
        {"", "1p1/3/1P1", "", STATUS_PERFECT, ""},
        {"", "C1P1", "d1=1", STATUS_PERFECT, ""},
        {"", "C2P", "b1=1", STATUS_PLAYING, ""},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct position position =
            position_of(ROWS[i].settings, ROWS[i].board, ROWS[i].targets);
        cr_expect_eq(THREAT_KIND.status(&position), ROWS[i].status, "row %zu", i);
        cr_expect_str_eq(names_of(THREAT_KIND.imperfect_squares(&position)), ROWS[i].imperfect,
                         "row %zu", i);
    }
}

Test(rules, pieces_move_to_any_free_square) {
    struct position position = position_of("", "*n1/K2", "c1=1");
    cr_assert_str_eq(names_of(THREAT_KIND.legal(&position, named("b2"))), "b1 c2");
    cr_assert_str_eq(names_of(THREAT_KIND.legal(&position, named("b1"))), "");
    cr_assert_str_eq(names_of(THREAT_KIND.legal(&position, named("a2"))), "");
    position = position_of(STAND, "*n1/K2", "c1=1");
    cr_assert_str_eq(names_of(THREAT_KIND.legal(&position, named("a1"))), "b1 c1 c2");
}

Test(rules, validate_refuses) {
    static const struct {
        const char *target, *captures_left, *message;
    } ROWS[] = {
        {"a2", NULL, "on a wall"},
        {"d1", NULL, "off the 3x2 board"},
        {"a3", NULL, "off the 3x2 board"},
        {"a1", NULL, "stand-on-targets: true"},
        {"c1", "a1", "remove captures-left"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct position position = position_of("", "*n1/K2", "");
        square_numbers_set(&position.targets, named(ROWS[i].target), 1);
        if (ROWS[i].captures_left) {
            square_numbers_set(&position.captures_left, named(ROWS[i].captures_left), 1);
        }
        struct error error;
        cr_assert_not(position_validate(&position, &error), "row %zu", i);
        assert_holds(error.message, ROWS[i].message);
    }
}

Test(rules, the_description_follows_the_settings) {
    struct buffer text = {0};
    THREAT_KIND.describe(variant_with(""), &text);
    assert_holds(buffer_string(&text), "that has no number");
    assert_holds(buffer_string(&text), "every other empty square");
    buffer_clear(&text);
    THREAT_KIND.describe(variant_with(STAND ", " COUNT), &text);
    assert_holds(buffer_string(&text), "with or without a number");
    assert_holds(buffer_string(&text), "occupied or not");
    buffer_free(&text);
}

Test(rules, with_no_free_square_only_the_start_counts) {
    struct search search = {0};
    const struct position solved = position_of("", "2/P*/*N", "b3=1 a3=1");
    const struct position swapped = position_of("", "2/N*/*P", "b3=1 a3=1");
    cr_assert_eq(boards_count(&search, &solved, 5, (struct threat_plan){0}), 1);
    cr_assert_eq(boards_count(&search, &swapped, 5, (struct threat_plan){0}), 0);
    struct solution solution;
    struct error error;
    cr_assert_not(THREAT_KIND.read_solution(&swapped, "2/P*/*N", &solution, &error));
    assert_holds(error.message, "no square is free");
    search_free(&search);
}

Test(rules, printed_hints_are_refused) {
    const struct position position = position_of("", "3/3/K2", "c2=1 b2=1 b3=1");
    struct search search = {0};
    struct hints hints = {0};
    struct error error;
    search_begin(&search);
    cr_assert_eq(THREAT_KIND.check_hints(&search, &position, &hints, &(struct solution){0}, &error),
                 VERDICT_SOLVABLE);
    cr_assert(hints_read("last king", &hints, &error));
    cr_assert_eq(THREAT_KIND.check_hints(&search, &position, &hints, &(struct solution){0}, &error),
                 VERDICT_UNSOLVABLE);
    assert_holds(error.message, "for capture puzzles");
    search_free(&search);
}

Test(moves_to, take_one_move_a_piece_and_one_more_a_cycle) {
    static const struct {
        const char *start, *goal;
        size_t moves;
    } ROWS[] = {
        {"KN2", "KN2", 0},     {"KN2", "1KN1", 2},   {"KN1", "NK1", 3},   {"KNB1", "NBK1", 4},
        {"KNBR1", "NKRB1", 6}, {"NNB2", "1NBN1", 1}, {"NNK1", "1KNN", 3}, {"Nn1", "nN1", 3},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct position start = position_of("", ROWS[i].start, "");
        const struct position goal = position_of("", ROWS[i].goal, "");
        struct solution solution;
        cr_assert(threat_moves_to(&start, &goal.board, &solution));
        cr_expect_eq(solution.length, ROWS[i].moves, "row %zu: %zu", i, solution.length);
    }
}

Test(moves_to, reach_any_shuffle_of_a_crowded_board) {
    struct rng rng = {1};
    const struct position start = position_of(
        "", "KQRBNPkq/rbnpCcKQ/RBNPkqrb/npCcKQRB/NPkqrbnp/CcKQRBNP/kqrbnpCc/KQRBNPk1", "");
    for (int i = 0; i < 200; i++) {
        struct position goal = start;
        for (int j = 0; j < 500; j++) {
            struct squares free = board_empty(&goal.board);
            const square_id from = square_at((int)rng_below(&rng, 8), (int)rng_below(&rng, 8));
            const struct move move = {from, squares_pop(&free)};
            if (move.from != move.to) {
                THREAT_KIND.play(&goal, move);
            }
        }
        struct solution solution;
        cr_assert(threat_moves_to(&start, &goal.board, &solution));
        cr_assert(solution.length <= 63 + 63 / 2);
        const struct board end = boards_replay(&start, &solution, GOAL_VALID);
        cr_assert(board_equal(&end, &goal.board));
    }
}

Test(notation, solutions_that_read) {
    static const struct {
        const char *start, *text, *written;
    } ROWS[] = {
        {"3/*2/Kn1", "1nK/*2/3", "1nK/*2/3"},
        {"3/*2/Kn1", "  1nK/*2/3 w - - 0 1\n", "1nK/*2/3"},
        {"3/*2/Kn1", "3/*2/nK1", "3/*2/nK1"},
        {"3/*2/Kn1", "Kc3 nb3", "1nK/*2/3"},
        {"3/*2/Kn1", "nb3, Kc3", "1nK/*2/3"},
        {"3/*2/Kn1", "a1c3 b1b3", "1nK/*2/3"},
        {"3/*2/Kn1", "Ka1-c3; Nb1-b3", "1nK/*2/3"},
        {"3/*2/Kn1", "a1c3", "2K/*2/1n1"},
        {"3/*2/Kn1", "", "3/*2/Kn1"},
        {"3/*2/Bb1", "bb3 Ba3", "Bb1/*2/3"},
        {"Bb2", "b1B1", "b1B1"},
        {"Bb2", "b1d1", "B2b"},
        {"Bb2", "Bc1 bd1", "2Bb"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct position position = position_of("", ROWS[i].start, "");
        struct solution solution;
        struct error error;
        cr_assert(THREAT_KIND.read_solution(&position, ROWS[i].text, &solution, &error), "%s: %s",
                  ROWS[i].text, error.message);
        boards_replay(&position, &solution, GOAL_VALID);
        struct buffer text = {0};
        THREAT_KIND.write_solution(&position, &solution, &text);
        cr_expect_str_eq(buffer_string(&text), ROWS[i].written, "row %zu", i);
        buffer_free(&text);
    }
}

Test(notation, solutions_that_do_not) {
    static const char *const ROWS[][2] = {
        {"1nK/*2", "board is 3x2"},
        {"1nK/3/3", "wall on a2"},
        {"*nK/*2/3", "wall on a3"},
        {"1NK/*2/3", "1 of the piece N but the puzzle has 0"},
        {"2K/*2/3", "0 of the piece n but the puzzle has 1"},
        {"1n1/*1K/3", "c2, which has a target"},
        {"1nK/*2/3 or so", "cannot read \"or\""},
        {"1nK/*2/4", "in the solution, "},
        {"Kc3 nc3", "already holds one"},
        {"Kc3 na2", "is a wall"},
        {"Kc3 nd1", "off the board"},
        {"Kc3", "0 of the piece n"},
        {"Kc3 nb3 Qa3", "1 of the piece Q"},
        {"Kc3 knight", "cannot read \"knight\""},
        {"a1c3 a1b3", "move 2 of the solution, a1b3, finds no such piece on a1"},
        {"Qa1c3", "finds no such piece"},
        {"a1b1", "already holds one"},
        {"a1a1", "already holds one"},
        {"a1c2", "has a target"},
        {"a1xc3", "cannot read \"a1xc3\""},
        {"a1c3 b1", "cannot read \"b1\""},
        {"x♞♞♞♞♞♞♞♞♞♞", "cannot read \"x♞♞♞♞♞♞♞\""},
    };
    const struct position position = position_of("", "3/*2/Kn1", "c2=1");
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct solution solution;
        struct error error;
        cr_assert_not(THREAT_KIND.read_solution(&position, ROWS[i][0], &solution, &error), "%s",
                      ROWS[i][0]);
        assert_holds(error.message, ROWS[i][1]);
    }
}

Test(notation, a_very_long_list_of_moves_is_shortened) {
    const struct position position = position_of("", "3/3/K2", "");
    struct buffer text = {0};
    for (int i = 0; i < SOLUTION_MAX_MOVES; i++) {
        buffer_add(&text, "a1b1 b1a1 ");
    }
    buffer_add(&text, "a1c3");
    struct solution solution;
    struct error error;
    cr_assert(THREAT_KIND.read_solution(&position, buffer_string(&text), &solution, &error));
    cr_assert_eq(solution.length, 1);
    cr_assert_eq(solution.moves[0].to, named("c3"));
    buffer_free(&text);
}

Test(notation, hints_give_ever_more_away) {
    static const struct {
        const char *moves;
        size_t step;
        const char *text;
    } ROWS[] = {
        {"b1c3", 0, "A black knight belongs on the c-file."},
        {"b1c3", 1, "Move the black knight from b1 to c3."},
        {"b1c3", 9, "Move the black knight from b1 to c3."},
        {"a1c3 b1a1 c3b1", 1, "Move the white king from a1 to c3, out of the way."},
        {"a1c3 b1a1 c3b1", 0, "The white king on a1 must make room for another piece."},
    };
    const struct position position = position_of("", "3/3/Kn1", "");
    struct buffer text = {0};
    struct solution solution;
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct error error;
        cr_assert(THREAT_KIND.read_solution(&position, ROWS[i].moves, &solution, &error));
        buffer_clear(&text);
        cr_expect_eq(THREAT_KIND.hint_step(&position, &solution, ROWS[i].step, false, &text),
                     ROWS[i].step >= 1);
        cr_expect_str_eq(buffer_string(&text), ROWS[i].text);
    }
    buffer_clear(&text);
    THREAT_KIND.hint(&position, &solution, &text);
    cr_assert_str_eq(buffer_string(&text), "move a1c3");
    buffer_free(&text);
}

// Even where there are many solutions, each hint must lead towards the same one.
Test(notation, following_the_hints_solves_the_puzzle) {
    struct rng rng = {2};
    struct search search = {.goal = GOAL_VALID};
    const struct deal deal = {variant_with(""), 5, 5, 9, 4, 1, false, "KRBNP"};
    for (int i = 0; i < 20; i++) {
        struct position position = boards_deal(&rng, deal);
        for (int moves = 0; THREAT_KIND.status(&position) == STATUS_PLAYING; moves++) {
            struct solution solution;
            search_begin(&search);
            cr_assert_eq(THREAT_KIND.solve(&search, &position, &solution), VERDICT_SOLVABLE);
            cr_assert(moves < deal.pieces + deal.pieces / 2);
            THREAT_KIND.play(&position, solution.moves[0]);
        }
    }
    search_free(&search);
}
