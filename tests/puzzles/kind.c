// The hooks through which the programs ask a kind for words, hints and its best solution.
#include "puzzles/kind.h"
#include "tests/support/support.h"

static const char CAPTURE[] = "{extends: solitaire}";
static const char THREAT[] = "{extends: chedoku, board: any}";

static struct position position_of(const char *definition, const char *line) {
    return support_position(support_define("%s", definition), line);
}

Test(kind, solve_best_lowers_the_goal_only_when_it_must) {
    static const struct {
        const char *variant;
        const char *line;
        enum verdict verdict;
        enum goal goal;
    } ROWS[] = {
        {THREAT, "K2 w - - Targets \"b1=1\";", VERDICT_SOLVABLE, GOAL_PERFECT},
        {THREAT, "3/3/K2 w - - Targets \"b2=1\";", VERDICT_SOLVABLE, GOAL_VALID},
        {THREAT, "3/3/K2 w - - Targets \"b2=2\";", VERDICT_UNSOLVABLE, GOAL_VALID},
        {CAPTURE, "3P/4/4/P3", VERDICT_UNSOLVABLE, GOAL_PERFECT},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct position position = position_of(ROWS[i].variant, ROWS[i].line);
        struct search search = {.goal = GOAL_PERFECT};
        struct solution solution;
        search_begin(&search);
        cr_expect_eq(kind_solve_best(&search, &position, &solution), ROWS[i].verdict, "row %zu", i);
        cr_expect_eq(search.goal, ROWS[i].goal, "row %zu", i);
        search_free(&search);
    }
}

Test(kind, words_for_a_player_and_for_a_booklet) {
    static const struct {
        const char *variant;
        const char *line;
        const char *solution;
        const char *words; // The standing, what the piece on a1 does, and the booklet's hints.
    } ROWS[] = {
        {CAPTURE, "2Q1/1B2/4/P1N1", "c4xb3 c1xb3 b3xa1",
         "4 pieces left; can capture 0; Q queen; B bishop; N knight"},
        {CAPTURE, "4/4/1N2/B3", "a1xb2",
         "2 pieces left; can capture 1; B bishop; N knight; B bishop"},
        {THREAT, "3/3/Kn1 w - - Targets \"a2=1 b2=2\";", "b1c3",
         "1 of 2 met; threatens 3; K a-file; K on a1; n on c3"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct position position = position_of(ROWS[i].variant, ROWS[i].line);
        const struct kind *kind = position.variant->kind;
        struct solution solution;
        struct error error;
        cr_assert(kind->read_solution(&position, ROWS[i].solution, &solution, &error));
        struct buffer words = {0};
        kind->describe_standing(&position, &words);
        buffer_add(&words, "; ");
        const struct squares reached = kind->inspect(&position, square_at(0, 0), &words);
        buffer_format(&words, " %d", squares_count(reached));
        for (size_t round = 0; round < BOOKLET_HINT_ROUNDS; round++) {
            const struct booklet_hint hint = kind->booklet_hint(&position, &solution, round);
            buffer_format(&words, "; %c %s", hint.letter, hint.words);
        }
        cr_expect_str_eq(buffer_string(&words), ROWS[i].words);
        buffer_free(&words);
    }
}
