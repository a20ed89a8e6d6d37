// Transcripts of CECP's force mode and analysis, and of messages beside the board.
#include "tests/engine/run_engine.h"

#include "engine/xboard/piece_slots.h"

#define SET "xboard\nnew\nvariant solitaire\npost\nforce\nsetboard " EXAMPLE " w - - 0 1\n"
#define NO_SOLUTION "there is no solution"

Test(force, makes_no_move) {
    const char *out = run_engine("", SET "usermove c4c1\nundo\nusermove c4b3\nusermove c1b3\nundo\n"
                                         "undo\nusermove c4b3\nusermove @@@@\nusermove c1b3\n"
                                         "usermove b3a1\n");
    assert_holds(out, "1-0");
    assert_lacks(out, "move @@@@");
    assert_lacks(out, "Illegal");
}

Test(force, ends_at_go_and_at_new) {
    assert_holds(run_engine("", SET "go\nusermove c4b3\n"), "move @@@@");
    assert_holds(run_engine("", SET "new\nusermove c4b3\n"), "move @@@@");
}

Test(force, sets_xboard_to_play_again) {
    assert_in_order(run_engine("", "xboard\naccepted highlight\nnew\nsetboard " EXAMPLE "\nforce\n"
                                   "usermove c4b3\nusermove c1b3\n"),
                    "setboard 4/1Q2/4/P1N1 w - - 0 1\nmove @@@@\n");
}

Test(analysis, follows_the_position) {
    const char *out = run_engine("", SET "analyze\n.\nusermove c4c1\nundo\nusermove c4b3\n"
                                         "usermove c1b3\nusermove b3a1\nexit\nundo\nping 1\n");
    assert_in_order(out, "\n3 100003 |: c4b3 c1b3 b3a1\n|" NO_SOLUTION "|: c4b3 c1b3 b3a1\n|"
                         ": c1b3 b3a1\n|: b3a1\n| Solved\n|pong 1");
    assert_lacks(strstr(out, " Solved\n"), "Solvable");
    assert_lacks(out, "move @@@@");
}

Test(analysis, knows_threat_puzzles_and_multipv) {
    static const char *const ROWS[][2] = {
        {"setboard " SHY_KING, "Solvable: |a1h8"},
        {"setboard 8/8/8/8/8/8/8/Q7 w - - Variant chedoku; Targets \"b3=1\";", "never perfect: a1"},
        {"setboard 8/8/8/8/8/8/8/K7 w - - Variant chedoku; Targets \"b3=2\";", NO_SOLUTION},
        {"option MultiPV=2\nsetboard 4/4/4/RR2", "Solvable: |Solvable: "},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        char script[200];
        snprintf(script, sizeof script, "xboard\n%s\nanalyze\n", ROWS[i][0]);
        assert_in_order(run_engine("", script), ROWS[i][1]);
    }
}

Test(analysis, never_answers_for_another_position) {
    const char *out =
        run_engine("", SET "setboard 4/4/4/XX2\nanalyze\nusermove c4b3\nhint\noption Solution\n");
    assert_in_order(out, "tellusererror |\n1 0 0 0 Not|Illegal move");
    assert_lacks(out, "Solvable");
    assert_lacks(out, "telluser ");
}

Test(analysis, takes_a_variant_that_has_no_pack) {
    support_write("v.yaml", "variants: {once: {extends: ranger, capture-limit: 1}}");
    const char *script = "force\nsetboard 5/5/RRR2 w - - 0 1\nanalyze\nusermove a1b1\nhint\nnew\n";
    static const char *const ROWS[][2] = {{"VariantPath=v.yaml UCI_Variant=once", ""},
                                          {"VariantPath=v.yaml", "new\nvariant once\n"}};
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        char lines[200];
        snprintf(lines, sizeof lines, "xboard\n%s%s", ROWS[i][1], script);
        assert_in_order(run_engine(ROWS[i][0], lines), "Solvable: |Solvable: c1b1\n|telluser ");
    }
}

