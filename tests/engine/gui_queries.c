// The commands with which a GUI plays without files: define, state, rules and count.
#include "tests/engine/run_engine.h"

#include "formats/variant_line.h"

#define CAMELS                                                                                     \
    "define camels extends=solitaire; board = 4x2 ;pieces.C.name=big camel;pieces.C.moves=C"
#define CAMEL_BOARD "position fen 3R/C3 w - - Variant camels;\n"

Test(gui_queries, a_defined_variant_plays_and_outlasts_a_pack) {
    cr_expect_str_eq(run_engine("", CAMELS "\n" CAMEL_BOARD "hint\n"),
                     "hint first-move big camel first-captured rook last big camel\n");
    cr_expect_str_eq(
        run_engine("", CAMELS "\nsetoption name Pack value solo\n" CAMEL_BOARD "legal\n"),
        "legal a1d2\n");
}

Test(gui_queries, a_faulty_definition_is_named) {
    static const char *const ROWS[][2] = {
        {"define", "cannot name a variant"},
        {"define x", "neither a parent nor a kind"},
        {"define x extends", "cannot read 'extends'"},
        {"define x extends=solo; a.b.c.d=1", "cannot read 'a.b.c.d=1'"},
        {"define x extends=solo; bord=4x4", "did you mean 'board'?"},
        {"define x extends=solo; board=4x4; board=5x5", "board is given twice"},
        {"define solo extends=ranger", "built in"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        assert_holds(run_engine("", ROWS[i][0]), ROWS[i][1]);
    }
}

Test(gui_queries, every_variant_comes_back_from_its_line) {
    support_define("{extends: solo, note: 'a; b', survivor: none, inventory: 'K, Q',"
                   " pieces: {P: none, A: {name: a. b, moves: NN}, W: W}}");
    const struct variant_set *set = support_variants();
    struct variant_set copies = {0};
    for (size_t i = 0; i < set->count; i++) {
        struct buffer line = {0};
        struct error error;
        variant_line_write(set->items[i], &line);
        cr_assert(variant_line_define(&copies, buffer_string(&line), &error), "%s", error.message);
        cr_expect_eq(copies.items[i]->fingerprint, set->items[i]->fingerprint);
        buffer_free(&line);
    }
    variant_set_free(&copies);
}

Test(gui_queries, state_gives_every_square) {
    cr_expect_str_eq(
        run_engine("", "define two extends=ranger; capture-limit=2\n"
                       "position fen *1/RR w - - Variant two; CapturesLeft \"b1=0\";\nstate\n"),
        "state {\"files\":2,\"ranks\":2,\"status\":\"playing\",\"standing\":\"2 pieces left\","
        "\"squares\":[{\"square\":\"a2\",\"net\":0,\"wall\":true},{\"square\":\"b2\",\"net\":1},"
        "{\"square\":\"a1\",\"net\":1,\"piece\":\"R\",\"captures_left\":2,\"moves\":[\"b1\"],"
        "\"threatens\":[\"b1\"]},{\"square\":\"b1\",\"net\":1,\"piece\":\"R\",\"captures_left\":0,"
        "\"moves\":[],\"threatens\":[\"a1\",\"b2\"]}]}\n");
    assert_in_order(run_engine("", "position fen " SHY_KING " moves a1h8 a2c5\nstate\n"),
                    "\"valid\"|{\"square\":\"g8\",\"net\":1,\"target\":1}|"
                    "{\"square\":\"d4\",\"net\":-1,\"imperfect\":true}");
    assert_holds(run_engine("", "position fen 8/8/8/8/8/8/8/Rr6 b - - Variant melee;\nstate\n"),
                 "\"to_move\":\"black\"");
}

Test(gui_queries, rules_explain_only_fairy_pieces) {
    assert_in_order(
        run_engine("", CAMELS "\n" CAMEL_BOARD "rules\n"),
        "rules {\"variant\":\"camels\",\"text\":\"|\"targets\":false|"
        "{\"letter\":\"C\",\"name\":\"big camel\",\"betza\":\"C\",\"captures\":\"|"
        "\"white\":\"<path|\"black\":\"<path|\"name\":\"king\",\"betza\":\"K\",\"white\"");
}

Test(gui_queries, count_keeps_to_its_limits) {
    assert_in_order(run_engine("", "position fen 4/4/4/RR2\ncount\ncount 1\ncount 0\n"
                                   "position fen N3/4/4/3N\ncount movetime 1000\n"
                                   "position fen QQQQ/QQQQ/QQQQ/QQQQ\ncount nodes 1\n"),
                    "count 2\ncount 1\ninfo string error: cannot count|count 0\ncount unknown\n");
}
