// Adopting check: the baseline, stale ignore keys and statistics.
#include "tests/converter/samples.h"

#include <stdio.h>

#define OLD_FAULTS DEAD "\n" SOUND "\n4/5/4/4\n" TWO_WAYS " w - - id \"a #1\";\n" DEAD "\n"

// Written by the first release that had baselines. Every later one must read it.
#define VERSION_1                                                                                  \
    "# Findings that 'rexsolus check --baseline' lets pass: file, rule, id, fingerprint.\n"        \
    "puzzles/my%20cards.fen duplicate-puzzle 5 072c882f0fc8\n"                                     \
    "puzzles/my%20cards.fen not-unique a%20%231 0ff84b7e10fc\n"                                    \
    "puzzles/my%20cards.fen syntax - abcb83382efb\n"                                               \
    "puzzles/my%20cards.fen unsolvable 1 072c882f0fc8\n"                                           \
    "puzzles/my%20cards.fen unsolvable 5 072c882f0fc8\n"

static void adopt(void) {
    support_run("mkdir puzzles");
    support_write("puzzles/my cards.fen", OLD_FAULTS);
    const struct run run =
        support_run("rexsolus check puzzles --unique --write-baseline known.txt");
    cr_assert_eq(run.status, 0, "%s%s", run.out, run.err);
}

Test(baseline, is_sorted_text_that_stays_the_same) {
    adopt();
    cr_expect_str_eq(support_read("known.txt", NULL), VERSION_1, "%s",
                     support_read("known.txt", NULL));
}

Test(baseline, survives_moved_lines_and_other_folders) {
    adopt();
    support_write("puzzles/my cards.fen", "# moved\n" TWO_WAYS " w - - id \"b\";\n  4/5/4/4\n" DEAD
                                          "\n" DEAD "\n" SOUND "\n");
    static const char *const COMMANDS[] = {
        "rexsolus check puzzles --baseline known.txt",
        "rexsolus check \"$PWD\"/puzzles/* --baseline ./known.txt",
        "cd puzzles; rexsolus check . --baseline ../known.txt",
        "sed 's,^p,./p,' known.txt >k; rexsolus check puzzles --baseline k",
        "sed 's/$/\\r/' known.txt | iconv -t UTF-16 >k; rexsolus check puzzles --baseline k",
    };
    for (size_t i = 0; i < LENGTH(COMMANDS); i++) {
        const struct run run = support_run("%s --unique --strict", COMMANDS[i]);
        cr_expect_eq(run.status, 0, "%s: %s", COMMANDS[i], run.out);
        assert_holds(run.out, "no new faults; 5 known to the baseline");
    }
}

Test(baseline, survives_a_renamed_file) {
    adopt();
    support_run("mv 'puzzles/my cards.fen' puzzles/new.fen");
    int status = 1;
    cr_expect_str_eq(samples_findings("puzzles --unique --strict --baseline known.txt", &status),
                     "2:stale-baseline");
    cr_expect_eq(status, 0);
    for (int shard = 1; shard <= 2; shard++) {
        const struct run run = support_run(
            "rexsolus check puzzles --unique --strict --baseline known.txt --shard %d/2", shard);
        cr_expect_eq(run.status, 0, "%s", run.out);
        assert_holds(run.out, "record the new name with --write-baseline");
    }

    // Each entry still lets only one finding pass.
    support_write("puzzles/other.fen", TWO_WAYS "\n");
    assert_holds(samples_findings("puzzles --unique --baseline known.txt", NULL), "1:not-unique");
    support_run("rm puzzles/other.fen; rexsolus check puzzles --unique --write-baseline known.txt");
    cr_expect_eq(samples_count(support_read("known.txt", NULL), "\npuzzles/new.fen "), 5);
    assert_lacks(support_read("known.txt", NULL), "cards");
}

Test(baseline, a_new_name_may_turn_a_repeat_round) {
    support_write("a.fen", SOUND "\n");
    support_write("b.fen", SOUND "\n");
    const struct run run = support_run("rexsolus check *.fen --write-baseline k; mv a.fen z.fen; "
                                       "rexsolus check *.fen --baseline k --strict");
    cr_expect_eq(run.status, 0, "%s", run.out);
}

Test(baseline, lets_no_new_fault_pass) {
    adopt();
    support_write("puzzles/my cards.fen", OLD_FAULTS DEAD "\n4/6/4/4\nB3/4/4/B3\n");
    support_write("puzzles/new.fen", TWO_WAYS "\n");
    int status = 0;
    cr_expect_str_eq(samples_findings("puzzles --unique --baseline known.txt", &status),
                     "6:duplicate-puzzle 6:unsolvable 7:syntax 8:unsolvable 1:duplicate-puzzle "
                     "1:not-unique");
    cr_expect_eq(status, 1);
}

