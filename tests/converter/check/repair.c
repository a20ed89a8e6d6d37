// Repair suggestions: each kind of typo is named, and what is suggested really works.
#include "converter/check/repair.h"

#include "tests/converter/samples.h"

#define CARD(board)                                                                                \
    board " w - - Solution \"" SOUND_SOLUTION "\"; "                                               \
          "Hints \"first-move queen first-captured bishop last knight\";"
#define THREAT(pieces, targets) "8/8/8/8/8/8/8/" pieces " w - - Targets \"" targets "\";"
#define PLACED " Solution \"7K/8/8/8/8/8/8/n7\";"

Test(repair, names_each_typo_first) {
    static const struct {
        const char *line;
        const char *edit;
    } ROWS[] = {
        {CARD("3Q/1B2/4/P1N1"), "move the queen on d4 to c4"},
        {CARD("2Q1/1B2/4/2NP"), "move the pawn on d1 to a1"},
        {CARD("2B1/1Q2/4/P1N1"), "swap the queen on b3 and the bishop on c4"},
        {CARD("2R1/1B2/4/P1N1"), "change the rook on c4 to a queen"},
        {CARD("2Q1/1B2/4/P3"), "add a knight on c1"},
        {CARD("2Q1/1B2/3P/P1N1"), "remove the pawn on d2"},
        {CARD("1Q2/2B1/4/1N1P"), "mirror the board, left to right"},
        {CARD("P1N1/4/1B2/2Q1"), "flip the board, top to bottom"},
        {CARD("1N1P/4/2B1/1Q2"), "turn the board half round"},
        {CARD("P3/2B1/N2Q/4"), "turn the board a quarter anticlockwise"},
        {THREAT("Kn6", "g8=1 g7=2 h7=1 b3=-1 c2=-1") PLACED, "change the target on g7 from 2 to 1"},
        {THREAT("Kn6", "g8=1 g7=1 h7=1 b3=1 c2=-1"), "change the target on b3 from 1 to -1"},
        {THREAT("Kn6", "g8=1 g7=1 h7=1 b4=-1 c2=-1") PLACED, "move the target on b4 to b3"},
        {THREAT("Kn6", "g8=1 g7=1 h7=1 c2=-1") PLACED, "add a target of -1 on b3"},
        {THREAT("Kn6", "g8=1 g7=1 h7=1 b3=-1 c2=-1 e5=3") PLACED, "remove the target on e5"},
        {THREAT("KN6", "g8=1 g7=1 h7=1 b3=-1 c2=-1"), "change one white knight to a black knight"},
        {THREAT("K7", "g8=1 g7=1 h7=1 b3=-1 c2=-1") PLACED, "add a black knight"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run = support_run("rexsolus check --format json --fen '%s'", ROWS[i].line);
        struct buffer first = {0};
        buffer_format(&first, "\"suggestions\":[{\"edit\":\"%s\"", ROWS[i].edit);
        cr_expect(strstr(run.out, buffer_string(&first)), "%s:\n%s", ROWS[i].edit, run.out);
        buffer_free(&first);
    }
}

Test(repair, every_suggestion_is_solvable) {
    samples_write_mixed("a.fen", 300);
    const struct run run =
        support_run("rexsolus check a.fen --suggest 9 --format json | "
                    "grep -o '\"board\":\"[^\"]*' | cut -d'\"' -f4 | rexsolus solve -");
    cr_assert_eq(run.status, 0);
    cr_assert_gt(samples_count(run.out, "\n"), 500);
    assert_lacks(run.out, "already solved");
}

Test(repair, gives_as_many_as_asked) {
    cr_assert_eq(samples_count(support_run("rexsolus check --fen " DEAD).out, " = "), 3);
    cr_assert_eq(samples_count(support_run("rexsolus check --suggest 5 --fen " DEAD).out, " = "),
                 5);
    assert_lacks(support_run("rexsolus check --suggest 0 --fen " DEAD).out, " = ");
}

Test(repair, says_nothing_when_no_one_edit_will_do) {
    const struct run run = support_run("rexsolus check --fen '" CARD("3R/R3/4/1K1P") "'");
    assert_holds(run.out, "bad-solution");
    assert_lacks(run.out, "perhaps");
}

Test(repair, keeps_the_callers_limits) {
    const struct position position = support_position(support_variant("solitaire"), DEAD);
    struct search search = {.limits = {.seconds = 5, .threads = 3}};
    struct repair repairs[REPAIRS_MOST];
    cr_assert_eq(
        repair_find(&search, &position, (struct stored_answers){0}, REACHED_BEST, 4, repairs), 4);
    cr_assert(repairs[0].cost <= repairs[1].cost && repairs[1].cost <= repairs[3].cost);
    cr_assert(search.limits.seconds == 5 && search.limits.threads == 3 && search.limits.nodes == 0);
    search_free(&search);
}
