// The wording of doubts.
#include "converter/scan/doubts.h"

#include "formats/drawing/figure.h"

static const struct place NOWHERE = {0, 0};

static void describe_doubt(const struct square_reading *square, const struct variant *variant,
                           struct buffer *out) {
    if (square_is_unrecognized(square)) {
        buffer_add(out, "shows no piece or number that is known, and is read as ");
    } else {
        buffer_add(out, square->untaught ? "looks like none of the examples, and is read as "
                                         : "is read as ");
    }
    content_describe(square_content(square), variant, out);
    if (square->chosen > 0) {
        buffer_add(out, ", which makes a sounder puzzle, though it looks more like ");
        content_describe(square->guesses.items[0].content, variant, out);
    } else if (!square_is_unrecognized(square) && guess_is_plausible(square, 1)) {
        buffer_add(out, ", but may be ");
        content_describe(square->guesses.items[1].content, variant, out);
    }
    buffer_add(out, square->untaught || square_is_unrecognized(square)
                        ? "; compare it with the picture, or give an --example that shows it"
                        : "; compare it with the picture");
}

const struct piece_type *doubts_untaught_piece(const struct square_reader *reader,
                                               const struct variant *variant) {
    for (size_t i = 0; variant && i < PIECE_LETTERS; i++) {
        const struct piece_type *piece = variant->pieces[i];
        if (piece && figure_orthodox_letter(figure_for(variant, piece->letter)) != piece->letter &&
            !templates_show(reader->templates, piece->letter)) {
            return piece;
        }
    }
    return NULL;
}

// In others' artwork, nothing tells a camel from the knight that it is most like.
static void report_untaught(struct doubt_reporter *reporter, const struct board_reading *reading,
                            const struct variant *variant) {
    bool foreign = false;
    for (int index = 0; index < view_squares(&reading->view); index++) {
        const struct square_reading *square = &reading->squares[index];
        foreign |= char_is_letter(square_content(square).cell) && !square->our_figure;
    }
    const struct piece_type *piece = doubts_untaught_piece(reporter->reader, variant);
    if (piece && foreign && !reporter->untaught_reported) {
        reporter->untaught_reported = true;
        loader_report(reporter->loader, reporter->severity, "untaught-piece", NOWHERE,
                      "the %s may be misread as another piece in this artwork; give examples that "
                      "show every piece of the variant",
                      piece->name);
    }
}

void doubts_report(struct doubt_reporter *reporter, const struct board_reading *reading,
                   struct reading_choice choice, const char *name) {
    struct loader *loader = reporter->loader;
    const struct board_view *view = &reading->view;
    report_untaught(reporter, reading, choice.variant);
    if (view->grid.cut_off) {
        loader_report(loader, reporter->severity, "cut-off", NOWHERE,
                      "%sthe board is read as %dx%d, but part of it seems hidden or outside the "
                      "picture; take one that shows it whole",
                      name, view->grid.columns, view->grid.rows);
    }
    struct buffer text = {0};
    for (int index = 0; index < view_squares(view); index++) {
        const struct square_reading *square = &reading->squares[index];
        if (square_is_unsure(square)) {
            buffer_clear(&text);
            describe_doubt(square, choice.variant, &text);
            loader_report(loader, reporter->severity,
                          square->chosen > 0 ? "chosen-by-solving" : "unsure", NOWHERE, "%s%s %s",
                          name, square_name(view_square(view, index)), buffer_string(&text));
        }
    }
    buffer_free(&text);
}

const char *doubts_why_not_a_board(const struct scanned_page *page, size_t index) {
    const struct board_grid *grid = &page->grids.items[index];
    if (grid->columns < BOARDS_LEAST_SIDE || grid->rows < BOARDS_LEAST_SIDE) {
        return "is smaller than 4x4; if it is part of a board, take a closer picture of that";
    }
    if (grid->faint) {
        return "is partly hidden or too unclear to read; if it is a board, take a closer picture "
               "of it";
    }
    if (!boards_can_read(grid)) {
        return "is past the limit of 12x10";
    }
    const struct figure_counts counts = reading_count_figures(&page->readings[index]);
    if (counts.figures == 0) {
        return "is empty";
    }
    if (3 * counts.unrecognized > 2 * counts.figures) {
        return "shows no figures that are known; if it is a board, teach its artwork with "
               "--example";
    }
    return NULL;
}
