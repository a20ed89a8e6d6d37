// The figures: that each is well formed, and that every piece gets its own.
#include "formats/drawing/figure.h"
#include "formats/drawing/artwork.h"
#include "tests/support/support.h"

#include <math.h>

struct extent {
    struct point least;
    struct point most;
    size_t shapes;
};

// The ends of the steps, with the stroke's width around them.
static void measure(void *context, const struct shape *shape) {
    struct extent *extent = context;
    const double half = shape->width / 2;
    for (const struct step *step = shape->steps; step < shape->steps + shape->count; step++) {
        if (step->type != STEP_CLOSE) {
            extent->least.x = fmin(extent->least.x, step->to.x - half);
            extent->least.y = fmin(extent->least.y, step->to.y - half);
            extent->most.x = fmax(extent->most.x, step->to.x + half);
            extent->most.y = fmax(extent->most.y, step->to.y + half);
        }
    }
    extent->shapes++;
}

static const struct extent NOTHING = {{1e9, 1e9}, {-1e9, -1e9}, 0};

static const char *svg_of_path(const char *path) {
    static struct buffer out;
    struct shape shape = {.fill = INK_DARK};
    buffer_clear(&out);
    if (!shape_add_path(&shape, path)) {
        return "refused";
    }
    shape_write_svg(&(struct svg_pen){&out, "#000", "#fff"}, &shape);
    return buffer_string(&out);
}

Test(shape, reads_and_writes_paths) {
    static const char *const ROWS[][2] = {
        {"M1 2.5 L-3.25 0.05 Z", "d=\"M1 2.50L-3.25 0.05Z\" fill=\"#000\"/>"},
        {"M50 0 L10 20 C1 2 3 4 50 90 |", "C1 2 3 4 50 90C97 4 99 2 90 20L50 0Z"},
        {"O10 10 10", "M20 10C20 15.52 15.52 20 10 20C"},
        {"M1", "refused"},
        {"M1 x", "refused"},
        {"Q1 2 3 4", "refused"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        assert_holds(svg_of_path(ROWS[i][0]), ROWS[i][1]);
    }
}

Test(shape, refuses_a_path_that_is_too_long) {
    struct shape shape = {0};
    for (size_t i = 0; i < SHAPE_MAX_STEPS; i++) {
        cr_assert(shape_add_path(&shape, "M1 1"));
    }
    cr_assert_not(shape_add_path(&shape, "Z"));
}

Test(figure, every_path_can_be_read) {
    cr_assert_leq(ARTWORK_COUNT, 64, "figure_for keeps the taken ones in one word");
    for (const struct artwork *art = ARTWORKS; art < ARTWORKS + ARTWORK_COUNT; art++) {
        for (size_t i = 0; i < ARTWORK_MAX_MOTIFS && art->motifs[i].layers; i++) {
            for (const struct artwork_layer *layer = art->motifs[i].layers; layer->path; layer++) {
                cr_assert_str_neq(svg_of_path(layer->path), "refused", "%s", art->name);
            }
        }
    }
}

Test(figure, each_fills_its_square_and_stays_inside) {
    for (size_t i = 0; figure_at(i).name; i++) {
        struct extent extent = NOTHING;
        figure_draw(figure_at(i), true, measure, &extent);
        cr_assert(extent.least.x > 0 && extent.least.y > 0 && extent.most.x < FIGURE_SIZE &&
                      extent.most.y < FIGURE_SIZE && extent.most.y - extent.least.y > 55,
                  "%s", figure_at(i).name);
    }
}

Test(figure, no_two_drawings_are_the_same) {
    enum { MOST = 2 * (64 + PIECE_LETTERS) };
    static struct buffer drawings[MOST];
    size_t count = 0;
    for (size_t i = 0; i < ARTWORK_COUNT + PIECE_LETTERS; i++) {
        const struct figure figure =
            i < PIECE_LETTERS ? (struct figure){"token", 'A' + i} : figure_at(i - PIECE_LETTERS);
        for (int black = 0; black < 2; black++, count++) {
            figure_draw(figure, black, shape_write_svg,
                        &(struct svg_pen){&drawings[count], "#000", "#fff"});
            for (size_t k = 0; k < count; k++) {
                cr_assert_str_neq(buffer_string(&drawings[k]), buffer_string(&drawings[count]));
            }
        }
    }
}

Test(figure, is_chosen_by_name_and_then_by_moves) {
    static const char *const ROWS[][2] = {
        {"{name: camel, moves: W}", "camel"},
        {"{name: Cardinal, moves: W}", "archbishop"},
        {"{name: war elephant, moves: W}", "elephant"},
        {"{name: dragon horse, moves: W}", "missionary"},
        {"{name: ottoman, moves: W}", "wazir"},
        {"{name: chameau, moves: L}", "camel"},
        {"{name: thing, moves: NB}", "archbishop"},
        {"{name: thing, moves: mRcpR}", "cannon"},
        {"{name: thing, moves: gQ}", "grasshopper"},
        {"{name: thing, moves: WF}", "commoner"},
        {"{name: thing, moves: N}", "token"},
        {"{name: short rook, moves: R2}", "token"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct variant *variant =
            support_define("{extends: ranger, pieces: {A: %s}}", ROWS[i][0]);
        cr_assert_str_eq(figure_for(variant, 'a').name, ROWS[i][1], "%s", ROWS[i][0]);
        for (const char *letter = ORTHODOX_LETTERS; *letter; letter++) {
            cr_assert_eq(figure_orthodox_letter(figure_for(variant, *letter)), *letter);
        }
    }
}

Test(figure, every_listed_move_finds_its_figure) {
    for (size_t i = strlen(ORTHODOX_LETTERS); i < ARTWORK_COUNT; i++) {
        for (const char *at = ARTWORKS[i].betza; *at; at += *at == ',') {
            const int length = strcspn(at, ",");
            const struct variant *variant = support_define(
                "{extends: ranger, pieces: {X: {name: thing, moves: %.*s}}}", length, at);
            cr_assert_str_eq(figure_for(variant, 'X').name, ARTWORKS[i].name);
            at += length;
        }
    }
}

Test(figure, like_pieces_differ_in_look) {
    const struct variant *variant = support_define(
        "{extends: ranger, pieces: {A: {name: one, moves: C}, C: {name: camel, moves: Z}, "
        "D: {name: two, moves: C}}}");
    cr_assert_str_eq(figure_for(variant, 'C').name, "camel");
    cr_assert_eq(figure_for(variant, 'A').letter, 'A');
    cr_assert_eq(figure_for(variant, 'd').letter, 'D');
}

Test(figure, a_changed_chessman_is_not_orthodox) {
    const struct variant *variant =
        support_define("{extends: ranger, pieces: {P: {name: pawn, moves: F}}}");
    cr_assert_not(figure_piece_is_orthodox(variant_piece(variant, 'P')));
    cr_assert(figure_piece_is_orthodox(variant_piece(variant, 'Q')));
    cr_assert(figure_piece_is_orthodox(variant_piece(support_variant("ranger"), 'P')));
}

Test(lettering, keeps_to_its_box) {
    for (const char *c = "+-/0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"; *c; c++) {
        const char label[] = {*c, *c, '\0'};
        struct extent extent = NOTHING;
        figure_draw_label(label, (struct point){0, 0}, 48, INK_DARK, measure, &extent);
        const double half = figure_label_width(label, 48) / 2 + 0.01;
        cr_assert(extent.shapes == 2 && extent.least.x >= -half && extent.most.x <= half &&
                      extent.least.y > -26 && extent.most.y < 26,
                  "%s", label);
    }
}
