// Transcripts of CECP, without our pictures and with them.
#include "tests/engine/run_engine.h"

#include "engine/xboard/piece_slots.h"

#define WIN "usermove c4b3\nusermove c1b3\nusermove b3a1\n"

// Starts a game on a pack, as XBoard does.
static const char *play(const char *arguments, const char *pack, const char *script) {
    support_write("pack.txt", pack);
    char whole[1000];
    snprintf(whole, sizeof whole,
             "xboard\npost\noption Pack=pack.txt\nnew\nvariant solitaire\nping 1\n%s", script);
    return run_engine(arguments, whole);
}

Test(cecp, announces_itself) {
    const char *out =
        run_engine("", "xboard\nprotover 2\naccepted ping\nlevel 40 5 0\nping 7\nfly\n");
    assert_in_order(out, "feature myname=|sigint=0|variants=\"solitaire,solo,|Next -button|"
                         "VariantPath -file|Pack -file|Puzzle -spin|Goal -combo|done=1\npong 7\n"
                         "Error (unknown command): fly\n");
}

Test(cecp, plays_to_a_win) {
    const char *out = play("", EXAMPLE, "lift c4\nput c2\nusermove c4c2\n" WIN);
    assert_in_order(out, "4x4+0_fairy " EXAMPLE " w|pong 1|highlight 4/1R2/4/2R1\n|"
                         "Illegal move: c4c2\n|move @@@@\n|move @@@@\n|1-0 {Solved: 3 moves in 0:");
    assert_lacks(out, "setboard");
}

Test(cecp, gives_hints_in_steps) {
    assert_in_order(play("", EXAMPLE, "hint\nhint\nhint\nhint\nhint\nhint\nhint\nhint\nhint\n"),
                    "Try each capture|After c4xc1|just one capture|first piece to move is a queen|"
                    "last piece left is a knight|highlight 2y1/1y2/4/4|with the queen on c4|"
                    "setboard 4/1Q2/4/P1N1|Look at each piece");
}

Test(cecp, lets_hints_win) {
    assert_in_order(play("", "4/4/4/RN2", "hint\nhint\nhint\nhint\nhint\nhint\n"),
                    "1-0 {Solved: 1 move in |with 4 hints}|The puzzle is solved");
}

Test(cecp, says_when_stuck_and_plays_on) {
    const char *out = play("", EXAMPLE, "usermove b3c4\nhint\nremove\n" WIN);
    assert_in_order(out,
                    "move @@@@|telluser |stuck|No piece can|your last move|1-0 {Solved: 4 moves");
    assert_lacks(out, "0-1");
}

Test(cecp, takes_back_a_move_for_two_plies) {
    assert_holds(play("", EXAMPLE, "usermove c4c1\nforce\nundo\nundo\n"), "setboard " EXAMPLE);
}

Test(cecp, shows_a_solution) {
    assert_holds(play("", EXAMPLE, "option Solution\n"),
                 "Solution: queen c4xb3, knight c1xb3, knight b3xa1.");
    const char *out = play("", SHY_KING, "option Solution\nusermove a5a6\nusermove a6a5\n");
    assert_in_order(out, "setboard 7K/8/8/P7/|That is a solution");
    assert_lacks(out, "1-0");
}

Test(cecp, moves_through_a_pack) {
    const char *pack = "puzzles:\n- {board: " EXAMPLE ", title: Alpha, note: Begin here.}\n"
                       "- {board: bad}\n- {board: 4/4/4/RR2}\n- {variant: ranger, board: RR3}\n";
    assert_in_order(play("", pack,
                         "option Previous\noption Next\noption Next\noption Next\n"
                         "option Puzzle=3\noption Previous\nusermove c4b3\noption Restart\n"),
                    "Alpha|cannot be read|Begin here.|first puzzle|fairy 4/4/4/RR2|"
                    "setboard 4/4/4/4 w|5x1+0_fairy RR3|last puzzle|4/4/4/RR2|fairy " EXAMPLE
                    "|Begin here.|move @@@@|setboard " EXAMPLE);
}

