// Hints under UCI: what they say, in which order, and what they say of a lost game.
#include "tests/engine/run_engine.h"

#define HINTS(position) run_engine("", "position fen " position "\nhints\n")

Test(hints, say_where_to_look_then_why_and_only_then_the_move) {
    const char *out = HINTS(EXAMPLE);
    assert_in_order(out, "hints {\"verdict\":\"solvable\",\"goal\":\"perfect\",\"take_back\":0|"
                         "Try each capture|After c4xc1, the bishop on b3 can never capture|"
                         "first piece to move is a queen|Capture the bishop on b3|"
                         "\"move\":\"c4b3\"}],\"solution\":[\"c4b3\",\"c1b3\",\"b3a1\"]}\n");
    assert_lacks(strstr(out, "\"move\"") + 1, "\"move\"");
}

Test(hints, start_from_the_pieces_that_are_right) {
    assert_in_order(HINTS(SHY_KING), "without its pieces|Think about where|\"move\":");
    assert_lacks(HINTS(SHY_KING), "Keep");
    assert_in_order(
        HINTS(SHY_KING " moves a1h8"),
        "Keep the piece on h8|Only the black pawn is left|Only on a5|\"move\":\"a2a5\"");
}

#define PAWN_ANYWHERE "/8/8/8/8/8/N7/K7 w - - Targets \"g7=1 h7=1 g8=1 d2=1 a3=1 c3=1\";"

Test(hints, follow_the_player_to_another_solution) {
    assert_holds(HINTS("2P5" PAWN_ANYWHERE), "Keep the piece on c8");
    assert_holds(HINTS("4P3" PAWN_ANYWHERE), "Keep the piece on e8");
    // Here the two solutions differ in more than one piece.
    assert_holds(run_engine("", "define small extends=chedoku; board=4x4;\n"
                                "position fen 4/4/B3/1N1N w - - Variant small; "
                                "Targets \"b4=1 c3=2 b2=3 a1=1 c1=1\";\nhints\n"),
                 "Keep the piece on d1");
}

Test(hints, do_not_start_with_the_square_to_cover) {
    assert_holds(
        HINTS("8/8/8/8/8/8/7N/7B w - - Targets \"b2=1 b3=1 c2=1 c3=1 d4=1 e5=1 f6=1 g7=1\"; "
              "moves h1h8"),
        "look at b3 and c2.\",\"squares\":[\"b3\",\"c2\"]}");
}

Test(hints, say_when_blank_squares_do_not_count) {
    assert_holds(HINTS("8/8/8/8/8/8/8/Q7 w - - Targets \"h2=1\";"), "Only the numbers count");
    assert_lacks(HINTS(SHY_KING), "Only the numbers count");
}

Test(hints, say_why_a_capture_lost) {
    assert_in_order(HINTS(EXAMPLE " moves c4c1"),
                    "\"take_back\":1|bishop on b3 can never capture, and nothing can reach it|"
                    "Take back your last move.\",\"squares\":[\"b3\"]}],\"solution\":[\"c4b3\"");
    assert_in_order(HINTS(EXAMPLE " moves c1b3 b3a1"),
                    "\"take_back\":2|No piece can capture|the one that lost was c1xb3. Picture the "
                    "board just after it. Nothing can ever capture the queen on c4");
    support_write("a.fen", "8/8/3n4/2P5/8/8/3R3b/8 w - - Variant melee;");
    assert_holds(run_engine("--terminal Pack=a.fen", "d2h2\n"), "stuck: Black cannot capture");
}

Test(hints, say_why_a_puzzle_has_no_solution) {
    assert_holds(HINTS("3N/4/4/RR2"),
                 "no solution. The knight on d4 can never capture, and nothing "
                 "can reach it.\",\"squares\":[\"d4\"]}]");
    assert_in_order(HINTS("3N/4/4/RR2 moves a1b1"),
                    "\"take_back\":0|even from its start. No piece");
    assert_in_order(
        HINTS("8/8/8/8/8/8/8/N7 w - - Targets \"h8=2\";"),
        "This puzzle has no solution. Imagine|h8 wants two threats|\"squares\":[\"h8\"]");
}

Test(hints, speak_of_the_next_capture_once_the_game_has_begun) {
    const char *out = HINTS(EXAMPLE " moves c4b3");
    assert_holds(out, "The next piece to move is a knight. The next piece captured is a queen.");
    assert_lacks(out, "first piece");
}

Test(hints, repeat_no_rule) {
    const char *out = HINTS("8/8/8/8/8/8/2B5/KR6 w - - Variant solo;");
    assert_holds(out, "The king ends on c2.");
    assert_lacks(out, "last piece left");
    assert_lacks(HINTS("8/8/8/8/8/8/8/KR6 w - - Variant solo;"), "piece to move");
}

Test(hints, keep_the_move_back_where_several_orders_win) {
    const char *out = HINTS("8/7Q/7P/8/8/1R4B1/5K1N/7N w - - Variant solo;");
    assert_in_order(out, "After f2xg3|Of b3xg3, h1xg3 and h7xh6, one may as well|\"move\":\"h7h6");
    assert_lacks(out, "gains nothing");
}

Test(hints, have_one_step_where_there_is_no_move_to_give) {
    assert_holds(
        HINTS("N3/4/4/3N"),
        "\"unsolvable\",\"goal\":\"perfect\",\"take_back\":0,\"steps\":[{\"text\":\"This "
        "puzzle has no solution. No piece can capture.\",\"squares\":[]}],\"solution\":[]}");
    assert_holds(HINTS("N3/4/4/4"), "[{\"text\":\"The puzzle is solved.\",\"squares\":[]}]");
    assert_holds(HINTS("8/8/8/8/8/8/8/Q7 w - - Targets \"h2=1\";"), "\"goal\":\"valid\"");
    assert_holds(run_engine("", "hints infinite\n"), "info string error:");
}
