// The generators, held to their promises by the solvers and by the real program.

#include "tests/support/support.h"

#include <stdlib.h>

static void expect_sound(struct search *search, const struct recipe *recipe,
                         const struct position *position, const struct solution *solution,
                         const struct grade *grade) {
    const struct kind *kind = recipe->variant->kind;
    struct position now = *position;
    struct error error;
    char excess = 0;
    cr_assert(position_validate(&now, &error), "%s", error.message);
    cr_expect(position_fits_inventory(position, &excess), "too many of %c", excess);
    cr_expect_eq(kind->status(position), STATUS_PLAYING);
    cr_expect_eq(squares_count(position->board.walls), recipe->walls);
    cr_expect(recipe->pieces == 0 || squares_count(position->board.pieces) == recipe->pieces);
    for (size_t i = 0; i < solution->length; i++) {
        cr_assert(position_is_legal(&now, solution->moves[i]));
        kind->play(&now, solution->moves[i]);
    }
    cr_expect(status_meets(kind->status(&now), GOAL_PERFECT));

    struct solution_count counted;
    struct grade again;
    search_begin(search);
    cr_expect(kind->count(search, position, 5, &counted) == VERDICT_SOLVABLE && counted.count == 1);
    cr_expect(kind->grade(search, position, &again) == VERDICT_SOLVABLE);
    cr_expect_eq(again.level, grade->level);
    cr_expect(grade->level >= recipe->levels.least && grade->level <= recipe->levels.most);
}

Test(generate, puzzles_fit_their_recipe) {
    static const struct {
        const char *definition;
        struct level_range levels;
        int pieces;
        int walls;
    } ROWS[] = {
        {"extends: solitaire", {11, 15}, 0, 0},
        {"extends: solo", {7, 7}, 0, 3},
        {"extends: ranger, board: 12x10", {1, 20}, 6, 10},
        {"extends: cannonade", {6, 10}, 0, 1},
        {"extends: meadow, survivor: N", {4, 9}, 0, 0},
        {"extends: solitaire, inventory: KKKPP", {1, 20}, 0, 0},
        {"extends: chedoku", {12, 12}, 0, 0},
        {"extends: chedoku, board: 12x10", {1, 20}, 5, 6},
        {"extends: chedoku, board: 5x5, count-occupied: true", {3, 6}, 0, 0},
        {"extends: nightwatch, stand-on-targets: true, count-occupied: true", {5, 10}, 0, 2},
        {"extends: chedoku, board: 5x5, pieces: {C: pR, H: nN}, inventory: CCHHRh", {3, 8}, 0, 0},
    };
    struct search search = {0};
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct variant *variant = support_define("{%s}", ROWS[i].definition);
        struct recipe recipe = {.variant = variant,
                                .files = variant->files,
                                .ranks = variant->ranks,
                                .levels = ROWS[i].levels,
                                .pieces = ROWS[i].pieces,
                                .black = -1,
                                .walls = ROWS[i].walls};
        int made = 0;
        for (uint64_t attempt = 0; made < 8 && attempt < 2000; attempt++) {
            recipe.fast = made >= 6;
            struct rng rng = rng_stream(i, attempt);
            struct position position;
            struct solution solution;
            struct grade grade;
            search_begin(&search);
            if (variant->kind->generate(&search, &recipe, &rng, &position, &solution, &grade)) {
                expect_sound(&search, &recipe, &position, &solution, &grade);
                made++;
            }
        }
        cr_expect_eq(made, 8, "%s", ROWS[i].definition);
    }
    search_free(&search);
}

Test(generate, a_seed_gives_one_pack_on_any_number_of_cores) {
    static const char *const VARIANTS[] = {"solitaire", "solo", "chedoku"};
    for (size_t i = 0; i < LENGTH(VARIANTS); i++) {
        const struct run run = support_run(
            "make() { rexsolus generate --variant %s --level 2-11 --count 30 --to pack \"$@\"; }\n"
            "make --seed 4 -j1 -o a && make --seed 4 -j3 -o b && make --seed 5 -o c &&\n"
            "cmp a b && ! cmp -s a c && rexsolus check a --unique --strict",
            VARIANTS[i]);
        cr_expect_eq(run.status, 0, "%s: %s%s", VARIANTS[i], run.out, run.err);
    }
}

Test(generate, the_pack_names_the_command_that_makes_it_again) {
    const struct run run = support_run(
        "rexsolus generate --variant ranger --board 5x4 --walls 2 --pieces 4 -o a.yaml &&"
        "$(sed -n 's/^source: //p' a.yaml) | cmp - a.yaml");
    cr_expect_eq(run.status, 0, "%s%s", run.out, run.err);
}

