// Kinds of artwork that are hard to read, and what the rest of a board or a batch tells about them.
#include "config.h"
#include "tests/converter/scan/canvas.h"

#if HAVE_SCAN

#include "converter/scan/recognize/twins.h"
#include "converter/scan/recognize/weighted_sum.h"

#include <stdlib.h>

#define CARD "2Q1/1B2/4/P1N1"
#define GAME "r3k2r/1pq2pp1/p1n1b2p/8/3P4/2N2N2/PP2QPPB/R4RK1"
#define THREATS "2k5/8/8/5N2/8/8/8/3B4 w - - Targets \"b7=-1 d6=2 a4=4 c4=-2 f3=3 h2=1 e1=0\";"
#define BOARDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static struct run scan(const char *line, struct board_look look, const char *options) {
    canvas_save(canvas_card(line, look, 12), "board.png");
    return support_run("rexsolus scan board.png --no-captions --to fen %s", options);
}

Test(recognize, sums_are_the_same_to_the_bit_on_every_processor) {
    enum { ROWS = 40 };
    float weights[ROWS * SUM_LANES];
    for (int i = 0; i < ROWS * SUM_LANES; i++) {
        weights[i] = sinf((float)i);
    }
    struct sum_term terms[ROWS / 2];
    for (int i = 0; i < ROWS / 2; i++) {
        terms[i] = (struct sum_term){1 / (float)(i + 3), 2 * i + 5};
    }
    for (int portable = 0; portable < 2; portable++) {
        float sums[SUM_LANES];
        memcpy(sums, weights, sizeof sums);
        weighted_sum_choose(portable)(terms, terms + LENGTH(terms), weights, -4, sums);
        for (int lane = 0; lane < SUM_LANES; lane++) {
            float expected = weights[lane];
            for (size_t i = 0; i < LENGTH(terms); i++) {
                expected += terms[i].value * weights[(terms[i].row - 4) * SUM_LANES + lane];
            }
            cr_assert(sums[lane] == expected, "lane %d", lane);
        }
    }
}

Test(recognize, a_piece_of_doubtful_colour_is_legible_and_one_of_doubtful_shape_is_not) {
    static struct board_reading reading = {.view.grid = {.columns = 2, .rows = 1}};
    for (int i = 0; i < 2; i++) {
        guesses_add(&reading.squares[i].guesses, (struct content){.cell = 'N'}, 0.55F);
        guesses_add(&reading.squares[i].guesses, (struct content){.cell = "nB"[i]}, 0.45F);
    }
    const struct figure_counts counts = reading_count_figures(&reading);
    cr_assert(counts.figures == 2 && counts.known == 1);
}

Test(recognize, the_usual_dark_square_is_no_wall) {
    for (enum shading shading = HALFTONE; shading <= MESHED; shading++) {
        const struct board_look look = {.side = 48, .shading = shading};
        assert_boards(scan(GAME, look, "--variant chedoku").out, BOARDS(GAME));
    }
}

Test(recognize, the_dots_of_a_coarse_screen_are_no_boards) {
    const struct board_look look = {.side = 72, .shading = HALFTONE};
    const struct run run = scan(CARD, look, "");
    assert_boards(run.out, BOARDS(CARD));
    assert_lacks(run.err, "[not-a-board]");
}

Test(recognize, no_walls_rules_them_out) {
    const struct board_look look = {.side = 40};
    assert_boards(scan("2Q*/1B2/4/P1N1", look, "").out, BOARDS("2Q*/1B2/4/P1N1"));
    assert_boards(scan("2Q*/1B2/4/P1N1", look, "--no-walls").out, BOARDS(CARD));
}

