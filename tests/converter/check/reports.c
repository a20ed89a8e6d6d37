// The text and GitHub reports. Real parsers read the others, in tests/interop.
#include "tests/converter/samples.h"

Test(text_report, shows_the_line_and_a_caret) {
    support_write("a.yaml", "puzzles:\n  - {title: \"é王\", board: " DEAD "}\n");
    static const char *const COMMANDS_TRIED[] = {
        "rexsolus check a.yaml -j 1",
        "rexsolus check a.yaml -j 2",
        "cat a.yaml | rexsolus check -",
        "iconv -f UTF-8 -t UTF-16 a.yaml >b.yaml; rexsolus check b.yaml",
        "mkfifo pipe; cat a.yaml >pipe & rexsolus check pipe",
    };
    for (size_t i = 0; i < LENGTH(COMMANDS_TRIED); i++) {
        const struct run run = support_run("%s --suggest 0", COMMANDS_TRIED[i]);
        assert_holds(run.out, ":2:26: error: the puzzle has no solution");
        assert_holds(run.out, " [unsolvable]\n"
                              "    2 |   - {title: \"é王\", board: " DEAD "}\n"
                              "      |                           ^\n"
                              "\n1 puzzle checked: 1 error, 0 warnings\n");
    }
}

Test(text_report, quotes_each_input_from_its_own_text) {
    const struct run run = support_run("rexsolus check --fen " DEAD " --fen B3/B3/4/4 -j 2");
    assert_holds(run.out, "| " DEAD "\n");
    assert_holds(run.out, "| B3/B3/4/4\n");
}

Test(text_report, cuts_long_lines_and_disarms_escapes) {
    support_run("printf '" SOUND " w - - Note \"%%0500d\\033[2J\"; Solution \"c4xb3\"; "
                "Title \"%%0500d\";\\n' 0 0 >a.fen");
    const struct run run = support_run("rexsolus check a.fen");
    assert_holds(run.out, "| ...000");
    assert_holds(run.out, "000...\n");
    assert_lacks(run.out, "\033");
    const char *line = strstr(run.out, "    1 | ");
    const char *carets = strchr(line, '\n') + 1;
    cr_assert(strstr(line, "c4xb3") - line - (strchr(carets, '^') - carets) <= 10);
    cr_assert_geq(strstr(line, "c4xb3") - line, strchr(carets, '^') - carets);
}

Test(text_report, names_the_puzzle_where_there_is_no_line) {
    support_run("rexsolus convert --fen '" DEAD " w - - id \"knights\";' -o a.rxp");
    assert_holds(support_run("rexsolus check a.rxp").out, "a.rxp: error: puzzle knights: ");
}

Test(text_report, sums_up) {
    cr_assert_str_eq(support_run("rexsolus check --fen " SOUND).out,
                     "1 puzzle checked: no faults\n");
    assert_holds(support_run("rexsolus check --strict --fen K3/4/4/4").out,
                 "0 errors, 1 warning; warnings fail under --strict\n");
    const struct run run = support_run("rexsolus check --fen " SOUND " missing.fen");
    cr_assert_str_eq(run.out, "1 puzzle checked; the check is incomplete\n");
    assert_holds(run.err, "missing.fen");
    cr_assert_eq(run.status, 2);
}

Test(reports, a_usage_error_prints_none) {
    static const char *const OPTIONS[] = {"--format sarif", "--format xml --fen " SOUND,
                                          "--format junit --shard 0/1 --fen " SOUND};
    for (size_t i = 0; i < LENGTH(OPTIONS); i++) {
        const struct run run = support_run("rexsolus check %s", OPTIONS[i]);
        cr_expect(run.status == 2 && !*run.out && *run.err, "%s", OPTIONS[i]);
    }
}

Test(github_report, escapes_properties_and_messages) {
    support_write("a:b,5%.yaml", "puzzles:\n- {id: \"9%0A\\n::error::x\", board: " DEAD "}\n");
    const struct run run = support_run("rexsolus check ./a*.yaml --format github");
    assert_holds(run.out, "::error file=a%3Ab%2C5%25.yaml,line=2,col=35,title=unsolvable::"
                          "puzzle 9%250A");
    assert_holds(run.out, "%0Aperhaps ");
    cr_assert_eq(samples_count(run.out, "\n"), 2);
}

Test(github_report, says_how_many_are_not_annotated) {
    support_run("yes " DEAD " | head -n 12 >a.fen");
    const struct run run = support_run("rexsolus check a.fen --format github");
    assert_holds(run.out, "::a.fen:11: puzzle 11: the puzzle has no solution");
    assert_holds(run.out, "::2 more errors are in");
    assert_holds(run.out, "::1 more warning is in");
}
