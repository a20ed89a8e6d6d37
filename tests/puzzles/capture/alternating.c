// Colours that take turns: the rules, and the solver on boards too large for methods.c.
#include "puzzles/capture/rules.h"
#include "puzzles/symmetry.h"
#include "tests/puzzles/capture/samples.h"

static struct position melee(const char *line) {
    return support_position(support_variant("melee"), line);
}

static const char *moves_of(const struct position *position) {
    static struct buffer text;
    struct move moves[MOVES_MAX];
    buffer_clear(&text);
    for (size_t i = 0, count = kind_legal_moves(position, moves); i < count; i++) {
        buffer_add(&text, i > 0 ? " " : "");
        move_write(moves[i], &text);
    }
    return buffer_string(&text);
}

Test(alternating, each_side_captures_the_other_in_turn) {
    struct position position = melee("8/8/5p2/4b3/3P4/2B5/8/8 w");
    cr_expect_str_eq(moves_of(&position), "d4e5");
    capture_play(&position, (struct move){square_at(3, 3), square_at(4, 4)});
    cr_expect_str_eq(moves_of(&position), "f6e5");
    struct buffer standing = {0};
    CAPTURE_KIND.describe_standing(&position, &standing);
    cr_expect_str_eq(buffer_string(&standing), "3 pieces left, Black to move");
    buffer_free(&standing);
    position = melee("8/8/8/8/8/8/p7/R7 b");
    cr_expect_eq(CAPTURE_KIND.status(&position), STATUS_STUCK);
}

Test(alternating, one_colour_ignores_the_side_to_move) {
    const struct position white = support_position(support_variant("ranger"), "Rn/2 w");
    const struct position black = support_position(support_variant("ranger"), "Rn/2 b");
    cr_expect(position_equal(&white, &black));
}

Test(alternating, a_puzzle_with_its_colours_swapped_is_the_same_puzzle) {
    const struct position white = melee("8/8/5p2/4b3/3P4/8/8/8 w");
    const struct position black = melee("8/8/5p2/4b3/3P4/8/8/8 b");
    const struct position swapped = melee("8/8/8/3p4/4B3/5P2/8/8 b");
    const struct position unturned = melee("8/8/5P2/4B3/3p4/8/8/8 b");
    cr_expect(!position_equal(&white, &black));
    cr_expect_neq(symmetry_hash(&white), symmetry_hash(&black));
    cr_expect_eq(symmetry_hash(&white), symmetry_hash(&swapped));
    cr_expect_neq(symmetry_hash(&white), symmetry_hash(&unturned));
}

Test(alternating, typed_solutions_keep_to_the_turns) {
    static const struct {
        const char *text;
        const char *fault;
    } ROWS[] = {
        {"1. Rxd6 Bxd6 2. cxd6", NULL},
        {"RxN BxR PxB", NULL},
        {"h2xd6", "it is White's turn"},
        {"d2xd6 c5xd6", "it is Black's turn"},
        {"d2xc5", "White cannot capture its own piece"},
    };
    const struct position position = melee("8/8/3n4/2P5/8/8/3R3b/8");
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct solution solution;
        struct error error = {0};
        const bool read = CAPTURE_KIND.read_solution(&position, ROWS[i].text, &solution, &error);
        cr_assert_eq(read, !ROWS[i].fault, "%s: %s", ROWS[i].text, error.message);
        if (read) {
            assert_wins(&position, &solution);
        } else {
            assert_holds(error.message, ROWS[i].fault);
        }
    }
}

// Plays random captures backwards, so the board is known to be solvable.
static struct position solvable_board(struct rng *rng, const struct variant *variant, int pieces) {
    struct position position = {variant, .board = {.files = 8, .ranks = 8}};
    board_put(&position.board, square_at(3, 3), 'q');
    for (int tries = 0; tries < 10000 && squares_count(position.board.pieces) < pieces; tries++) {
        const struct move move = {recipe_pick(board_empty(&position.board), rng),
                                  recipe_pick(position.board.pieces, rng)};
        struct position before = position;
        before.black_to_move ^= true;
        board_move(&before.board, move.to, move.from);
        board_put(&before.board, move.to,
                  (position.black_to_move ? "qrbnp" : "QRBNP")[rng_below(rng, 5)]);
        position = position_is_legal(&before, move) ? before : position;
    }
    return position;
}

Test(alternating, boards_made_backwards_are_solved) {
    struct rng rng = {support_seed()};
    struct search search = {0};
    for (int i = 0; i < support_samples(150); i++) {
        const struct variant *variant =
            i % 3 ? support_variant("melee")
                  : support_define("{extends: melee, pieces: {R: pRW, B: gQ, N: nNF}}");
        const struct position position = solvable_board(&rng, variant, 10 + i % (i % 3 ? 16 : 6));
        struct solution solution;
        search_begin(&search);
        cr_assert_eq(capture_solve(&search, &position, &solution), VERDICT_SOLVABLE, "%s",
                     sample_text(&position));
        assert_wins(&position, &solution);
    }
    search_free(&search);
}

static enum verdict count_with(struct search_limits limits, const char *board, uint64_t limit,
                               struct solution_count *counted) {
    const struct position position = melee(board);
    struct search search = {.limits = limits};
    search_begin(&search);
    const enum verdict verdict = capture_count(&search, &position, limit, counted);
    assert_count(&position, counted, counted->count);
    search_free(&search);
    return verdict;
}

Test(alternating, threads_and_memory_change_no_answer) {
    static const char *const BOARDS[] = {
        "8/8/8/2Qrq3/2bRnB2/2NQr3/8/8",
        "p5P1/P1p2pn1/qPp2R2/8/1r1B2B1/2Ppn3/1b6/P2P1N2",
    };
    for (size_t i = 0; i < LENGTH(BOARDS); i++) {
        struct solution_count alone;
        struct solution_count shared;
        const enum verdict verdict = i == 0 ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
        cr_assert_eq(count_with((struct search_limits){0}, BOARDS[i], UINT64_MAX, &alone), verdict);
        const struct search_limits limits = {.threads = 3, .memory = 1 << 20};
        cr_assert_eq(count_with(limits, BOARDS[i], UINT64_MAX, &shared), verdict);
        cr_assert_eq(alone.count, shared.count);
    }
}

Test(alternating, limits_end_a_count_that_is_too_long) {
    static const char QUEENS[] = "8/8/1QqQqQq1/1qQqQqQ1/1QqQqQq1/1qQqQqQ1/8/8";
    static const struct search_limits LIMITS[] = {
        {.nodes = 5000}, {.seconds = 0.05}, {.seconds = 0.2, .threads = 2}};
    for (size_t i = 0; i < LENGTH(LIMITS); i++) {
        struct solution_count counted;
        cr_expect_eq(count_with(LIMITS[i], QUEENS, UINT64_MAX, &counted), VERDICT_UNKNOWN);
    }
}