Test(generate, fast_puzzles_have_many_pieces_and_one_solution) {
    const struct run run = support_run("rexsolus generate --variant ranger --board 8x8 --pieces 19 "
                                       "--fast --count 1 --seed 1 --timeout 600 -j1 -o a.yaml &&"
                                       "rexsolus check a.yaml --unique --strict && cat a.yaml");
    cr_expect_eq(run.status, 0, "%s%s", run.out, run.err);
    assert_holds(run.out, " --pieces 19 --fast --count 1 --seed 1");
}

Test(generate, fast_threat_puzzles_have_more_targets) {
    const struct run run = support_run(
        "for way in '' --fast; do rexsolus generate --variant chedoku --pieces 9 --black 3 $way "
        "--seed 1 -o a.fen && rexsolus check a.fen --unique --strict >&2 && "
        "grep -v '^#' a.fen | tr -cd = | wc -c; done; cat a.fen");
    char *rest = NULL;
    const long usual = strtol(run.out, &rest, 10);
    cr_assert_gt(usual, 0, "%s", run.err);
    cr_expect_gt(strtol(rest, NULL, 10), usual + usual / 8, "%s", run.out);
    assert_holds(run.out, " --fast ");
}

Test(generate, a_solitaire_king_ends_last) {
    const struct run run = support_run(
        "rexsolus generate --variant solitaire --count 100 --level 2-9 --seed 1 --to fen |"
        "grep '^[^ ]*K' >kings; grep -c . kings; grep -vc 'last.* king' kings");
    int64_t kings = strtol(run.out, NULL, 10);
    cr_expect_gt(kings, 5);
    assert_holds(run.out, "\n0\n");
}

Test(generate, black_pieces_are_as_many_as_asked) {
    const struct run run =
        support_run("rexsolus generate --variant chedoku --pieces 5 --black 2 --seed 1 --to fen | "
                    "grep -v '^#' |"
                    "cut -d' ' -f1 | tr -d '0-9/' | sed 's/[A-Z]//g; s/[a-z]/b/g' | uniq -c");
    assert_holds(run.out, " 10 bb\n");
}

Test(generate, names_the_levels_within_reach) {
    static const char *const REACHED[] = {"; level 1 can be reached", "; levels 1 to "};
    support_write("old.yaml", "precious");
    for (int i = 0; i < support_samples(2) && i < 2; i++) {
        const struct run run = support_run(
            "rexsolus generate --variant solitaire --pieces %d --level expert --seed 1 -o old.yaml",
            3 + i);
        cr_expect_eq(run.status, 1);
        assert_holds(run.err, REACHED[i]);
        cr_expect_str_eq(support_read("old.yaml", NULL), "precious");
    }
}

Test(generate, says_what_is_possible) {
    static const struct {
        const char *options;
        int status;
        const char *words;
    } ROWS[] = {
        {"", 2, "needs --variant"},
        {"--variant solitare", 1, "did you mean 'solitaire'"},
        {"--variant solo --level 21", 2, "from 1 to 20"},
        {"--variant solo --level 5-3", 2, "rising range"},
        {"--variant solo --board 5x5", 2, "played on 8x8"},
        {"--variant solo --black 1", 1, "all one colour"},
        {"--variant solitaire --pieces 11", 1, "holds 10 pieces"},
        {"--variant solitaire --walls 15", 1, "room for 1"},
        {"--variant chedoku --pieces 2 --black 3", 1, "cannot be black"},
        {"--variant chedoku --level 1 --count 5000", 1, "found only"},
        {"--variant chedoku --level 1-2 --count 5000", 1, "as many from each level"},
        {"--variant solitaire --pieces 2 --count 5000", 1, "that many with --seed 1,"},
        {"--variant chedoku --pieces 12 --level 1", 1, "level 17 at the least"},
        {"--variant chedoku --black 3 --level 1-20 --count 20", 1, "level 4 at the least"},
        {"--variant solo --pieces 12 --level beginner", 1, "level 14 at the least"},
        {"--variant ranger --board 1x2", 1, "reached --pieces 2"},
        {"--variant solo --pieces 60 --count 999 --timeout 0.1", 1, "in 0.1 s"},
    };
    support_write("old.yaml", "precious");
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run =
            support_run("rexsolus generate %s --seed 1 -o old.yaml", ROWS[i].options);
        cr_expect_eq(run.status, ROWS[i].status, "%s", ROWS[i].options);
        assert_holds(run.err, ROWS[i].words);
        cr_expect_str_eq(support_read("old.yaml", NULL), "precious");
    }
}
