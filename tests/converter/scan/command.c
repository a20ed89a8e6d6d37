// rexsolus scan as its user runs it, on pictures that are drawn here.
#include "config.h"
#include "tests/converter/scan/canvas.h"

#include <stdlib.h>

#if HAVE_SCAN

#define CARD "2Q1/1B2/4/P1N1"
#define OTHER_CARD "R3/4/K1N1/R1B1"
#define MIXED                                                                                      \
    "k1q2*/1R2n1/P2b2/2*2N/r1BQ1p w - - Targets \"b5=1 a4=-2 c4=12 d4=0 b3=3 c3=-14 e3=4 a2=5 "    \
    "b2=6 d2=7 e2=8 b1=9\";"
#define LARGEST "K10n/12/3q8/12/6*5/12/2R9/12/9b2/P10p w - - Targets \"f2=2 k9=-1\";"
#define BOARDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const struct board_look CERTAIN = {.side = 40};

static struct run scan_any_size(const char *arguments) {
    support_write("any.yaml", "variants: {any-size: {extends: chedoku, board: any}}");
    return support_run("rexsolus scan --variants any.yaml --variant any-size --to fen %s",
                       arguments);
}

Test(scan, reads_a_cropped_card_and_names_it_after_its_file) {
    canvas_save(canvas_card(CARD, CERTAIN, 0), "card-007.png");
    const struct run run = support_run("rexsolus scan card-007.png --to fen --strict");
    cr_assert_eq(run.status, 0, "%s", run.err);
    cr_assert_str_eq(run.out, CARD " w - - id \"card-007\"; Variant \"solitaire\";\n");
    cr_assert_str_empty(run.err);
}

Test(scan, reads_every_shading_flat_askew_and_at_a_slant) {
    static const struct {
        float degrees;
        float slant;
    } POSES[] = {{0, 0}, {-4, 0}, {13, 0.25F}};
    for (enum shading shading = CHEQUERED; shading <= RULED; shading++) {
        for (int pose = 0; pose < support_samples(LENGTH(POSES)); pose++) {
            const size_t i = (shading + pose) % LENGTH(POSES);
            const struct board_look look = {.side = 44, .shading = shading, .framed = i != 1};
            canvas_save(canvas_photograph(canvas_card(MIXED, look, 44), POSES[i].degrees,
                                          POSES[i].slant, i),
                        "photo.png");
            assert_boards(scan_any_size("photo.png").out, BOARDS(MIXED));
        }
    }
}

Test(scan, reads_the_largest_board) {
    canvas_save(canvas_card(LARGEST, (struct board_look){.side = 30}, 9), "large.png");
    assert_boards(scan_any_size("large.png").out, BOARDS(LARGEST));
}

Test(scan, reads_a_skewed_page_by_rows_and_counts_ids_across_inputs) {
    static const char *const LINES[] = {CARD,         OTHER_CARD,  "4/1R1B/4/4", "4/4/1Q2/N3",
                                        "4/4/1K2/P3", "B3/4/4/3R", NULL};
    struct bitmap page = canvas_make(700, 500);
    for (int i = 0; i < 5; i++) {
        canvas_board(&page, 40 + i % 3 * 220, 50 + i / 3 * 235, LINES[i + 1],
                     (struct board_look){.side = 40, .framed = true});
    }
    canvas_save(canvas_photograph(page, -9, 0.1F, 1), "b.png");
    canvas_save(canvas_card(CARD, CERTAIN, 0), "a.png");
    const struct run run = support_run("mkdir in && mv ?.png in && rexsolus scan in --to fen");
    assert_boards(run.out, LINES);
    assert_holds(run.out, CARD " w - - id \"a\"");
    assert_holds(run.out, OTHER_CARD " w - - id \"2\"");
    assert_holds(run.err, "5 boards are found");
}

Test(scan, keeps_apart_boards_that_almost_touch) {
    for (int gap = 14; gap <= 26; gap += 4) {
        struct bitmap page = canvas_make(400, 200);
        canvas_board(&page, 20, 20, CARD, CERTAIN);
        canvas_board(&page, 180 + gap, 20, OTHER_CARD, CERTAIN);
        canvas_save(page, "close.png");
        assert_boards(support_run("rexsolus scan close.png --to fen").out,
                      BOARDS(CARD, OTHER_CARD));
    }
}