// Scid names no variant, and its board is always one of chess.
Test(analysis, parks_the_kings_of_scid) {
    static const char *const ROWS[][3] = {
        {"", "k7/8/8/8/8/8/8/Rn5K w", ": a1b1\n"},
        {"UCI_Variant=melee", "k7/8/8/8/8/8/8/rN5K b", ": a1b1\n"},
        {"UCI_Variant=solitaire", "k6K/8/8/8/2Q5/1B6/8/P1N5 w", ": c4b3 c1b3 b3a1\n"},
        {"UCI_Variant=solo", "7k/8/8/8/8/8/8/KR6 w", ": a1b1\n"},
        {"UCI_Variant=solo", "7k/8/8/8/8/8/7K/rn6 w", ": a1b1\n"},
        {"UCI_Variant=solitaire", "k6K/8/8/4Q3/8/8/8/B7 w", "Not"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        char script[200];
        snprintf(script, sizeof script, "xboard\npost\nexit\nforce\nsetboard %s - - 0 1\nanalyze\n",
                 ROWS[i][1]);
        assert_holds(run_engine(ROWS[i][0], script), ROWS[i][2]);
    }
}

Test(engine_output, takes_messages_in_place_of_pop_ups) {
    support_write("pack.yaml", "puzzles: [{board: " EXAMPLE ", note: \"One\\nTwo\\nThree\"}]");
    const char *out = run_engine("Pack=pack.yaml Pictures=1 EngineOutput=1",
                                 "xboard\npost\nnew\nvariant this-pack\nping 1\nusermove c4b3\n");
    assert_holds(out, "0 0 0 0 Three\n1 0 0 0 Two\n1 0 0 0 One\n1 0 0 0 Puzzle");
    assert_lacks(strstr(out, "move @@@@"), "Three");
    assert_lacks(out, "telluser");
}

// WinBoard ANDs a tile with whatever lies under it: white, or a dark square.
Test(bitmaps, paint_tiles_that_look_the_same_on_any_ground) {
    run_engine("--bitmaps pictures", "");
    enum { HEADERS = 54, SIDE = 72 };
    char name[64];
    snprintf(name, sizeof name, "pictures/piece%d_72s.bmp",
             piece_slots_for_tile(piece_slots_target_tile(2, TARGET_MET)));
    size_t size = 0;
    const uint8_t *file = (const uint8_t *)support_read(name, &size);
    cr_assert_eq(size, HEADERS + 3 * SIDE * SIDE);
    static const uint8_t DARK_SQUARE[] = {0xdf, 0xcf, 0xbf};
    size_t painted = 0;
    for (size_t i = 0; i < size - HEADERS; i++) {
        const uint8_t byte = file[HEADERS + i];
        painted += byte != 0xff;
        cr_assert(byte == 0xff || (byte & DARK_SQUARE[i % 3]) == byte);
    }
    cr_assert_gt(painted, 2 * SIDE * SIDE);
    cr_assert_eq(support_run("ls pictures/piece50_49[ow].bmp pictures/q33o.bmp").status, 0);
}

Test(levels, keep_play_to_one) {
    support_write("pack.fen", "4/4/4/RR2 w - - Level 2;\n4/4/4/QQ2 w - - Level 17;\n"
                              "4/4/4/RN2 w - - Level beginner;\n4/4/4/QN2 w - - Level expert;\n");
    support_write("typed", "a1b1\nnext\nlevel\nlevel 3\nlevel 9\nlevel top\nl any\nnext\n");
    struct run run = support_run("rexsolus play --terminal pack.fen --level expert <typed");
    assert_in_order(run.out, "2 of 4|Solved|4 of 4|level is expert|3 of 4|no puzzle of level 9|"
                             "not a level|1 of 4|2 of 4");
    support_write("typed", "previous\nprevious\n");
    run = support_run("rexsolus play --terminal pack.fen --level expert <typed");
    assert_in_order(run.out, "4 of 4|2 of 4|no earlier puzzle of this level");
    cr_assert_eq(support_run("rexsolus play pack.fen --level 9").status, 1);
    cr_assert_eq(support_run("rexsolus play pack.fen --level top").status, 2);
}
