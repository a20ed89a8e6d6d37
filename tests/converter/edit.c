// rexsolus edit, and convert's word on ids that clash.
#include "tests/converter/samples.h"

#define PACK                                                                                       \
    SOUND " w - - id 10; Level expert; Title b;\n"                                                 \
          "1Q2/2B1/4/1N1P w - - id 9; Level 3; Title A10;\n" TWO_WAYS " w - - id a-2; Title a9;\n" \
          "4/4/P3/R2Q w - - id 011; Level easy; rating 5;\n"                                       \
          "4/4/4/R1PQ w - - id 2023-01-04; Level 17; rating 12;\n"

static const char *ids_of(const char *options) {
    return support_run("rexsolus edit %s --to fen | sed -n 's/.* id \"\\([^\"]*\\)\".*/\\1/p' | "
                       "paste -s -d' ' - | tr -d '\\n'",
                       options)
        .out;
}

Test(edit, picks_sorts_and_renumbers) {
    static const struct {
        const char *options;
        const char *ids;
    } ROWS[] = {
        {"a.fen --ids 9-11", "10 9 011"},
        {"a.fen --ids '2023-01-04, 10-' --ids a-1-a-3", "10 a-2 011 2023-01-04"},
        {"a.fen --level expert", "10 2023-01-04"},
        {"a.fen --level 17,EASY", "011 2023-01-04"},
        {"a.fen --level 1-5", "9"},
        {"a.fen --drop-duplicates", "10 a-2 011 2023-01-04"},
        {"a.fen --drop-duplicates --ids 9", "9"},
        {"a.fen --sort id", "9 10 011 2023-01-04 a-2"},
        {"a.fen --sort level", "9 10 2023-01-04 011 a-2"},
        {"a.fen --sort Title", "a-2 9 10 011 2023-01-04"},
        {"a.fen --sort -rating", "2023-01-04 011 10 9 a-2"},
        {"a.fen --sort -pieces,id", "9 10 011 2023-01-04 a-2"},
        {"a.fen --renumber=7 --ids 9,a-2", "7 8"},
    };
    support_write("a.fen", PACK);
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        cr_expect_str_eq(ids_of(ROWS[i].options), ROWS[i].ids, "%s", ROWS[i].options);
    }
}

// Enough for the temporary file, with keys that differ only after many bytes.
Test(edit, sorts_many_long_keys_as_sort_does) {
    const struct run run = support_run("awk 'BEGIN { for (i = 1; i <= 6000; i++) printf \"" SOUND
                                       " w - - id %%d; Title \\\"%%s%%s%%04d\\\"; "
                                       "Note \\\"%%0900d\\\";\\n\", i, i %% 3 ? \"a\" : \"b\", "
                                       "\"the same long start for every one of them\", "
                                       "i * 7919 %% 1000, 0 }' | rexsolus convert - -o a.fen\n"
                                       "rexsolus edit a.fen --sort title -o b.fen; LC_ALL=C sort "
                                       "-s -t';' -k3,3 a.fen | cmp - b.fen");
    cr_expect_eq(run.status, 0, "%s%s", run.out, run.err);
}

Test(edit, fills_in_only_what_is_missing) {
    support_write("a.fen", SOUND "\n" TWO_WAYS " w - - Solution \"d1a1\"; Level mine;\n"
                                 "8/8/8/8/8/8/r7/R7 b - - Variant melee;\n" LONE_KING
                                 " w - - Targets \"g8=1 g7=1 h7=1\";\n");
    const struct run run = support_run("rexsolus edit a.fen --fill solution,hints --fill level "
                                       "--sort -id -o b.fen && rexsolus check b.fen --strict");
    cr_assert_eq(run.status, 0, "%s%s", run.out, run.err);
    const char *filled = support_read("b.fen", NULL);
    assert_holds(filled, "Level \"beginner\"; Solution \"" SOUND_SOLUTION
                         "\"; Hints \"{first-move: queen,");
    assert_holds(filled, "Solution \"d1a1\"; Level \"mine\"; Hints \"{first-move: queen,");
    assert_holds(filled, "8/8/8/8/8/8/r7/R7 b - -");
    assert_holds(filled, "Solution \"a2xa1\"");
    assert_holds(filled, "Solution \"7K/8/8/8/8/8/8/8\";\n");
    assert_holds(support_run("rexsolus edit --fen " SOUND " --fill level-number").out,
                 "level: 3\n");
}