Test(scan, tells_where_a_spoilt_board_lies_on_a_page) {
    for (enum shading shading = CHEQUERED; shading <= RULED; shading++) {
        const struct board_look look = {.side = 40, .shading = shading};
        struct bitmap page = canvas_make(480, 240);
        canvas_board(&page, 40, 40, CARD, look);
        canvas_board(&page, 280, 40, OTHER_CARD, look);
        for (int y = 106; y < 134; y++) {
            memset(bitmap_row(&page, y) + 260, 255, 200);
        }
        canvas_save(page, "glare.png");
        const struct run run = support_run("rexsolus scan glare.png --to fen --strict");
        cr_assert_eq(run.status, 1, "shading %d: %s", shading, run.out);
        assert_boards(run.out, BOARDS(CARD));
        const char *place = strstr(run.err, "a grid of 4x4, ");
        cr_assert(place, "%s", run.err);
        cr_assert_leq(labs(strtol(place + strlen("a grid of 4x4, "), NULL, 10) - 75), 3, "%s",
                      place);
        assert_holds(place, "[not-a-board]");
    }
}

Test(scan, adds_the_pieces_that_are_drawn_beside_a_board) {
    canvas_save(canvas_card("4/4/4/4 w - - Targets \"a1=0 c3=1\";", CERTAIN, 9), "bare.png");
    assert_boards(scan_any_size("bare.png --pieces 'K n'").out,
                  BOARDS("4/n3/K3/4 w - - Targets \"a1=0 c3=1\";"));
}

Test(scan, turns_a_picture_upright_and_says_so) {
    static const int TURNS[] = {3, 6, 8};
    for (size_t i = 0; i < LENGTH(TURNS); i++) {
        struct bitmap card = canvas_card(MIXED, CERTAIN, 20);
        cr_assert(bitmap_orient(&card, TURNS[i]));
        canvas_save(card, "turned.png");
        const struct run run = scan_any_size("turned.png");
        assert_boards(run.out, BOARDS(MIXED));
        assert_holds(run.err, "[turned]");
    }
}

Test(scan, learns_artwork_from_examples_even_on_the_other_shade) {
    const struct board_look look = {.side = 48, .lettered = true};
    canvas_save(canvas_card(CARD, look, 0), "one.png");
    canvas_save(canvas_card(OTHER_CARD, look, 0), "a=b.png");
    canvas_save(canvas_photograph(canvas_card("1Q1K/B3/1RN1/1P1P", look, 30), 6, 0.1F, 2), "x.png");
    const struct run untaught = support_run("rexsolus scan x.png --to fen");
    cr_assert_eq(untaught.status, 1);
    assert_holds(untaught.err, "--example");
    const struct run run = support_run("rexsolus scan x.png --to fen --example one.png=" CARD
                                       " --example a=b.png=" OTHER_CARD);
    assert_boards(run.out, BOARDS("1Q1K/B3/1RN1/1P1P"));
}

Test(scan, names_a_figure_that_no_example_shows) {
    const struct board_look look = {.side = 48, .lettered = true};
    canvas_save(canvas_card(CARD, look, 0), "one.png");
    canvas_save(canvas_card("2Q1/1B2/3W/P1N1", look, 0), "x.png");
    const struct run run = support_run("rexsolus scan x.png --strict --example one.png=" CARD);
    cr_assert_eq(run.status, 1);
    assert_holds(run.err, "error: d2 looks like none of the examples");
    assert_lacks(run.err, "c4");
}

Test(scan, refuses_bad_examples_and_options) {
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } CASES[] = {
        {"", 2, "needs a picture"},
        {"missing.png", 2, "missing.png"},
        {"c.png --example c.png", 2, "is not IMAGE=BOARD"},
        {"c.png --example c.png=4/4/3/4", 2, "--example 'c.png=4/4/3/4': "},
        {"c.png --example missing.png=" CARD, 2, "missing.png"},
        {"c.png --example c.png=5/5/5/K4", 1, "a board of 4x4, but the example's board is 5x4"},
        {"c.png --example c.png=4/4/K1N1/R1B1", 1, "a4 shows a piece or a number"},
        {"c.png --example c.png=" OTHER_CARD " --example c.png=Q3/4/K1N1/R1B1", 1,
         "a4 looks the same as a4 of c.png"},
        {"c.png --variant solitare", 1, "solitaire"},
        {"c.png --variant solo", 1, "8x8"},
        {"c.png --proof proof.pdf", 2, ".html"},
        {"c.png --proof no/proof.html", 2, "no/proof.html"},
    };
    canvas_save(canvas_card(OTHER_CARD, CERTAIN, 0), "c.png");
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        const struct run run = support_run("rexsolus scan %s", CASES[i].arguments);
        cr_assert_eq(run.status, CASES[i].status, "%s: %s", CASES[i].arguments, run.err);
        assert_holds(run.err, CASES[i].message);
        cr_assert_str_empty(run.out);
    }
}