Test(baseline, reports_entries_that_no_longer_apply) {
    adopt();
    support_write("other.fen", SOUND "\n");
    support_write("puzzles/my cards.fen", DEAD "\n" SOUND "\n4/5/4/4\n" DEAD "\n");
    static const struct {
        const char *options;
        const char *findings;
        int status;
    } ROWS[] = {
        {"puzzles --unique", "3:stale-baseline", 0},
        {"puzzles --unique --strict", "3:stale-baseline", 1},
        {"puzzles --unique --shard 1/2", "3:stale-baseline", 0},
        {"puzzles --unique --shard 2/2", "", 0},
        {"puzzles --unique --ignore stale-baseline", "", 0},
        {"puzzles", "", 0},
        {"other.fen --unique", "", 0},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        char options[100];
        int status = 0;
        snprintf(options, sizeof options, "%s --baseline known.txt", ROWS[i].options);
        cr_expect_str_eq(samples_findings(options, &status), ROWS[i].findings, "%s", options);
        cr_expect_eq(status, ROWS[i].status, "%s", options);
    }
    const struct run run =
        support_run("rm -r puzzles; rexsolus check other.fen --baseline known.txt");
    cr_expect_eq(samples_count(run.out, "the file is gone"), 4, "%s", run.out);
}

Test(baseline, writing_keeps_the_entries_that_the_run_does_not_judge) {
    adopt();
    support_write("other.fen", "B3/4/4/B3\n");
    const struct run run = support_run("rexsolus check other.fen --write-baseline known.txt");
    assert_holds(run.err, "5 entries are kept");
    assert_holds(support_read("known.txt", NULL), "\nother.fen unsolvable 1 ");
    assert_holds(support_read("known.txt", NULL), strchr(VERSION_1, '\n'));

    // Without --unique, nothing shows that the not-unique puzzle is mended.
    support_write("puzzles/my cards.fen", SOUND "\n");
    support_run("rm other.fen; rexsolus check puzzles --write-baseline known.txt");
    cr_expect_str_eq(strchr(support_read("known.txt", NULL), '\n'),
                     "\npuzzles/my%20cards.fen not-unique a%20%231 0ff84b7e10fc\n");
    support_run("rexsolus check puzzles --unique --write-baseline known.txt");
    cr_expect_str_eq(strchr(support_read("known.txt", NULL), '\n'), "\n");
}

Test(baseline, a_puzzle_without_an_id_is_counted_in_its_own_file) {
    support_write("a.fen", SOUND "\n");
    support_write("b.fen", TWO_WAYS "\n" DEAD "\nB3/4/4/B3 w - - id \"4\";\n");
    support_run("rexsolus check a.fen b.fen --write-baseline k");
    assert_holds(support_read("k", NULL), "\nb.fen unsolvable 2 ");
    assert_holds(support_read("k", NULL), "\nb.fen unsolvable 4 ");
}

Test(baseline, a_repeat_is_judged_only_beside_its_original) {
    support_write("a.fen", SOUND "\n");
    support_write("b.fen", SOUND "\n");
    support_run("rexsolus check a.fen b.fen --write-baseline k");
    const char *whole = support_read("k", NULL);
    assert_holds(whole, " a.fen\n");
    static const char *const PARTS[] = {"b.fen", "a.fen b.fen --per-file"};
    for (size_t i = 0; i < LENGTH(PARTS); i++) {
        cr_expect_eq(support_run("rexsolus check %s --baseline k --strict", PARTS[i]).status, 0);
        support_run("rexsolus check %s --write-baseline k", PARTS[i]);
        cr_expect_str_eq(support_read("k", NULL), whole, "%s", PARTS[i]);
    }
    support_write("a.fen", TWO_WAYS "\n");
    cr_expect_str_eq(samples_findings("a.fen b.fen --baseline k", NULL), "2:stale-baseline");
    support_run("rm a.fen");
    cr_expect_str_eq(samples_findings("b.fen --baseline k", NULL), "2:stale-baseline");
}

