// rexsolus explain, and the techniques in grade, generate, the tutorials and the manual.
#include "tests/support/support.h"

#define EXAMPLE "--fen 2Q1/1B2/4/P1N1"

Test(explain, draws_each_step_unless_told_not_to) {
    const char *out = support_run("rexsolus explain " EXAMPLE).out;
    assert_holds(out, ": one solution, 6 steps, hardest technique survivors\n");
    assert_holds(out, " 2. [stranded] After c4xc1, the bishop on b3 can never capture");
    assert_holds(out, " 3 | . [B] .  . |");
    assert_lacks(support_run("rexsolus explain --no-diagrams " EXAMPLE).out, "|");
}

Test(explain, shows_the_pieces_that_are_to_be_placed) {
    const char *out = support_run("rexsolus explain nightwatch --id 10 | sed '/^ 1[.]/q'").out;
    assert_holds(out, "The puzzle as given:");
    assert_holds(out, "W = wazir");
    assert_lacks(support_run("rexsolus explain " EXAMPLE).out, "as given");
}

Test(explain, and_show_say_in_words_how_each_fairy_piece_captures) {
    support_write("a.yaml", "variants: {v: {extends: ranger, pieces: {C: {name: camel, moves: C}, "
                            "Z: {name: zebra, moves: Z}}}}\n"
                            "puzzles: [{variant: v, board: 1C2/4/4/C2R}]\n");
    static const char *const COMMANDS[] = {"explain", "explain --no-diagrams", "show"};
    for (size_t i = 0; i < LENGTH(COMMANDS); i++) {
        cr_expect_str_eq(
            support_run("rexsolus %s a.yaml | grep -E 'Leaps|Slides'", COMMANDS[i]).out,
            "camel: Leaps 3 squares one way and 1 the other.\n");
    }
}

Test(explain, says_when_blank_squares_do_not_count) {
    const char *out =
        support_run("rexsolus explain --fen 'R7/8/8/8/8/8/8/Q7 w - - Targets \"h2=2 c5=1 e8=2 "
                    "b2=0\";' | tr -s '\\n ' ' '")
            .out;
    assert_holds(out, "Only the numbers count");
    assert_holds(out, "gives the numbers more unwanted threats");
    assert_holds(out, "could block from");
    assert_holds(out, "spoil no number");
    assert_lacks(support_run("rexsolus explain chedoku --id 5").out, "Only the numbers");
}

// The steps' words, on one line.
static const char *words_for(const char *arguments) {
    return support_run("rexsolus explain --no-diagrams %s | tr -s '\\n ' ' '", arguments).out;
}

Test(explain, does_not_rule_out_a_capture_that_wins_in_another_order) {
    const char *out = words_for("--variant solo --fen 4B3/4R3/8/8/3KR3/6N1/8/8");
    assert_holds(out, "g3xe4 gains nothing over e7xe8, which gives the same board whether it comes "
                      "now or later. Going on without it fails: after d4xe4");
    assert_holds(out, "Another order may win too, but e7xe8 may as well come first.");
    assert_holds(out, "after e8xe4 then d4xe4, the board is the same as if e8xe4 had come before");
    assert_holds(out, "After e7xe4, the king on d4 cannot get to e8");
}

Test(explain, gives_a_short_win_in_place_of_many_lines) {
    const char *out = words_for("--fen B3/N2N/2P1/3B");
    assert_holds(out, "4 steps, hardest technique pile-up 1. [pile-up] After two captures on c2");
}

Test(explain, says_who_starts_and_calls_no_single_capture_a_sweep) {
    const char *out = words_for("--variant melee --fen '8/8/8/1n2p3/3P4/5N2/8/6Q1 b - -'");
    assert_holds(out, "Black starts.");
    assert_holds(out, "then g1xd4 wins.");
    assert_lacks(out, "sweep");
}

Test(explain, names_the_threats_that_are_too_many) {
    assert_holds(words_for("chedoku --id 101"),
                 "from c7 it would threaten f4; from e7 it would threaten f8. That leaves a1, b2");
}

