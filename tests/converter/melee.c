// Chess Melee through the commands: the side to move in files, checking, showing and generating.
#include "config.h"
#include "tests/support/support.h"

#define BLACK_STARTS "8/8/8/4p3/3N1R2/8/8/8"

static const char *as_fen(const char *yaml) {
    support_write("in.yaml", yaml);
    const struct run run = support_run("rexsolus convert in.yaml --to fen | grep -v '^#'");
    return run.err[0] ? run.err : run.out;
}

Test(melee, the_side_to_move_survives_every_format) {
    static const char *const NAMES[] = {
        "yaml",
        "fen",
        "pack",
        "csv",
        "text",
        "pgn",
#if HAVE_JSON
        "json"
#endif
    };
    const char *lines = BLACK_STARTS " w - - id \"1\"; Variant \"melee\";\n" BLACK_STARTS
                                     " b - - id \"2\"; Variant \"melee\"; Level \"1\";\n";
    support_write("in.fen", lines);
    for (size_t i = 0; i < LENGTH(NAMES); i++) {
        const struct run run = support_run("rexsolus convert in.fen --to %s -o out && rexsolus "
                                           "convert out --to fen | grep -v '^#'",
                                           NAMES[i]);
        cr_expect_str_eq(run.out, lines, "%s: %s%s", NAMES[i], run.out, run.err);
    }
}

Test(melee, the_side_to_move_is_read_as_people_write_it) {
    static const struct {
        const char *keys;
        const char *part;
    } ROWS[] = {
        {", to-move: black", " b - - id \"1\"; Variant \"melee\";\n"},
        {", To Move: B", " b - - id \"1\"; Variant \"melee\";\n"},
        {" b - - 0 1", " b - - id"},
        {", to-move: white", " w - - id \"1\"; Variant \"melee\";\n"},
        {", to-move: null", " w - - id \"1\"; Variant \"melee\";\n"},
        {", to-move: red", "to-move cannot be 'red'; use white or black"},
        {" b - -, to-move: white", "gives the move to both White and Black"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct buffer yaml = {0};
        buffer_format(&yaml, "puzzles:\n- {variant: melee, board: " BLACK_STARTS "%s}\n",
                      ROWS[i].keys);
        const char *result = as_fen(buffer_string(&yaml));
        buffer_free(&yaml);
        assert_holds(result, ROWS[i].part);
    }
}

Test(melee, other_variants_read_as_they_always_did) {
    cr_expect_str_eq(as_fen("puzzles:\n- {board: 4/4/4/RN2 b - -, to-move: red}\n"),
                     "4/4/4/RN2 w - - id \"1\"; Variant \"solitaire\"; to-move \"red\";\n");
    cr_expect_str_eq(as_fen("variants: {melee: {extends: ranger}}\nvariant: melee\npuzzles:\n"
                            "- {board: 2/RN, to-move: black}\n"),
                     "2/RN w - - id \"1\"; Variant \"melee\"; to-move \"black\";\n");
}

Test(melee, check_suggests_the_other_side_and_reads_colours_in_hints) {
    assert_holds(support_run("rexsolus check --variant melee --fen " BLACK_STARTS).out,
                 "let Black start");
    const char *command =
        "rexsolus check --variant melee --fen '" BLACK_STARTS " b - - Hints \"{last: %s rook}\";'";
    cr_expect_eq(support_run(command, "white").status, 0);
    assert_holds(support_run(command, "black").out, "it is a white piece that is left last");
}

Test(melee, show_and_variants_tell_of_the_turns) {
    assert_holds(support_run("rexsolus show --variant melee --fen '" BLACK_STARTS " b'").out,
                 "Black to move");
    const char *rules = support_run("rexsolus variants melee").out;
    assert_holds(rules, "colours: alternate\n  count-last-piece: false");
    assert_holds(rules, "White and Black take turns");
}

Test(melee, generating_combines_with_the_other_keys) {
    static const char *const OPTIONS[] = {
        "melee --black 3",
        "boxed --pieces 7",
        "fairy --board 6x5 --walls 3 --level 1-10",
    };
    support_write("v.yaml", "variants:\n  boxed: {extends: solitaire, colours: alternate}\n"
                            "  fairy: {extends: melee, board: any, capture-limit: 2, survivor: K,\n"
                            "          pieces: {G: gQ, H: nN}}\n");
    for (size_t i = 0; i < LENGTH(OPTIONS); i++) {
        const struct run run =
            support_run("rexsolus generate --variants v.yaml --variant %s --seed 1 -o out.fen && "
                        "rexsolus check out.fen --unique --strict && grep -c ' w - - ' out.fen",
                        OPTIONS[i]);
        cr_expect_eq(run.status, 0, "%s: %s%s", OPTIONS[i], run.out, run.err);
        assert_holds(run.out, "10\n");
    }
    assert_holds(support_run("rexsolus generate --variant melee --pieces 6 --black 2").err,
                 "6 pieces must have 3 black");
}

Test(melee, the_keys_refuse_other_values) {
    assert_holds(as_fen("variants: {x: {extends: solo, colours: two}}\npuzzles: [4/4/4/RN2]\n"),
                 "colours cannot be 'two'; use one or alternate");
    assert_holds(
        as_fen("variants: {x: {extends: solo, count-last-piece: 2}}\npuzzles: [4/4/4/RN2]\n"),
        "use true or false");
}
