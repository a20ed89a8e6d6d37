// The command line: options, help and exit statuses.
#include "converter/cli/command.h"
#include "tests/support/support.h"

Test(usage, mistakes_are_explained) {
    static const struct {
        const char *words;
        int status;
        const char *message;
    } ROWS[] = {
        {"", 2, "Usage: rexsolus COMMAND"},
        {"slove", 2, "did you mean 'solve'?"},
        {"solve", 2, "needs an input"},
        {"solve solo --jsno", 2, "did you mean --json?"},
        {"solve solo -x", 2, "no option -x"},
        {"solve solo --json=yes", 2, "takes no value"},
        {"solve solo --id", 2, "needs a value"},
        {"solve solo --jobs many", 2, "whole number"},
        {"solve solo --timeout -1", 2, "give seconds"},
        {"solve solo --from gif", 2, "give --from one of"},
        {"solve solo --letters xx", 2, "fr"},
        {"solve solo --variants missing.yaml", 2, "missing.yaml"},
        {"solve missing.yaml", 2, "missing.yaml"},
        {"solve solo --id 1 --id 2", 2, "give it once"},
        {"solve solo --id nine", 1, "no puzzle has the id 'nine'"},
        {"solve solo --id 1 --variant sollo", 1, "did you mean 'solo'?"},
        {"convert solo -o out.gif", 2, "give --to one of"},
        {"packs solo", 2, "takes only options"},
        {"solve solo --id 1 >/dev/full", 2, "cannot write to standard output"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run = support_run("rexsolus %s", ROWS[i].words);
        cr_expect_eq(run.status, ROWS[i].status, "%s: %d", ROWS[i].words, run.status);
        assert_holds(run.err, ROWS[i].message);
    }
}

Test(usage, options_stand_anywhere_until_two_dashes) {
    support_write("--odd.fen", "2Q1/1B2/4/P1N1\n");
    const struct run run =
        support_run("rexsolus convert -j1 -- --odd.fen | rexsolus solve - --timeout=5 --count");
    cr_expect_eq(run.status, 0, "%s", run.err);
    assert_holds(run.out, "1 solution");
}

Test(usage, every_command_has_help_with_an_example) {
    const char *overview = support_run("rexsolus --help").out;
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        assert_holds(overview, COMMANDS[i]->summary);
        const struct run run = support_run("rexsolus %s --help", COMMANDS[i]->name);
        cr_expect_eq(run.status, 0);
        assert_holds(run.out, "\nExample:\n  ");
    }
}
