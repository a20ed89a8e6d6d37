// rexsolus play: the terminal game, saved progress, and what XBoard is started with.
#include "tests/engine/run_engine.h"

#include "config.h"
#include "converter/play/selection.h"

#define STATE "\"$XDG_STATE_HOME\"/rexsolus/"
#define WIN "c4b3\nc1 b3\nNb3xa1\n"
#define TWO EXAMPLE "\n4/4/4/RR2\n"

static const char *play(const char *arguments, const char *typed) {
    support_write("typed", typed);
    const struct run run = support_run("rexsolus play --terminal %s <typed", arguments);
    cr_assert_eq(run.status, 0, "%s", run.err);
    return run.out;
}

Test(terminal, plays_a_pack) {
    support_write("two.fen", TWO);
    assert_in_order(
        play("two.fen", "c4c2\nwhat\nb3c4\nu\nh\nc4\nz9\n" WIN "\nsol\np\n9\nhelp\nq\nnext\n"),
        "1 of 2|Every move must capture|4 pieces left|cannot go to c2|neither a move|"
        "stuck|4 pieces left|Try each capture|can capture: b3 c1.|not a square|"
        "Solved: 4 moves|1 hint|2 of 2|Solution: rook|1 of 2 (solved)|no puzzle 9|undo");
}

Test(terminal, plays_a_threat_puzzle_given_in_place) {
    assert_in_order(play("--fen '" SHY_KING "'", "a1h8\ng8\na2c5\nhint\nhint\nhint\nhint\n"),
                    "0 of 4 met|3 of 4 met|g8 is threatened by: h8.|Valid|Keep the piece on h8|c5 "
                    "to a5|Solved perfectly");
}

Test(terminal, explains_each_fairy_piece_when_it_first_comes) {
    support_write("zoo.fen", "5/5/5/5/CC3\n5/5/5/5/CZ3\n");
    const char *out = play("zoo.fen --variant safari", "next\n");
    assert_in_order(out, "The camel: |2 of 2|The zebra: ");
    assert_lacks(strstr(out, "2 of 2"), "The camel");
}

Test(terminal, keeps_a_packs_text_from_commanding_the_terminal) {
    support_write("loud.yaml",
                  "title: \"\\e[2J\"\npuzzles: [{board: " EXAMPLE ", note: \"\\e[2J\"}]");
    assert_lacks(play("loud.yaml", ""), "\x1b");
}

Test(play, picks_by_id_and_reads_with_the_options) {
    support_write("it's \"two\".fen", TWO);
    assert_holds(play("it*.fen --id 2", ""), "2 of 2");
    support_write("rules.yaml",
                  "variants: {tiny: {extends: ranger, pieces: {X: {name: cub, moves: W}}}}");
    assert_in_order(play("--variants rules.yaml --variant tiny --fen XX", "a1b1\n"),
                    "The cub: |Solved");
    assert_holds(play("--variant chedoku", ""), " met");
}

Test(play, refuses_what_it_cannot_play) {
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } ROWS[] = {
        {"missing.rxp", 2, "missing.rxp"},
        {"--fen 9/x", 1, "error"},
        {"solo --id none", 1, "no puzzle has the id"},
        {"--variant sollo", 1, "solo"},
        {"solo ranger", 2, "one input"},
        {"--daily=2031-02-29", 2, "cannot read the date"},
        {"--daily --id 1", 2, "only one"},
        {"--goal best", 2, "perfect or valid"},
        {"--terminal -", 2, "name a file"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run = support_run("DISPLAY= rexsolus play %s", ROWS[i].arguments);
        cr_expect_eq(run.status, ROWS[i].status, "%s", ROWS[i].arguments);
        assert_holds(run.err, ROWS[i].message);
    }
}

static struct run with_mock_xboard(const char *command) {
    support_write("xboard", "#!/bin/sh\nprintf '%s\\n' \"$@\" \"$REXSOLUS_SETTINGS\"\n");
    return support_run("chmod +x xboard; PATH=\"$PWD:$PATH\"; %s", command);
}

Test(play, offers_the_terminal_without_a_display) {
    const struct run run = with_mock_xboard("DISPLAY= rexsolus play");
    cr_assert_eq(run.status, 2);
    assert_in_order(run.err, "DISPLAY|rexsolus play --terminal");
}

#if HAVE_WEB
Test(play, opens_a_page_in_the_browser) {
    static const char *const ROWS[][2] = {
        {"", "<title>|Variant \"solitaire\""},
        {"solo --level 2", "<script id=\"pack\"|id \"6\"|id \"10\"|</script>"},
        {"chedoku --id 7 --goal valid", "url=|.html?goal=valid#@7\""},
    };
    support_write("browser", "#!/bin/sh\ncat \"$1\"\n");
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run =
            support_run("chmod +x browser; BROWSER=./browser rexsolus play --web %s", ROWS[i][0]);
        cr_assert_eq(run.status, 0, "%s", run.err);
        assert_in_order(run.out, ROWS[i][1]);
        cr_expect(i != 1 || !strstr(run.out, "id \"11\""));
    }
    const struct run run = support_run("p=$(command -v rexsolus); BROWSER= PATH= $p play --web");
    cr_expect_eq(run.status, 2);
    assert_in_order(run.err, "cannot find a web browser|.html yourself");
    assert_holds(with_mock_xboard("DISPLAY= rexsolus play").err, "rexsolus play --web");
}
#endif

