// The rules of the capture kind: what is admitted, what is legal, and what a move changes.
#include "puzzles/capture/rules.h"
#include "tests/support/support.h"

static uint64_t perft(const struct position *position, int depth) {
    struct move moves[MOVES_MAX];
    const size_t count = kind_legal_moves(position, moves);
    uint64_t leaves = depth == 1 ? count : 0;
    for (size_t i = 0; i < count && depth > 1; i++) {
        struct position next = *position;
        CAPTURE_KIND.play(&next, moves[i]);
        leaves += perft(&next, depth - 1);
    }
    return leaves;
}

// These figures come from a separate, plain model of the rules.
Test(rules, perft_and_solutions) {
    static const struct {
        const char *variant;
        const char *board;
        uint64_t leaves[4];
        uint64_t solutions;
    } CASES[] = {
        {"solitaire", "2Q1/1B2/4/P1N1", {4, 4, 1, 0}, 1},
        {"solitaire", "R2N/1KB1/P2R/1N2", {13, 112, 586, 1722}, 74},
        {"ranger", "Q1*1R/1N3/B1K1P/3N1", {6, 34, 151, 477}, 93},
        {"solo", "8/8/2N2B2/3Q4/1R1PK3/8/3R4/8", {9, 63, 280, 718}, 11},
        {"ranger", "Q10R/12/12/12/12/12/12/12/2N9/R8B1Q", {11, 75, 271, 373}, 47},
        {"ranger", "QQQ/QQ1/1Q1", {20, 270, 2212, 9148}, 1389},
    };
    struct search search = {0};
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        const struct position position =
            support_position(support_variant(CASES[i].variant), CASES[i].board);
        for (int depth = 1; depth <= 4; depth++) {
            cr_expect_eq(perft(&position, depth), CASES[i].leaves[depth - 1], "%s at depth %d",
                         CASES[i].board, depth);
        }
        struct solution_count counted;
        search_begin(&search);
        CAPTURE_KIND.count(&search, &position, UINT64_MAX, &counted);
        cr_expect_eq(counted.count, CASES[i].solutions, "%s", CASES[i].board);
    }
    search_free(&search);
}

Test(rules, status) {
    static const struct {
        const char *variant;
        const char *line;
        enum status status;
    } CASES[] = {
        {"solitaire", "2Q1/1B2/4/P1N1", STATUS_PLAYING},
        {"solitaire", "4/1b2/4/4", STATUS_SOLVED},
        {"solitaire", "P2P/4/4/4", STATUS_STUCK},
        {"solitaire", "4/1p2/p3/4", STATUS_PLAYING},
        {"ranger", "R*R", STATUS_STUCK},
        {"solo", "8/8/8/8/3R4/8/3K4/8", STATUS_STUCK},
        {"solo", "8/8/8/8/8/3R4/3K4/8", STATUS_PLAYING},
        {"solo", "8/8/8/8/8/3R4/3K4/8 w - - CapturesLeft \"d2=0\";", STATUS_STUCK},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        const struct position position =
            support_position(support_variant(CASES[i].variant), CASES[i].line);
        cr_expect_eq(CAPTURE_KIND.status(&position), CASES[i].status, "%s", CASES[i].line);
    }
}

Test(rules, captures_left_travel_with_the_piece) {
    const struct variant *solo = support_variant("solo");
    struct position position =
        support_position(solo, "8/8/8/8/8/8/8/RNBQ3K w - - CapturesLeft \"b1=0 h1=2\";");
    CAPTURE_KIND.play(&position, (struct move){square_at(0, 0), square_at(1, 0)});
    struct position after =
        support_position(solo, "8/8/8/8/8/8/8/1RBQ3K w - - CapturesLeft \"b1=1\";");
    cr_assert(position_equal(&position, &after));
    CAPTURE_KIND.play(&position, (struct move){square_at(1, 0), square_at(2, 0)});
    after = support_position(solo, "8/8/8/8/8/8/8/2RQ3K w - - CapturesLeft \"c1=0\";");
    cr_assert(position_equal(&position, &after));
    cr_assert_not(squares_any(CAPTURE_KIND.legal(&position, square_at(2, 0))));
}

Test(rules, refusals) {
    static const struct {
        const char *variant;
        const char *board;
        bool target; // Else the number on a1 is of captures left.
        int number;
        const char *message;
    } CASES[] = {
        {"solitaire", "4/4/4/1KQ1", true, 1, "has no targets"},
        {"solitaire", "4/4/4/KQ2", false, 1, "does not limit captures"},
        {"solo", "8/8/8/8/8/8/8/8", false, 1, "holds no piece; put"},
        {"solo", "8/8/8/8/8/8/8/1KQ5", false, 1, "names a1, which holds no piece"},
        {"solo", "8/8/8/8/8/8/8/KQ6", false, 3, "from 0 to 2"},
        {"solo", "8/8/8/8/8/8/8/KQ6", false, -1, "from 0 to 2"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        struct position position = {.variant = support_variant(CASES[i].variant)};
        struct error error = {0};
        cr_assert_not_null(board_read_fen(CASES[i].board, &position.board, &error));
        square_numbers_set(CASES[i].target ? &position.targets : &position.captures_left, 0,
                           CASES[i].number);
        cr_assert_not(position_validate(&position, &error), "%s", CASES[i].board);
        assert_holds(error.message, CASES[i].message);
    }
}

Test(rules, description) {
    struct buffer text = {0};
    CAPTURE_KIND.describe(support_variant("ranger"), &text);
    assert_lacks(buffer_string(&text), "at most");
    CAPTURE_KIND.describe(support_variant("solo"), &text);
    assert_holds(buffer_string(&text), "at most twice. The king is never captured");
    CAPTURE_KIND.describe(support_define("{extends: ranger, capture-limit: 3}"), &text);
    assert_holds(buffer_string(&text), "at most 3 times");
    buffer_free(&text);
}