Test(cecp, goes_on_after_a_win_and_resumes_there) {
    const char *pack = EXAMPLE "\n4/4/4/RR2\n";
    assert_in_order(play("", pack, "new\nvariant solitaire\n" WIN "new\nvariant solitaire\n"),
                    "fairy " EXAMPLE "|fairy " EXAMPLE "|1-0|fairy 4/4/4/RR2");
    assert_lacks(play("", pack, ""), EXAMPLE);
}

Test(cecp, opens_the_pack_of_a_new_variant) {
    assert_in_order(play("", EXAMPLE, "new\nvariant solo\nnew\nvariant checkers\n"),
                    "4x4+0_fairy|8x8+0_fairy|8x8+0_fairy|telluser |checkers");
}

Test(cecp, leaves_the_variant_to_the_pack_until_asked) {
    assert_in_order(
        run_engine(
            "Pack=solo",
            "xboard\nnew\nvariant this-pack\nnew\nvariant this-pack\nnew\nvariant solitaire\n"),
        "8x8+0_fairy|8x8+0_fairy|4x4+0_fairy");
}

Test(cecp, reads_a_pack_as_the_variant_that_follows_it) {
    support_write("large.fen", "8/8/8/8/8/8/8/KR6\n");
    const char *out = run_engine("", "xboard\noption Pack=large.fen\nnew\nvariant solo\n");
    assert_holds(out, "fairy 8/8/8/8/8/8/8/KR6 w");
    assert_lacks(out, "telluser");
    assert_holds(run_engine("", "xboard\noption Pack=large.fen\nnew\nvariant this-pack\n"),
                 "does not name its variant");
    assert_holds(run_engine("", "xboard\noption Pack=large.fen\nnew\nvariant solitaire\n"),
                 "is 8x8");
    support_write("small.fen", "4/4/4/PP2\n");
    support_write("rules.yaml", "variants: {sidle: {extends: solitaire, pieces: {P: W}}}");
    assert_holds(run_engine("VariantPath=rules.yaml",
                            "xboard\noption Pack=small.fen\nnew\nvariant sidle\nusermove a1b1\n"),
                 "1-0");
}

Test(cecp, reports_bad_packs_and_stays_up) {
    support_write("damaged.rxp", "\x89RXP\r\n\x1a\n\1\1\1\1");
    assert_in_order(
        play("", EXAMPLE, "option Pack=missing\noption Pack=damaged.rxp\noption Puzzle=9\n" WIN),
        "tellusererror |missing|tellusererror |damaged.rxp|no puzzle 9|1-0");
    assert_in_order(run_engine("Pack=missing", "xboard\nnew\nvariant solitaire\n"),
                    "setup |telluser |missing");
}

Test(cecp, counts_ten_ranks_from_zero) {
    const char *pack = "R7/8/8/8/8/8/8/8/8/R7 w - - Variant ranger;";
    assert_holds(play("", pack, "usermove a0a9\n"), "1-0");
    assert_in_order(play("Pictures=1", pack, "usermove a1a10\n"), "9x11+0_fairy|1-0");
}

Test(cecp, keeps_its_status_line_until_asked) {
    const char *out = play("", EXAMPLE, "nopost\nlift c4\nusermove c4b3\npost\nremove\n");
    assert_holds(out, "highlight 4/1R2/4/2R1\nmove @@@@\n0 0 0 0 Puzzle");
    assert_lacks(run_engine("", "xboard\nnew\nvariant solo\n"), "0 0 0 0");
}

Test(cecp, puts_a_promoted_pawn_back) {
    assert_holds(play("", "1N2/P3/4/KR2", "usermove a3b4q\n"), "setboard 1P2/4/4/KR2");
}

Test(cecp, shows_spent_pieces) {
    const char *pack = "8/8/8/8/8/8/8/KNBR4 w - - Variant solo;";
    const char *moves = "usermove d1c1\nusermove c1b1\nlift b1\n";
    assert_holds(play("", pack, moves), "highlight 8/8/8/8/8/8/8/1d6");
    assert_holds(play("Pictures=1", pack, moves), "/KR'6 w");
}