Test(baseline, mistakes_get_their_line) {
    static const struct {
        const char *line;
        const char *message;
    } ROWS[] = {
        {"a.fen unsolveable 1 0123456789ab",
         "k:2:7: error: no rule is called 'unsolveable'; did you mean 'unsolvable'?"},
        {"a.fen unsolvable 1 0123", "k:2:20: error: '0123' is no fingerprint"},
        {"a.fen unsolvable 1 0123456789ab b.fen", "k:2:1: error: this is no entry"},
        {"<<<<<<< HEAD", "k:2:1: error: this is no entry"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run = support_run(
            "printf '\\n%%s\\n' '%s' >k; rexsolus check solo --baseline k", ROWS[i].line);
        cr_expect_eq(run.status, 2);
        assert_holds(run.err, ROWS[i].message);
    }
    assert_holds(support_run("rexsolus check solo --baseline none").err, "--write-baseline");
    assert_holds(support_run("rexsolus check solo --write-baseline k --shard 1/2").err,
                 "whole run");
    cr_expect_eq(support_run("rexsolus check missing.fen --write-baseline new").status, 2);
    cr_expect_null(support_read("new", NULL));
}

Test(baseline, keeps_fix_away_from_known_faults) {
    support_write("a.fen", TWO_WAYS "\n");
    support_run("rexsolus check a.fen --unique --write-baseline k; "
                "rexsolus check a.fen --fix=not-unique --baseline k");
    cr_expect_str_eq(support_read("a.fen", NULL), TWO_WAYS "\n");
}

Test(baseline, stale_ignore_keys_are_noted) {
    support_write("a.yaml", "ignore: [inventory, unsolvable, undecided]\npuzzles:\n"
                            "  - {board: " DEAD "}\n"
                            "  - {board: " TWO_WAYS ", ignore: not-unique}\n"
                            "  - {board: " SOUND ", ignore: not-unique}\n");
    int status = 1;
    cr_expect_str_eq(samples_findings("a.yaml --unique --strict", &status),
                     "5:stale-ignore 1:stale-ignore");
    cr_expect_eq(status, 0);
    assert_holds(support_run("rexsolus check a.yaml").out, "the pack does not break 'inventory';");
    cr_expect_str_eq(samples_findings("a.yaml --ignore inventory", NULL), "");
    cr_expect_str_eq(samples_findings("a.yaml --id 3", NULL), "");
}

Test(baseline, a_readers_warning_can_be_turned_off) {
    support_write("a.yaml", "puzzles:\n  - {board: " SOUND ", soluton: x}\n");
    cr_expect_str_eq(samples_findings("a.yaml", NULL), "2:misspelt-key");
    cr_expect_str_eq(samples_findings("a.yaml --ignore misspelt-key", NULL), "");
    support_run("echo 'ignore: misspelt-key' >>a.yaml");
    cr_expect_str_eq(samples_findings("a.yaml", NULL), "");
}

Test(baseline, knows_the_rules_of_typed_text) {
    support_write("a.txt", "Puzzle 1: Caf\xE9\n\nPuzzle 2\n4/4/4/R2q\n");
    cr_expect_str_eq(samples_findings("a.txt", NULL), "1:no-board 4:two-colours 1:encoding");
    cr_expect_str_eq(samples_findings("a.txt --ignore no-board,two-colours,encoding", NULL), "");
    assert_holds(support_run("rexsolus check a.txt --statistics").out, "1  no-board ");
    support_run("rexsolus check a.txt --write-baseline k");
    cr_expect_eq(support_run("rexsolus check a.txt --baseline k --strict").status, 0);
    support_write("b.csv", "Q,,\n,B,\n,,\nK,,\n,R,\n");
    cr_expect_str_eq(samples_findings("b.csv --variant ranger", NULL), "1:blank-rows");
    cr_expect_str_eq(samples_findings("b.csv --variant ranger --ignore blank-rows", NULL), "");
}

Test(baseline, statistics_count_by_rule) {
    support_write("a.fen", OLD_FAULTS);
    const struct run text = support_run("rexsolus check a.fen --statistics");
    cr_expect_eq(text.status, 1);
    cr_expect_eq(strncmp(text.out, "2  unsolvable ", 14), 0, "%s", text.out);
    assert_holds(text.out, "\n1  syntax ");
    assert_lacks(text.out, "a.fen");
    assert_holds(support_run("rexsolus check a.fen --statistics --format json").out,
                 "{\"rule\":\"duplicate-puzzle\",\"severity\":\"warning\",\"count\":1}\n");
    const struct run tap = support_run("rexsolus check a.fen --statistics --format tap");
    assert_holds(tap.out, "\nnot ok 1 - a.fen: 1\n");
    assert_holds(tap.err, "2  unsolvable ");
}

Test(baseline, replaces_only_a_baseline) {
    support_write("a.fen", "# mine\n" SOUND "\n");
    support_write("b.fen", DEAD "\n");
    const struct run run = support_run("rexsolus check --write-baseline *.fen");
    cr_expect_eq(run.status, 2);
    assert_holds(run.err, "'a.fen', which is no baseline");
    cr_expect_str_eq(support_read("a.fen", NULL), "# mine\n" SOUND "\n");

    static const char *const REPLACED[] = {"", "<<<<<<< ours\n" VERSION_1,
                                           "junk\na.fen syntax - abcb83382efb\n"};
    for (size_t i = 0; i < LENGTH(REPLACED); i++) {
        support_write("known.txt", REPLACED[i]);
        cr_expect_eq(support_run("rexsolus check b.fen --write-baseline known.txt").status, 0);
        assert_holds(support_read("known.txt", NULL), "b.fen unsolvable");
    }
}