Test(play, hands_xboard_its_flags_and_pictures) {
    const struct run run =
        with_mock_xboard("echo " EXAMPLE " | DISPLAY=mock rexsolus play - && ls " STATE "pictures");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_in_order(run.out, "-pieceImageDirectory|-saveSettingsOnExit\nfalse|-testLegality\nfalse|"
                             "Pack=|.rxp|Pictures=1|WhiteKnight.svg");
}

Test(play, reads_dates) {
    static const struct {
        const char *date;
        int64_t day; // -1 for none.
    } ROWS[] = {
        {"1970-01-01", 0},  {"2000-02-29", 11016}, {"2031-12-31", 22644},
        {"2100-02-29", -1}, {"2031-04-31", -1},    {"2031-13-01", -1},
        {"2031-1-1", -1},   {"2031-+1-01", -1},    {"", -1},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        int64_t day = 0;
        cr_expect_eq(selection_read_day(ROWS[i].date, &day) ? day : -1, ROWS[i].day, "%s",
                     ROWS[i].date);
    }
}

Test(play, has_one_puzzle_for_each_day) {
    const char *today = play("--daily=2031-12-25", "");
    cr_assert_str_eq(today, play("--daily=2031-12-25", ""));
    cr_assert_str_neq(today, play("--daily=2031-12-26", ""));
    cr_assert_str_neq(today, play("--daily=2031-12-28", ""));
    assert_holds(play("--daily", ""), " of ");
}

Test(progress, follows_a_puzzle_and_not_its_place) {
    support_write("two.fen", TWO);
    play("two.fen", WIN);
    assert_holds(play("./two.fen", ""), "2 of 2");
    support_write("two.fen", "4/4/4/RR2\n" EXAMPLE "\n");
    assert_in_order(play("two.fen", "n\np\na1b1\n"), "1 of 2\n|2 of 2 (solved)");
    assert_holds(play("two.fen", ""), "You have solved every puzzle");
}

Test(progress, reads_version_1) {
    support_write("two.fen", TWO);
    play("two.fen", "n\na1b1\n");
    support_run("cp \"$SOURCE/tests/engine/version-1.progress\" " STATE "two-*.progress");
    assert_in_order(play("two.fen", "p\n"), "2 of 2\n|1 of 2 (solved)");
}

Test(progress, games_at_once_keep_each_others_wins_in_private_folders) {
    const struct run run = support_run(
        "umask 022; n=12; rexsolus solve solitaire --json | head -n $n |"
        "sed 's/.*\"id\":\"\\([^\"]*\\)\".*\\[\\(.*\\)].*/\\1 \\2/' | tr -d '\"' | { while read -r "
        "id moves; do"
        "  echo $moves | tr , '\\n' | rexsolus play solitaire --id $id --terminal >/dev/null & "
        "done; wait; }; grep -c solved " STATE "solitaire.progress; ls -ld " STATE " | cut -c1-10");
    cr_assert_str_eq(run.out, "12\ndrwx------\n", "%s%s", run.out, run.err);
}

Test(progress, sets_a_damaged_file_aside) {
    static const char *const DAMAGE[] = {"sed -i '$d'", "sed -i 2d", "sed -i s/solved./solved\\ x/",
                                         "truncate -s 0"};
    support_write("two.fen", TWO);
    play("two.fen", WIN);
    for (size_t i = 0; i < LENGTH(DAMAGE); i++) {
        support_run("%s " STATE "two-*.progress", DAMAGE[i]);
        assert_in_order(play("two.fen", WIN), "1 of 2\n|damaged|Solved");
        assert_holds(play("two.fen", ""), "2 of 2");
    }
    cr_assert_str_eq(support_run("ls " STATE "*.damaged-* | wc -l").out, "4\n");
}

Test(progress, leaves_a_newer_file_alone) {
    support_write("two.fen", TWO);
    play("two.fen", WIN);
    support_run("sed -i '1s/1/2/' " STATE "two-*.progress");
    assert_holds(play("two.fen", WIN), "newer");
    assert_holds(support_run("cat " STATE "two-*.progress").out, "rexsolus-progress 2");
}

Test(progress, says_when_it_cannot_save) {
    support_write("two.fen", TWO);
    support_write("typed", WIN);
    const struct run run =
        support_run("XDG_STATE_HOME=$PWD/typed rexsolus play --terminal two.fen <typed");
    cr_assert_eq(run.status, 0);
    assert_in_order(run.out, "Solved|cannot save progress");
}
