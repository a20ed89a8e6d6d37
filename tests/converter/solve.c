// rexsolus solve, as a user runs it.
#include "tests/converter/samples.h"

#define KING_WITH(targets)                                                                         \
    "--fen '" LONE_KING " w - - Variant \"chedoku\"; Targets \"" targets "\";'"
#define QUEENS "--variant ranger --fen QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ"
#define JSON_START "{\"id\":\"1\",\"variant\":\"solitaire\",\"verdict\":"

Test(solve, prints_verdicts) {
    static const struct {
        const char *options;
        int status;
        const char *out;
    } ROWS[] = {
        {"--fen " SOUND, 0, "1: " SOUND_SOLUTION "\n"},
        {"--fen " SOUND " --count", 0, "1: " SOUND_SOLUTION " (1 solution)\n"},
        {"--fen " SOUND " --count=1", 0, "1: " SOUND_SOLUTION " (at least 1 solution)\n"},
        {"--fen " DEAD " --fen " SOUND, 1, "1: unsolvable\n2: " SOUND_SOLUTION "\n"},
        {"--fen K3/4/4/4", 0, "1: already solved\n"},
        {"--fen '" DEAD " w - - Solution \"a4xd1\";'", 1, "1: unsolvable\n"},
        {KING_WITH("g8=1 g7=1 h7=1"), 0, "1: 7K/8/8/8/8/8/8/8\n"},
        {KING_WITH("h8=1"), 1, "1: unsolvable (no perfect solution)\n"},
        {"--json --count --fen " SOUND, 0,
         JSON_START "\"solvable\",\"moves\":[\"c4b3\",\"c1b3\",\"b3a1\"],\"solutions\":1}\n"},
        {"--json --fen K3/4/4/4", 0, JSON_START "\"solvable\",\"moves\":[]}\n"},
        {"--json --count --fen " DEAD, 1,
         JSON_START "\"unsolvable\",\"moves\":[],\"solutions\":0}\n"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run = support_run("rexsolus solve %s", ROWS[i].options);
        cr_expect_str_eq(run.out, ROWS[i].out, "%s gave %s%s", ROWS[i].options, run.out, run.err);
        cr_expect_eq(run.status, ROWS[i].status, "%s", ROWS[i].options);
        cr_expect_str_empty(run.err);
    }
}

Test(solve, counts_for_the_goal_up_to_the_limit) {
    assert_holds(support_run("rexsolus solve --count --goal valid " KING_WITH("h8=1")).out,
                 "(3 solutions)");
    assert_holds(support_run("rexsolus solve --json --count=5 " QUEENS).out, "\"solutions\":5}");
}

Test(solve, names_the_tenth_rank) {
    assert_holds(
        support_run("rexsolus solve --json --variant ranger --fen N1/2/1B/2/2/2/2/2/2/2").out,
        "\"moves\":[\"a10b8\"]}");
}

Test(solve, an_unfinished_count_is_unknown) {
    const struct run run = support_run("rexsolus solve --json --count --timeout 0.05 " QUEENS);
    assert_holds(run.out, "\"verdict\":\"unknown\",\"moves\":[],\"solutions\":null,\"found\":");
    cr_assert_eq(run.status, 1);
}

Test(solve, ids_stay_text) {
    support_write("a.yaml", "puzzles:\n- {id: \"a\\e[2J\\\"\\nb\", board: " SOUND "}\n");
    assert_holds(support_run("rexsolus solve a.yaml --json").out, "\"a\\u001b[2J\\\"\\nb\"");
    const struct run run = support_run("rexsolus solve a.yaml");
    assert_lacks(run.out, "\033");
    cr_assert_eq(samples_count(run.out, "\n"), 1);
}

Test(solve, refuses_bad_options) {
    static const char *const OPTIONS[] = {
        "--goal best", "--count=0",  "--count=x",     "--shard 0/2", "--shard 3/2", "--shard 1",
        "--shard 1/0", "--shard /2", "--shard 1/2/3", "--jobs x",    "--count 2",
    };
    for (size_t i = 0; i < LENGTH(OPTIONS); i++) {
        const struct run run = support_run("rexsolus solve --fen " SOUND " %s", OPTIONS[i]);
        cr_expect(run.status == 2 && !*run.out && strstr(run.err, "error: "), "%s", OPTIONS[i]);
    }
}

// Each line is written only once the one before has been answered, so waiting would never end.
Test(solve, answers_each_line_as_it_arrives) {
    for (int jobs = 1; jobs <= 2; jobs++) {
        const struct run run = support_run(
            "rm -f in out; mkfifo in out; timeout 60 rexsolus solve --json - -j%d <in >out &\n"
            "exec 3>in 4<out; echo '#rexsolus variant: ranger' >&3\n"
            "for board in " SOUND " " DEAD " RR1/3; do\n"
            "  printf '%%s\\r\\n' $board >&3; read -r answer <&4; echo \"$answer\" | cut -d, "
            "-f1-3\n"
            "done; exec 3>&-; wait",
            jobs);
        cr_expect_str_eq(run.out,
                         "{\"id\":\"1\",\"variant\":\"ranger\",\"verdict\":\"solvable\"\n"
                         "{\"id\":\"2\",\"variant\":\"ranger\",\"verdict\":\"unsolvable\"\n"
                         "{\"id\":\"3\",\"variant\":\"ranger\",\"verdict\":\"solvable\"\n");
    }
}

Test(solve, answers_an_unreadable_line_if_asked) {
    for (int jobs = 1; jobs <= 2; jobs++) {
        const struct run run =
            support_run("rm -f in out; mkfifo in out\n"
                        "timeout 60 rexsolus solve --json-errors --from fen - -j%d <in >out &\n"
                        "exec 3>in 4<out; for board in junk " SOUND " 4/5/4/4; do\n"
                        "  echo $board >&3; read -r answer <&4; echo \"$answer\" | cut -d, -f1-2\n"
                        "done; exec 3>&-; wait $!",
                        jobs);
        cr_expect_str_eq(run.out, "{\"file\":\"<stdin>\",\"line\":1\n"
                                  "{\"id\":\"2\",\"variant\":\"solitaire\"\n"
                                  "{\"file\":\"<stdin>\",\"line\":3\n");
        cr_expect_eq(run.status, 1);
    }
    cr_expect_str_empty(support_run("echo 4/5/4/4 | rexsolus solve --json -").out);
}