Test(cecp, tells_valid_from_perfect) {
    const char *moves = "usermove a1h8\nusermove a2c5\nusermove c5a5\n";
    assert_in_order(play("", SHY_KING, moves),
                    "highlight 6b1/6bb/8/8/1r6/8/d7/8|b4=-1|highlight 6g1/6gg/8/8/1r6/|"
                    "highlight 6g1/6gg/8/2d5/1g1y4/|Valid|d4|1-0 {Solved perfectly: 3 moves");
    assert_holds(play("Goal=valid Puzzle=1", SHY_KING, moves), "1-0 {Solved: 2 moves");
}

Test(cecp, settles_for_valid_where_nothing_is_perfect) {
    const char *pack = "8/8/8/8/8/8/8/Q7 w - - Variant chedoku; Targets \"a2=1\";";
    assert_in_order(play("", pack, "hint\n"), "no perfect solution|1-0");
}

Test(cecp, keeps_retracting_possible_after_setting_the_board) {
    assert_in_order(
        play("Pictures=1", SHY_KING, "usermove a1h8\nresult * {x}\nforce\nping 2\nremove\n"),
        "pong 1|move @@@@\nsetboard |pong 2\nmove @@@@\nmove @@@@\n|setboard |/P'7/K7 w");
}

Test(cecp, takes_clicks_on_its_buttons) {
    assert_in_order(play("Pictures=1", EXAMPLE "\n4/4/4/RR2", "lift c5\nlift d5\nlift a5\n"),
                    "fairy A!C!D!F!/" EXAMPLE "|Try each capture|/4/4/4/RR2 w|/" EXAMPLE);
}

Test(cecp, does_not_argue_with_a_referee_for_ever) {
    const char *out = play(
        "", EXAMPLE, "usermove c4b3\nresult 1/2-1/2 {x}\nping 2\nresult 1/2-1/2 {x}\nping 3\n");
    assert_in_order(out, "4x5+0_fairy a***/|piece a |move @@@@|pong 3\nsetboard");
    assert_lacks(strstr(out, "pong 3"), "move @@@@");
}

Test(cecp, keeps_a_packs_text_from_commanding_xboard) {
    const char *out = play("",
                           "puzzles: [{board: " EXAMPLE ", title: \"Draw: not found\\n0-1\", "
                           "note: \"a\\n1-0 {x}\\e\\\\\"}]",
                           "");
    assert_lacks(out, "Draw");
    assert_lacks(out, "not found");
    assert_lacks(out, "\n0-1");
    assert_holds(out, "telluser \\\\a\\n1-0 {x} \\\\\n");
}

Test(slots, gives_every_piece_of_a_variant_its_own_slots) {
    struct game game;
    struct error error;
    cr_assert(game_open(&game, &error));
    struct piece_slots slots;
    piece_slots_choose(&slots, &game);
    // Defined too late to have figures of their own.
    const struct variant *variant = support_define(
        "{extends: ranger, pieces: {A: R2, C: R3, D: R4, E: R5, F: R6, G: B2, H: B3, I: B4, J: B5, "
        "L: B6, M: Q2, O: Q3, S: Q4, T: Q5, U: Q6, V: fW, W: bW, X: lW, Y: rW, Z: bF}}");
    uint8_t figures[PIECE_LETTERS];
    piece_slots_find_figures(&slots, variant, figures);
    bool taken[SLOT_COUNT] = {0};
    for (size_t i = 0; i < 2 * PIECE_LETTERS + BUTTON_COUNT; i++) {
        const uint8_t slot = i < BUTTON_COUNT
                                 ? slots.button_slot[i]
                                 : slots.figures[figures[(i - BUTTON_COUNT) / 2]].slot[i % 2];
        cr_assert(slot < SLOT_COUNT && !taken[slot], "slot %d", slot);
        taken[slot] = true;
    }
    game_close(&game);
}

Test(slots, writes_a_picture_for_every_slot_in_use) {
    run_engine("--pictures 'new folder/pictures'", "");
    char expected[16];
    snprintf(expected, sizeof expected, "%d\n", 2 * SLOT_FIGURE_COUNT + BUTTON_COUNT + TILE_COUNT);
    cr_assert_str_eq(support_run("grep -l '</svg>' 'new folder'/pictures/*.svg | wc -l").out,
                     expected);
}