Test(explain, counts_like_pieces_together) {
    assert_holds(support_run("rexsolus explain --json chedoku --id 72").out,
                 "the two kings together can give at most ten and the pawn two");
}

Test(explain, gives_moves_and_places_in_json) {
    assert_holds(support_run("rexsolus explain --json " EXAMPLE).out,
                 "\"squares\":[\"b3\",\"c4\"],\"move\":\"c4b3\"}");
    assert_holds(support_run("rexsolus explain --json tutorial-threat --id 6").out,
                 "\"place\":\"nh8\"}");
}

Test(explain, says_so_where_there_is_no_solution_or_several) {
    static const struct {
        const char *line;
        int status;
        const char *heading;
        const char *reason;
    } ROWS[] = {
        {"3N/4/4/RR2", 1, "no solution", "knight on d4 can never capture"},
        {"1B1N/PNP1/4/1PK1", 1, "no solution, 1 step", "only the king on c1 can take it"},
        {"4/4/4/RR2", 0, "several solutions", "either can take the other"},
        {"4/4/4/R3", 0, "already solved", ""},
        {"8/8/8/8/8/8/8/N7 w - - Targets \"h8=2\";", 1, "no solution", "puzzle has no solution"},
        {"8/8/8/8/8/8/8/K7 w - - Targets \"d4=-1\";", 1, "no solution",
         "d4 wants one black threat"},
        {"8/8/8/8/8/8/8/Q7 w - - Targets \"h2=1\";", 0, "valid only", "several solutions"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run = support_run("rexsolus explain --fen '%s'", ROWS[i].line);
        cr_expect_eq(run.status, ROWS[i].status, "%s", ROWS[i].line);
        assert_holds(run.out, ROWS[i].heading);
        assert_holds(support_run("rexsolus explain --json --fen '%s'", ROWS[i].line).out,
                     ROWS[i].reason);
    }
}

Test(explain, grade_names_the_hardest_technique) {
    assert_holds(support_run("rexsolus grade --json " EXAMPLE).out, "\"technique\":\"survivors\"");
}

Test(explain, generate_can_do_without_trials) {
    static const char *const RECIPES[] = {"solitaire --pieces 6", "chedoku --pieces 7"};
    for (size_t i = 0; i < LENGTH(RECIPES); i++) {
        const char *script = "rexsolus generate --variant %s --count 12 --seed 1 %s -o made.yaml &&"
                             "grep ^source made.yaml && rexsolus explain --json made.yaml";
        assert_holds(support_run(script, RECIPES[i], "").out, "\"trial\"");
        const struct run run = support_run(script, RECIPES[i], "--no-trial");
        cr_expect_eq(run.status, 0, "%s", run.err);
        assert_holds(run.out, " --no-trial --count 12 --seed 1");
        assert_lacks(run.out, "\"trial\"");
    }
}

// A tutorial's note names its technique in brackets, and its puzzle uses that and needs no trial.
Test(explain, every_technique_is_in_the_manual_and_has_a_lesson) {
    const char *page = support_read(SOURCE_FOLDER "/man/rexsolus-explain.1.scd", NULL);
    struct buffer words = {0};
    for (size_t i = 0; i < KIND_COUNT; i++) {
        const struct kind *kind = KINDS[i];
        for (size_t k = 0; k + 1 < kind->technique_count; k++) {
            buffer_clear(&words);
            buffer_format(&words, "\n*%s*\n", kind->techniques[k]);
            assert_holds(page, buffer_string(&words));
            const struct run run = support_run("rexsolus convert tutorial-%s --to fen | grep -F "
                                               "'(%s)' | rexsolus explain --json -",
                                               kind->name, kind->techniques[k]);
            buffer_clear(&words);
            buffer_format(&words, "\"technique\":\"%s\",\"text\"", kind->techniques[k]);
            assert_holds(run.out, buffer_string(&words));
            assert_lacks(run.out, "\"trial\"");
        }
    }
    buffer_free(&words);
}
