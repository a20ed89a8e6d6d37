// The board on a terminal, and the show command around it.
#include "formats/drawing/terminal.h"
#include "tests/support/support.h"

static const char *drawn(const struct variant *variant, const char *line,
                         struct terminal_style style) {
    static struct buffer out;
    const struct position position = support_position(variant, line);
    buffer_clear(&out);
    terminal_draw(&position, &style, &out);
    return buffer_string(&out);
}

static const struct variant *open_threats(void) {
    return support_define("{extends: chedoku, board: any, stand-on-targets: true}");
}

Test(terminal, plain_board_with_marks_and_indent) {
    struct terminal_style style = {.indent = ">"};
    squares_add(&style.marked, square_at(1, 2));
    cr_assert_str_eq(drawn(support_variant("solitaire"), "2Q1/1B2/4/P1N1", style),
                     ">   +------------+\n"
                     "> 4 | .  .  Q  . |\n"
                     "> 3 | . [B] .  . |\n"
                     "> 2 | .  .  .  . |\n"
                     "> 1 | P  .  N  . |\n"
                     ">   +------------+\n"
                     ">     a  b  c  d\n");
}

Test(terminal, counts_stand_beside_targets) {
    const char *out = drawn(open_threats(), "3/R1* w - - Targets \"a1=2 a2=1 c2=-1\";",
                            (struct terminal_style){.threats = true});
    assert_holds(out, " 2 |  1=1     .     0>-1 |\n"
                      " 1 | R:0<2    +1     *   |\n");
    assert_holds(out, "* is a wall");
    assert_holds(out, "target under it");
    assert_lacks(out, "\033");
}

Test(terminal, red_deepens_with_the_distance) {
    const char *out = drawn(open_threats(), "R6 w - - Targets \"b1=1 c1=2 d1=-1 e1=4 f1=5 g1=99\";",
                            (struct terminal_style){.threats = true, .colour = true});
    static const char *const CELLS[] = {"5;77m  1=1",  "5;217m  1<2", "5;203m 1>-1",
                                        "5;160m  1<4", "5;88m  1<5",  "5;88m 1<99 \033[0m\n"};
    for (size_t i = 0; i < LENGTH(CELLS); i++) {
        assert_holds(out, CELLS[i]);
    }
}

Test(terminal, captures_left) {
    const char *out =
        drawn(support_variant("solo"), "8/8/8/8/3R4/8/3K4/8 w - - CapturesLeft \"d4=0\";",
              (struct terminal_style){0});
    assert_holds(out, " R^0 ");
    assert_lacks(out, "K^");
}

Test(terminal, legend_names_the_fairy_pieces_on_the_board) {
    const struct variant *variant = support_define(
        "{extends: ranger, pieces: {C: {name: camel, moves: C}, Z: {name: zebra, moves: Z}}}");
    const char *out = drawn(variant, "CK", (struct terminal_style){0});
    assert_holds(out, "C = camel (C)");
    assert_lacks(out, "zebra");
    assert_lacks(out, "king");
    assert_holds(drawn(variant, "CK", (struct terminal_style){.figurines = true}), "| C🐫   ♔  |");
}

Test(terminal, largest_board) {
    const char *out = drawn(support_variant("ranger"), "11K/12/12/12/12/12/12/12/12/Q11",
                            (struct terminal_style){0});
    assert_holds(out, "10 | .  .  .  .  .  .  .  .  .  .  .  K |\n");
    assert_holds(out, "\n     a  b  c  d  e  f  g  h  i  j  k  l\n");
}

static void write_pack(const char *solution) {
    struct buffer pack = {0};
    buffer_format(&pack,
                  "puzzles:\n- {id: a, board: 2Q1/1B2/4/P1N1, title: \"Red \\e[31m\", level: 3,\n"
                  "   note: \"one\\ntwo\\a\", solution: %s}\n",
                  solution);
    support_write("in.yaml", buffer_string(&pack));
    buffer_free(&pack);
}

Test(show, keeps_text_as_text_and_the_solution_hidden) {
    write_pack("c4xb3 c1xb3 b3xa1");
    const struct run run = support_run("rexsolus show in.yaml");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_holds(run.out, "Puzzle a: Red ");
    assert_holds(run.out, "(solitaire, level 3)\n");
    assert_holds(run.out, "note: one\n      two");
    cr_assert_null(strpbrk(run.out, "\033\a"));
    assert_lacks(run.out, "c4xb3");
}

Test(show, solution_on_request) {
    write_pack("c4xb3 c1xb3 b3xa1");
    const struct run run = support_run("rexsolus show in.yaml --solution --threats");
    assert_holds(run.out, "solution: c4xb3 c1xb3 b3xa1\n");
    assert_holds(run.out, " 1 |  N   . ");
    assert_holds(run.out, "status: solved\n");
}

Test(show, reports_an_illegal_solution) {
    write_pack("a1xc4");
    cr_assert_eq(support_run("rexsolus show in.yaml").status, 0);
    const struct run run = support_run("rexsolus show in.yaml --solution");
    cr_assert_eq(run.status, 1);
    assert_holds(run.err, "in.yaml:3:");
    assert_holds(run.err, "[bad-solution]");
}

Test(show, colour_on_request) {
    assert_holds(support_run("rexsolus show --fen 2Q1/1B2/4/P1N1 --colour always").out, "\033[");
    const struct run run = support_run("rexsolus show --fen 2Q1/1B2/4/P1N1 --colour pink");
    cr_assert_eq(run.status, 2);
    assert_holds(run.err, "always, never or auto");
}
