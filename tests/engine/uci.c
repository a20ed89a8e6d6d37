// Transcripts of UCI.
#include "tests/engine/run_engine.h"

#include "config.h"

#define SET "position fen " EXAMPLE "\n"

Test(uci, greets_with_its_options) {
    assert_in_order(run_engine("", "uci\nisready\n"),
                    "id name Rexsolus|UCI_Variant type combo default solitaire var solitaire|"
                    "var chedoku|VariantPath|Pack|Puzzle|Goal|Threads|Hash|uciok\nreadyok\n");
}

Test(uci, answers_queries) {
    static const char *const ROWS[][2] = {
        {SET "captures", "captures b3c4 c1b3 c4b3 c4c1\n"},
        {SET "captures c4", "captures c4b3 c4c1\n"},
        {SET "captures a4", "captures\n"},
        {SET "legal B3", "legal b3c4\n"},
        {SET "threats", "threats 2,1,1,1/0,2,1,2/2,1,2,0/0,0,1,1\n"},
        {SET "threats b3", "threats b3 net 2 white c1 c4 black\n"},
        {SET "status", "status playing\n"},
        {SET "hint", "hint first-move queen first-captured bishop last knight\n"},
        {SET "fen", "fen " EXAMPLE " w - - Variant \"solitaire\";\n"},
        {"position fen " EXAMPLE " moves c4c1\nstatus\nhint", "status playing\nhint\n"},
        {"position fen " EXAMPLE " moves c4b3 c1b3 b3a1\nstatus", "status solved\n"},
        {"position fen N3/4/4/3N w - - 0 1\nstatus", "status stuck\n"},
        {"position fen R*/2 w - - Variant ranger;\nthreats", "threats 0,*/1,0\n"},
        {"position fen " SHY_KING "\ncaptures\nthreats b1",
         "captures\nthreats b1 net 0 white a1 black a2\n"},
        {"position fen " SHY_KING " moves a1h8 a2c5\nstatus", "status valid\n"},
        {"position fen " SHY_KING " moves a1h8 a2a5\nstatus", "status perfect\n"},
        {"position fen " SHY_KING " moves a1h8\nhint", "hint move a2a5\n"},
        {"\xEF\xBB\xBF\r\n \tposition  fen  " EXAMPLE " \r\n# a remark\r\nstatus\r\n",
         "status playing\n"},
        {"position fen N3/4/4/3N\rstatus\rstatus\r", "status stuck\nstatus stuck\n"},
        // As text, a10 sorts before a1 at the start of a move, and between a1 and a2 at its end.
        {"position fen R1/2/2/2/2/2/2/2/R1/RR w - - Variant ranger;\ncaptures",
         "captures a10a2 a1a2 a1b1 a2a1 a2a10 b1a1\n"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        cr_expect_str_eq(run_engine("", ROWS[i][0]), ROWS[i][1], "%s", ROWS[i][0]);
    }
}

Test(uci, refuses_bad_lines_and_keeps_the_position) {
    static const char *const ROWS[][2] = {
        {"position", "write position startpos"},
        {"position fen", "error"},
        {"position fen 9/x", "error"},
        {"position fen 4/4/4/QQ2 moves a1b1 a1a2", "no piece on a1"},
        {"position fen 4/4/4/QQ2 moves a1a2", "the queen on a1 cannot go to a2"},
        {"position fen 4/4/4/QQ2 moves a1", "not a move"},
        {"position fen 4/4/4/QQ2 w - - Variant sollo;", "solo"},
        {"position startpos c4b3", "put 'moves'"},
        {"threats e1", "from a1 to d4"},
        {"captures b3 c4", "not a square"},
        {"status now", "no argument"},
        {"captuers", "did you mean 'captures'"},
        {"setoption Pack", "setoption name NAME value VALUE"},
        {"setoption name Hsah value 1", "did you mean 'Hash'"},
        {"setoption name Threads value 0", "from 1 to 256"},
        {"setoption name Goal value best", "perfect or valid"},
        {"setoption name UCI_Variant value chess", "chess"},
        {"setoption name Pack value missing.rxp", "missing.rxp"},
        {"setoption name Pack value -", "not a plain file"},
        {"setoption name VariantPath value missing.yaml", "missing.yaml"},
        {"setoption name Puzzle value 99999999", "no puzzle 99999999"},
        {"go movetime soon", "whole number"},
        {"go perft 0", "from 1 to"},
        {"\x1b[2J", "unknown command"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        char script[200];
        snprintf(script, sizeof script, SET "%s\nfen\n", ROWS[i][0]);
        const char *out = run_engine("", script);
        assert_in_order(out, "info string error: |\nfen " EXAMPLE " ");
        assert_holds(out, ROWS[i][1]);
        assert_lacks(out, "\x1b");
    }
}

Test(uci, survives_huge_and_binary_lines) {
    const struct run run = support_run("{ head -c 3000000 /dev/zero | tr '\\0' Q; printf "
                                       "'\\na\\0b\\nisready\\n'; } | rexsolus-engine");
    cr_assert_eq(run.status, 0);
    assert_in_order(run.out, "error: the line is longer|error: the line holds a NUL|readyok\n");
}

Test(uci, answers_a_script_in_order) {
    assert_in_order(run_engine("",
                               SET "go\nposition fen N3/4/4/3N\ngo depth 3\nposition fen 4/4/4/N3\n"
                                   "go wtime 9000 btime 9000\nstatus\n"),
                    "pv c4b3 c1b3 b3a1\nbestmove c4b3\ninfo string unsolvable\nbestmove (none)\n"
                    "info string already solved\nbestmove (none)\nstatus solved\n");
}

Test(uci, searches_only_the_listed_moves) {
    assert_in_order(
        run_engine("", SET "go searchmoves b3c4 c4c1\ngo searchmoves c4c1 c4b3 movetime 9000\n"),
        "unsolvable with those|bestmove (none)|pv c4b3 c1b3 b3a1\nbestmove c4b3");
}

// One way to win: e4c5 g5c5 c2c5.
#define MELEE "8/8/8/2b3r1/4N3/8/2R5/8"
#define MELEE_LINE "pv e4c5 g5c5 c2c5\nbestmove e4c5\n"
#define GIVEAWAY "setoption name UCI_Variant value giveaway\n"

Test(uci, takes_chess_positions_for_melee) {
    static const char *const ROWS[][2] = {
        {"uci", "var melee|var giveaway var antichess |MultiPV type spin default 1"},
        {"position fen " MELEE " w - - 0 1\ngo searchmoves e4c5", MELEE_LINE},
        {GIVEAWAY "position fen " MELEE " w - - 0 1 moves e4c5\ngo btime 9000", "bestmove g5c5"},
        {"setoption name UCI_Variant value Antichess\nposition fen " MELEE "\nfen", "\"melee\""},
        {"position fen k7/8/8/2b3r1/4N3/8/2R5/7K w - - 0 1 moves h1h2",
         "h1h2 is illegal: the kings are parked"},
        // Kings are parked only while no variant is chosen, and only if each side has one.
        {"position fen k7/8/8/2b3r1/4N3/8/2R5/7K b - - 0 1 moves\nfen", "fen " MELEE " b "},
        {GIVEAWAY "position fen 8/8/8/8/8/8/8/Kk6\ngo", "bestmove a1b1"},
        {"position fen 8/8/8/8/8/8/8/KkK5\ncaptures", "captures a1b1 c1b1"},
        {"setoption name UCI_Variant value ranger\nposition fen 8/8/8/8/8/8/8/Kk6\ncaptures",
         "captures a1b1 b1a1"},
        // A pawn stays a pawn, but a chess program needs its promotion named.
        {GIVEAWAY "position fen r6r/1P6/8/8/8/8/8/R7\ngo searchmoves b7a8q",
         "pv b7a8q h8a8 a1a8\nbestmove b7a8q"},
        {GIVEAWAY "position fen r6r/1P6/8/8/8/8/8/R7 moves b7a8n\nfen", "fen P6r/"},
        {"position fen r6r/1P6/8/8/8/8/8/R7\ngo searchmoves b7a8", "bestmove b7a8\n"},
        // A dead end and a quiet move take the last score off the screen.
        {"position fen 7r/8/8/8/8/8/8/R7\ngo", "score cp 0 |unsolvable\nbestmove (none)"},
        {"position fen " MELEE " moves c2c3\ngo", "must capture|score cp 0 |bestmove (none)"},
        {"position fen " MELEE " moves g5c5", "White's turn"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        assert_in_order(run_engine("", ROWS[i][0]), ROWS[i][1]);
    }
}

Test(uci, gives_no_move_after_a_refused_position) {
    static const char *const REFUSED[] = {"position fen 9/x", "position startpos moves e2e4",
                                          "position", "positon fen 4/4/4/QQ2"};
    for (size_t i = 0; i < LENGTH(REFUSED); i++) {
        char script[200];
        snprintf(script, sizeof script, SET "%s\ngo\ngo infinite\nisready\nstop\n" SET "go\n",
                 REFUSED[i]);
        const char *out = run_engine("", script);
        assert_in_order(out, "error|refused|bestmove (none)|readyok|bestmove (none)|bestmove c4b3");
        cr_expect_gt(strstr(out, "mate"), strstr(out, "readyok"), "%s", out);
    }
}

Test(uci, lists_the_moves_that_still_win) {
    // The queen cannot start by taking a2, since nothing could then reach c1.
    const char *out = run_engine("MultiPV=9", "position fen 4/4/N3/Q1R1\ngo\n");
    assert_holds(out, " pv a1c1 a2c1\n");
    assert_holds(out, " pv c1a1 a1a2\n");
    assert_holds(out, " pv a2c1 a1c1\n");
    assert_in_order(out, "multipv 1 |multipv 2 |multipv 3 |bestmove");
    assert_lacks(out, "a1a2 ");
    assert_lacks(out, " time 0 ");
    assert_lacks(run_engine("MultiPV=2", "position fen 4/4/N3/Q1R1\ngo\n"), "multipv 3");
    assert_lacks(run_engine("MultiPV=9", SET "go searchmoves c4b3 c4b3\n"), "multipv 2");
}

Test(uci, skips_unknown_tokens) {
    const char *out = run_engine("", "joho isready\nsetoption joho name Hash value 9\n"
                                     "position joho fen " EXAMPLE "\ngo joho 3 infinite\n"
                                     "joho status\njoho go\n# stop\njoho quit\n");
    assert_in_order(out, "readyok\n|status playing\n|bestmove c4b3\n|bestmove c4b3\n");
    assert_lacks(out, "error");
}

Test(uci, counts_moves) {
    assert_in_order(
        run_engine("", SET "go perft 1\ngo perft 2\nposition fen " SHY_KING "\ngo perft 2\n"),
        "b3c4: 1\n|Nodes searched: 4\n|Nodes searched: 4\n|Nodes searched: 13456\n");
}

Test(uci, listens_while_it_searches) {
    // No machine can finish this count.
    assert_in_order(
        run_engine("", "position fen " SHY_KING "\ngo perft 30\nisready\nstatus\nstop\n"),
        "readyok\ninfo string unknown: out of time\nstatus playing\n");
    assert_holds(run_engine("", "position fen " SHY_KING "\ngo perft 30\nquit\n"), "out of time");
    assert_holds(run_engine("", "position fen " SHY_KING "\ngo perft 30 nodes 1000\n"),
                 "out of time");
    assert_holds(run_engine("", "position fen " SHY_KING "\ngo perft 30 movetime 20\n"),
                 "out of time");
}

Test(uci, holds_its_move_in_an_endless_search) {
    assert_in_order(run_engine("", SET "go infinite\nisready\nstatus\nstop\nisready\n"),
                    "readyok\n|status playing\n|bestmove c4b3\nreadyok\n");
    assert_holds(run_engine("", SET "go infinite\n"), "bestmove c4b3");
    assert_holds(run_engine("", SET "go ponder\nponderhit\n"), "bestmove c4b3");
}

Test(uci, minds_the_goal) {
    assert_in_order(run_engine("", "position fen " SHY_KING " moves a1h8 a2c5\ngo\n"
                                   "setoption name goal value valid\ngo\n"),
                    "bestmove c5a5|already solved");
}

Test(uci, opens_packs) {
    support_write("my pack.fen", "4/4/4/QQ2\nbroken\n" SHY_KING "\n");
    assert_in_order(
        run_engine("", "setoption name Pack value my pack.fen\nposition startpos moves a1b1\n"
                       "status\nsetoption name Puzzle value 2\nfen\n"
                       "setoption name Puzzle value 3\nposition startpos\nfen\n"
                       "setoption name Pack value <empty>\n"
                       "setoption name UCI_Variant value solo\nposition startpos\nfen\n"),
        "error: my pack.fen:2:|status solved|error: my pack.fen:2:|fen 4/4/4/1Q2|"
        "Variant \"chedoku\"|Variant \"solo\"");
}

Test(uci, takes_pack_and_variant_in_either_order) {
    support_write("small.fen", EXAMPLE "\n4/4/4/RR2\n");
    assert_holds(run_engine("Pack=small.fen Puzzle=2 UCI_Variant=ranger VariantPath=", "fen\n"),
                 "fen 4/4/4/RR2 w - - Variant \"ranger\"");
    support_write("large.fen", "8/8/8/8/8/8/8/KR6\n");
    assert_in_order(run_engine("",
                               "setoption name Pack value large.fen\n"
                               "setoption name UCI_Variant value solo\nposition startpos\nfen\n"),
                    "does not name its variant|fen 8/8/8/8/8/8/8/KR6 w - - Variant \"solo\"");
    support_write("mixed.fen", EXAMPLE "\n8/8/8/8/8/8/8/K7 w - - Targets \"b2=1\";\n");
    assert_holds(run_engine("UCI_Variant=solitaire Pack=mixed.fen Puzzle=2", "fen\n"),
                 "\"chedoku\"");
}

Test(uci, turns_to_any_puzzle_of_a_binary_pack) {
    cr_assert_eq(support_run("{ yes 4/4/4/QQ2 | head -n 49999; echo " EXAMPLE "; } >many.fen && "
                             "rexsolus convert many.fen -o many.rxp")
                     .status,
                 0);
    assert_in_order(run_engine("Pack=many.rxp", "setoption name Puzzle value 50000\nfen\n"
                                                "setoption name Puzzle value 50001\n"),
                    "fen " EXAMPLE "|choose from 1 to 50000");
}

Test(uci, keeps_each_packs_variants_apart) {
    support_write("a.yaml", "variants: {mine: {extends: ranger, pieces: {X: W}}}\n"
                            "puzzles: [{variant: mine, board: X1/XX}]\n");
    support_write("b.yaml", "variants: {mine: {extends: ranger, pieces: {X: F}}}\n"
                            "puzzles: [{variant: mine, board: X1/XX}]\n");
    assert_in_order(run_engine("",
                               "setoption name Pack value a.yaml\ncaptures b1\n"
                               "setoption name Pack value b.yaml\ncaptures b1\n"
                               "setoption name Pack value\nsetoption name UCI_Variant value mine\n"
                               "setoption name VariantPath value a.yaml\nuci\n"
                               "setoption name UCI_Variant value mine\nposition startpos\n"),
                    "captures b1a1\ncaptures b1a2\n|error|var mine |no puzzles come with");
}

Test(uci, draws_the_board) {
    assert_in_order(run_engine("", SET "d\n"), "4 |Q|a  b  c  d|Fen: " EXAMPLE "|Status: playing");
}

Test(uci, signs_its_search_alike_on_every_run) {
    const char *first = strstr(run_engine("bench", ""), "Nodes searched");
    const char *second = strstr(run_engine("Threads=2 Hash=1", "bench\n"), "Nodes searched");
    cr_assert(first && second);
    cr_assert_eq(strncmp(first, second, strcspn(first, "\n") + 1), 0, "%s%s", first, second);
    assert_lacks(first, ": 0\nNodes/");
    if (HAVE_CADICAL) {
        assert_holds(first, "Nodes searched  : 26136\n");
    }
}

Test(engine, has_a_command_line) {
    assert_holds(run_engine("--help", ""), "Usage: rexsolus-engine");
    assert_holds(run_engine("--version", ""), "rexsolus-engine ");
    static const char *const BAD[] = {"--fast", "--pictures", "--terminal Pack=missing",
                                      "bench Hash=0"};
    for (size_t i = 0; i < LENGTH(BAD); i++) {
        const struct run run = support_run("rexsolus-engine %s", BAD[i]);
        cr_assert_eq(run.status, 2, "%s", BAD[i]);
        assert_holds(run.err, "error: ");
    }
}

Test(engine, ends_when_nobody_listens) {
    const struct run run = support_run("yes isready | rexsolus-engine | head -n 1");
    cr_assert_str_eq(run.out, "readyok\n");
}

Test(engine, replays_what_the_fuzzer_found) {
    const struct run run = support_run(
        "corpus=$SOURCE/tests/fuzz/corpus; cp \"$corpus/talk.yaml\" . || exit; "
        "for f in \"$corpus\"/uci/*; do { echo uci; cat \"$f\"; printf '\\nstop\\n'; } | "
        "rexsolus-engine Pack=talk.yaml >/dev/null || { echo \"$f\"; exit 1; }; done; "
        "for f in \"$corpus\"/cecp/*; do { echo xboard; cat \"$f\"; printf '\\n?\\n'; } | "
        "rexsolus-engine Pack=talk.yaml >/dev/null || { echo \"$f\"; exit 1; }; done; "
        "mkdir -p \"$XDG_STATE_HOME/rexsolus\"; for f in \"$corpus\"/progress/*; do "
        "cp \"$f\" \"$XDG_STATE_HOME/rexsolus/solitaire.progress\"; "
        "rexsolus-engine --terminal >/dev/null || { echo \"$f\"; exit 1; }; done");
    cr_assert_eq(run.status, 0, "%s%s", run.out, run.err);
    cr_assert_str_empty(run.err);
}