Test(recognize, small_numbers_are_targets_unless_they_are_ranks_or_counts) {
    for (enum numbering numbering = NUMBER_IN_MIDDLE; numbering <= NUMBER_WITH_COUNT; numbering++) {
        const struct board_look look = {
            .side = 56, .numbering = numbering, .ranked = numbering != NUMBER_WITH_COUNT};
        const struct run run = scan(THREATS, look, "");
        cr_assert(strstr(run.out, "a4=4"), "numbering %d: %s", numbering, run.err);
        assert_boards(run.out, BOARDS(THREATS));
    }
    const struct run run = scan(CARD, (struct board_look){.side = 56, .ranked = true}, "--strict");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_boards(run.out, BOARDS(CARD));
}

Test(recognize, small_targets_along_the_sides_are_not_taken_for_coordinates) {
    static const char SIDES[] = "2k5/8/8/5N2/8/8/8/3B4 w - - Targets \"a6=2 h7=-1 h3=1 f1=3\";";
    const struct board_look look = {.side = 56, .numbering = NUMBER_IN_CORNER, .ranked = true};
    assert_boards(scan(SIDES, look, "").out, BOARDS(SIDES));
}

Test(recognize, a_board_that_shows_through_is_no_board) {
    const struct board_look look = {.side = 40, .framed = true};
    struct bitmap front = canvas_make(520, 260);
    struct bitmap back = canvas_make(520, 260);
    canvas_board(&front, 40, 50, CARD, look);
    canvas_board(&back, 40, 50, "R3/4/K1N1/r1b1", look);
    canvas_board(&back, 300, 62, "q3/1n2/2k1/3r", look);
    canvas_show_through(&front, back, 0.15F);
    canvas_save(front, "thin.png");
    const struct run run = support_run("rexsolus scan thin.png --no-captions --to fen --strict");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_boards(run.out, BOARDS(CARD));
    assert_holds(run.err, "[show-through]");
}

Test(recognize, examples_leave_a_right_reading_right) {
    const struct board_look look = {.side = 34, .shading = HALFTONE};
    canvas_save(canvas_photograph(canvas_card(CARD, look, 20), 2, 0, 1), "few.png");
    canvas_save(canvas_photograph(canvas_card(GAME, look, 20), -2, 0, 2), "game.png");
    const struct run run = support_run(
        "rexsolus scan game.png --no-captions --to fen --variant chedoku --example few.png=" CARD);
    assert_boards(run.out, BOARDS(GAME));
}

// Gives a square the picture of a bar, and a chance that it is a pawn rather than a bishop.
static void set_square(struct square_reading *square, bool upright, float pawn) {
    struct square_tile tile;
    for (int i = 0; i < TILE_AREA; i++) {
        const int across = upright ? i % TILE_SIDE : i / TILE_SIDE;
        tile.grey[i] = abs(across - TILE_SIDE / 2) < 4 ? -0.5F : 0.5F;
    }
    square->picture = tile_pack(&tile);
    guesses_add(&square->guesses, (struct content){.cell = 'P'}, pawn);
    guesses_add(&square->guesses, (struct content){.cell = 'B'}, 1 - pawn);
}

Test(recognize, twins_on_other_boards_settle_a_doubt_but_never_hide_a_change) {
    static const struct {
        bool upright;
        float pawn;
        char cell;
        bool unsure;
    } CASES[] = {{true, 0.7F, 'P', false}, {true, 0.2F, 'P', true}, {false, 0.2F, 'B', true}};
    static struct board_reading readings[2];
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        readings[0] = (struct board_reading){.view.grid = {.columns = 1, .rows = 1}};
        readings[1] = (struct board_reading){.view.grid = {.columns = 3, .rows = 1}};
        set_square(&readings[0].squares[0], CASES[i].upright, CASES[i].pawn);
        for (int index = 0; index < 3; index++) {
            set_square(&readings[1].squares[index], true, 0.999F);
        }
        cr_assert(twins_pool(readings, 2));
        cr_assert_eq(square_content(&readings[0].squares[0]).cell, CASES[i].cell, "case %zu", i);
        cr_assert_eq(square_is_unsure(&readings[0].squares[0]), CASES[i].unsure, "case %zu", i);
    }
}

#else

typedef int nothing_without_scan; // C wants something in every file.

#endif