Test(edit, fills_in_a_solution_that_fits_the_stored_hints) {
    static const char *const ROWS[][2] = {
        {"last queen", "d1xa1"},      {"last rook", "a1xd1"}, {"first-move queen", "d1xa1"},
        {"first-move rook", "a1xd1"}, {"last king", "1x"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        assert_holds(support_run("rexsolus edit --fill solution --fen '" TWO_WAYS
                                 " w - - Hints \"%s\";'",
                                 ROWS[i][0])
                         .out,
                     ROWS[i][1]);
    }
    const struct run run =
        support_run("for piece in queen rook bishop; do echo \"4/4/BR2/RQ2 w - - Hints "
                    "\\\"first-move $piece\\\";\"; done | "
                    "rexsolus edit - --fill solution --to fen -o a.fen && rexsolus check a.fen && "
                    "grep -o 'Solution \"..' a.fen | cut -c11- | xargs");
    cr_expect_eq(run.status, 0, "%s%s", run.out, run.err);
    cr_expect(strstr(run.out, "\nb1 a1 a2\n") || strstr(run.out, "\nb1 b2 a2\n"), "%s", run.out);
}

Test(edit, warns_of_each_formats_comments_but_not_of_its_own_lines) {
    static const char *const ROWS[][2] = {
        {"a.txt", "#mine"}, {"a.txt", "// mine"}, {"a.txt", "<!-- mine -->"}, {"a.pgn", "; mine"},
        {"a.pgn", "%mine"}, {"a.csv", "# mine"},  {"a.html", NULL},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const char *name = ROWS[i][0];
        const char *write = "rexsolus edit solitaire --ids 1-3 -o %s";
        support_run(write, name);
        assert_lacks(support_run(write, name).err, "comments");
        if (ROWS[i][1]) {
            support_run("echo '%s' >>%s", ROWS[i][1], name);
            assert_holds(support_run(write, name).err, "loses its comments");
        }
    }
}

Test(edit, and_convert_warn_when_a_merge_loses_a_licence) {
    support_write("a.yaml",
                  "author: Ann\nlicense: CC0-1.0\npuzzles: [{id: a, board: " SOUND "}]\n");
    support_write("b.yaml",
                  "author: Ann\nlicense: CC-BY-4.0\npuzzles: [{id: b, board: " TWO_WAYS "}]\n");
    static const char *const WARNED[] = {"convert", "edit", "edit --set author=Both"};
    for (size_t i = 0; i < LENGTH(WARNED); i++) {
        const struct run run = support_run("rexsolus %s a.yaml b.yaml", WARNED[i]);
        cr_expect_eq(run.status, 0);
        assert_holds(run.err, "b.yaml:2:10: warning: this input's license 'CC-BY-4.0' is lost");
        assert_lacks(run.err, "author");
    }
    cr_expect_str_empty(support_run("rexsolus edit a.yaml b.yaml --set license=MIT").err);
    cr_expect_str_empty(support_run("rexsolus edit a.yaml b.yaml --ids a").err);
}

Test(edit, warns_of_a_key_that_would_have_no_effect) {
    assert_holds(support_run("rexsolus edit --fen " SOUND " --set titel=x").err,
                 "did you mean 'title'?");
    assert_holds(support_run("rexsolus edit --fen " SOUND " --set level=expert").err,
                 "no effect on the puzzles");
    cr_expect_str_empty(
        support_run("rexsolus edit --fen " SOUND " --set titel= --set Title=x --set year=1").err);
}

Test(edit, sets_the_packs_keys) {
    support_write("a.yaml", "title: Old\nauthor: Me\nnote: x\npuzzles: [" SOUND "]\n");
    const struct run run = support_run(
        "rexsolus edit a.yaml -o a.yaml --set 'Title = a=b: #1' --set note= --set year=007");
    cr_assert_eq(run.status, 0);
    assert_holds(support_read("a.yaml", NULL),
                 "title: \"a=b: #1\"\nauthor: Me\nyear: \"007\"\nvariant");
}

Test(edit, a_fault_leaves_the_output_as_it_was) {
    static const struct {
        const char *options;
        int status;
        const char *message;
    } ROWS[] = {
        {"a.fen --ids 9,77", 1, "no puzzle has the id '77'"},
        {"a.fen --ids 12-10", 1, "smaller number first"},
        {"a.fen --ids 2023-01-02", 1, "no puzzle has the id"},
        {"a.fen --ids 9 --level expert", 1, "no puzzle of those ids has the level"},
        {"--fen " SOUND " --level 1", 1, "--fill level"},
        {"a.fen --ids ''", 2, "--ids is empty"},
        {"a.fen --level expret", 1, "did you mean 'expert'?"},
        {"a.fen --sort levle", 1, "did you mean 'level'?"},
        {"a.fen --fill hint", 2, "did you mean 'hints'?"},
        {"a.fen --set title", 2, "KEY=VALUE"},
        {"a.fen --renumber 5", 2, "write --renumber=5"},
        {"a.fen --set variant=solo", 2, "--variant"},
        {"a.fen --fen " DEAD " --fill solution", 1, "it has no solution"},
        {"a.fen --fen 4/5/4/4", 1, "[syntax]"},
    };
    support_write("a.fen", PACK);
    support_write("b.fen", "old");
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run = support_run("rexsolus edit %s -o b.fen", ROWS[i].options);
        cr_expect(run.status == ROWS[i].status && strstr(run.err, ROWS[i].message), "%s: %d %s",
                  ROWS[i].options, run.status, run.err);
        cr_expect_str_eq(support_read("b.fen", NULL), "old");
    }
}

Test(edit, ids_that_clash_get_a_warning) {
    support_write("a.fen", PACK);
    const struct run run = support_run("rexsolus convert a.fen a.fen");
    cr_expect_eq(run.status, 0);
    assert_holds(run.err,
                 "a.fen:1:25: warning: the id '10' clashes with an earlier puzzle's, as do "
                 "4 more; 'rexsolus edit --renumber'");
    assert_holds(support_run("rexsolus edit a.fen a.fen").err, "clashes");
    cr_expect_str_empty(support_run("rexsolus edit a.fen a.fen --renumber").err);
    cr_expect_str_empty(support_run("rexsolus convert a.fen").err);
}

Test(edit, a_clash_with_the_end_of_a_long_pack_gets_a_warning) {
    support_write("b.fen", SOUND " w - - id \"70000\";\n");
    assert_holds(support_run("awk 'BEGIN { while (i++ < 70000) print \"" SOUND "\" }' >a.fen\n"
                             "rexsolus convert a.fen b.fen -o c.fen")
                     .err,
                 "the id '70000' clashes");
}