Test(scan, a_picture_with_no_board_is_an_error_and_keeps_the_old_output) {
    struct bitmap noise = canvas_make(140, 110);
    struct rng rng = {1};
    for (int i = 0; i < 140 * 110; i++) {
        noise.pixels[i] = (uint8_t)rng_next(&rng);
    }
    canvas_save(noise, "noise.png");
    canvas_save(canvas_make(1, 1), "dot.png");
    canvas_save(canvas_make(3000, 7), "strip.png");
    canvas_save(canvas_card("4/4/4/4", CERTAIN, 10), "empty.png");
    canvas_save(canvas_card(CARD, CERTAIN, 0), "card.png");
    support_write("out.fen", "old");
    struct run run = support_run("rexsolus scan *.png -o out.fen");
    cr_assert_eq(run.status, 1);
    assert_holds(run.err, "noise.png: error: no board");
    assert_holds(run.err, "dot.png: error: no board");
    assert_holds(run.err, "strip.png: error: no board");
    assert_holds(run.err, "empty.png: error: no board");
    cr_assert_str_eq(support_read("out.fen", NULL), "old");
    run = support_run("rexsolus scan *.png -o out.fen --keep-going");
    cr_assert_eq(run.status, 1);
    assert_boards(support_read("out.fen", NULL), BOARDS(CARD));
}

Test(scan, warns_of_a_board_that_leaves_the_picture) {
    for (int shown = 16; shown <= 28; shown += 6) {
        struct bitmap canvas = canvas_make(220 + shown, 240);
        canvas_board(&canvas, 20, 20, MIXED, CERTAIN);
        canvas_save(canvas, "cut.png");
        const struct run run = scan_any_size("cut.png --strict");
        cr_assert(strstr(run.err, "[cut-off]") || strstr(run.out, "r1BQ1p"), "%d: %s%s", shown,
                  run.out, run.err);
    }
}

Test(scan, warns_of_no_solution_and_of_fairy_pieces) {
    canvas_save(canvas_card("N3/4/4/3N", CERTAIN, 0), "dead.png");
    canvas_save(canvas_card(CARD, (struct board_look){.side = 48, .lettered = true}, 0), "x.png");
    support_write("v.yaml",
                  "variants: {v: {extends: solitaire, pieces: {C: {name: camel, moves: C}}}}");
    const struct run run = support_run("rexsolus scan - --variants v.yaml --variant v < dead.png");
    cr_assert_eq(run.status, 0);
    assert_holds(run.err, "[unsolvable]");
    assert_lacks(run.err, "camel");
    assert_holds(
        support_run("rexsolus scan x.png --variants v.yaml --variant v --example x.png=" CARD).err,
        "the camel may be misread");
}

Test(scan, the_proof_sheet_frames_doubts_and_keeps_names_as_text) {
    canvas_save(canvas_card("2Q1/1B2/3W/P1N1", CERTAIN, 0), "<b>&.png");
    const struct run run = support_run("rexsolus scan *.png --proof proof.html --strict");
    cr_assert_eq(run.status, 1);
    const char *sheet = support_read("proof.html", NULL);
    assert_holds(sheet, "&lt;b&gt;&amp;.png: d2 ");
    assert_lacks(sheet, "<b>");
    assert_holds(sheet, "data:image/png;base64,iVBORw0KGgo");
    assert_holds(sheet, "translate(300 200)\"><rect class=\"doubt\"");
    assert_lacks(sheet, "translate(200 0)\"><rect class=\"doubt\"");
}

#else

Test(scan, says_how_to_get_the_feature) {
    const struct run run = support_run("rexsolus scan card.png");
    cr_assert_eq(run.status, 2);
    assert_holds(run.err, "-Dscan=enabled");
}

#endif
