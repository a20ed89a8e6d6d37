// Grades of positions small enough to work out on paper.
#include "tests/support/support.h"

static struct grade grade_of(const char *variant, const char *line, enum verdict verdict) {
    const struct position position = support_position(support_variant(variant), line);
    struct search search = {0};
    struct grade grade = {0};
    search_begin(&search);
    cr_assert_eq(position.variant->kind->grade(&search, &position, &grade), verdict, "%s", line);
    search_free(&search);
    return grade;
}

Test(grade, decoys_make_a_capture_puzzle_harder) {
    // Both have three pieces. In the second, the rook can take the pawn and be stuck.
    const struct grade forced = grade_of("solitaire", "P2N/4/4/R3", VERDICT_SOLVABLE);
    const struct grade tempting = grade_of("solitaire", "4/R3/1N2/P3", VERDICT_SOLVABLE);
    cr_expect_float_eq(forced.measures[1].value, 1, 1e-9);
    cr_expect_float_eq(tempting.measures[1].value, 1.5, 1e-9);
    cr_expect_gt(tempting.score, forced.score);
}

Test(grade, a_mirror_image_is_as_hard) {
    cr_expect_float_eq(grade_of("solitaire", "2Q1/1B2/4/P1N1", VERDICT_SOLVABLE).score,
                       grade_of("solitaire", "1Q2/2B1/4/1N1P", VERDICT_SOLVABLE).score, 1e-9);
}

Test(grade, a_board_too_rich_to_walk_is_at_the_top) {
    cr_expect_eq(grade_of("ranger", "QRBNK/RBNKQ/BNKQR/NKQRB", VERDICT_SOLVABLE).level, LEVEL_TOP);
}

Test(grade, a_lone_placement_follows_from_the_numbers) {
    const struct grade grade =
        grade_of("chedoku", "8/8/8/8/8/8/8/N7 w - - Targets \"f7=1 g6=1\";", VERDICT_SOLVABLE);
    cr_expect(grade.level == 1 && grade.measures[1].value == 1 && grade.measures[2].value == 0);
}

Test(grade, puzzles_with_no_solution_have_none) {
    grade_of("solitaire", "N3/4/4/3N", VERDICT_UNSOLVABLE);
    grade_of("chedoku", "8/8/8/8/8/8/8/N7 w - - Targets \"f7=2\";", VERDICT_UNSOLVABLE);
    const struct run run = support_run("rexsolus grade --json --fen N3/4/4/3N --fen P2N/4/4/R3");
    cr_expect_eq(run.status, 1);
    assert_holds(run.out, "{\"id\":\"1\",\"variant\":\"solitaire\",\"verdict\":\"unsolvable\"}\n");
    assert_holds(run.out, "\"level\":1,\"name\":\"beginner\"");
}
