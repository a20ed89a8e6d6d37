// The program rexsolus-scan: reads pictures as one more input format, and reports every doubt.
#include "converter/cli/helper.h"
#include "converter/cli/inputs.h"
#include "converter/scan/page.h"
#include "converter/scan/recognize/disambiguate.h"
#include "converter/scan/recognize/example.h"
#include "converter/scan/review_sheet.h"
#include "formats/drawing/figure.h"

#include <inttypes.h>
#include <stdlib.h>

struct scan_run {
    struct inputs inputs;
    struct square_reader reader;
    struct reading_chooser chooser;
    struct writer *writer;
    struct review_sheet sheet;
    enum severity doubt; // What a doubt counts as.
    bool untaught_reported;
};

enum { MOST_PASSED_OVER = 12 }; // Named one by one. Squared paper or cloth may give hundreds.

static const struct place NOWHERE = {0, 0};

static void on_diagnostic(void *context, const struct diagnostic *diagnostic) {
    struct scan_run *scan = context;
    diagnostic_print(NULL, diagnostic);
    review_sheet_add_remark(&scan->sheet, diagnostic);
}

static bool on_puzzle(void *context, const struct puzzle *puzzle) {
    struct scan_run *scan = context;
    return writer_add(scan->writer, puzzle) || writer_worst(scan->writer) != SEVERITY_FAILURE;
}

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
        buffer_add(out, ", which gives the puzzle a solution, though it looks more like ");
        content_describe(square->guesses.items[0].content, variant, out);
    } else if (!square_is_unrecognized(square) && guess_is_plausible(square, 1)) {
        buffer_add(out, ", but may be ");
        content_describe(square->guesses.items[1].content, variant, out);
    }
    buffer_add(out, square->untaught || square_is_unrecognized(square)
                        ? "; compare it with the picture, or give an --example that shows it"
                        : "; compare it with the picture");
}

// A piece of the variant that is no chessman and that no example shows, or NULL.
static const struct piece_type *untaught_piece(const struct scan_run *scan) {
    const struct variant *variant = scan->chooser.variant;
    for (size_t i = 0; variant && i < PIECE_LETTERS; i++) {
        const struct piece_type *piece = variant->pieces[i];
        if (piece && figure_orthodox_letter(figure_for(variant, piece->letter)) != piece->letter &&
            !templates_show(scan->reader.templates, piece->letter)) {
            return piece;
        }
    }
    return NULL;
}

// In others' artwork, nothing tells a camel from the knight that it is most like.
static void report_untaught(struct scan_run *scan, const struct board_reading *reading) {
    bool foreign = false;
    for (int index = 0; index < view_squares(&reading->view); index++) {
        const struct square_reading *square = &reading->squares[index];
        foreign |= char_is_letter(square_content(square).cell) && !square->our_figure;
    }
    const struct piece_type *piece = untaught_piece(scan);
    if (piece && foreign && !scan->untaught_reported) {
        scan->untaught_reported = true;
        loader_report(&scan->inputs.loader, scan->doubt, "untaught-piece", NOWHERE,
                      "the %s may be misread as another piece in this artwork; give examples that "
                      "show every piece of the variant",
                      piece->name);
    }
}

// `name` is what messages call the board.
static void report_doubts(struct scan_run *scan, const struct board_reading *reading,
                          struct reading_choice choice, const char *name) {
    struct loader *loader = &scan->inputs.loader;
    const struct board_view *view = &reading->view;
    report_untaught(scan, reading);
    if (view->grid.cut_off) {
        loader_report(loader, scan->doubt, "cut-off", NOWHERE,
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
            loader_report(loader, scan->doubt, square->chosen > 0 ? "chosen-by-solving" : "unsure",
                          NOWHERE, "%s%s %s", name, square_name(view_square(view, index)),
                          buffer_string(&text));
        }
    }
    buffer_free(&text);
}

// `number` counts the picture's boards from 1, and is 0 for one that is alone.
static void deliver_board(struct scan_run *scan, struct board_reading *reading, size_t number) {
    struct loader *loader = &scan->inputs.loader;
    char position_id[24];
    char name[64] = "";
    snprintf(position_id, sizeof position_id, "%" PRIu64, loader->count + 1);
    if (number > 0) {
        snprintf(name, sizeof name, "board %zu (id %s): ", number, position_id);
    }
    struct puzzle puzzle = {.id = number > 0 ? position_id : loader_stem(loader)};
    const struct reading_choice choice = choose_reading(&scan->chooser, reading);
    review_sheet_add_board(&scan->sheet, loader->file, puzzle.id ? puzzle.id : "", reading,
                           choice.variant);
    report_doubts(scan, reading, choice, name);
    struct error error;
    if (!chosen_position(&scan->chooser, reading, &puzzle.position, &error)) {
        struct error named_error;
        error_set(&named_error, "%s%s", name, error.message);
        loader_reject(loader, puzzle.id, &named_error);
        return;
    }
    if (choice.verdict == VERDICT_UNSOLVABLE) {
        loader_report(loader, scan->doubt, "unsolvable", NOWHERE,
                      "%sthe puzzle has no solution as it is read; compare it with the picture, "
                      "and check --variant",
                      name);
    }
    loader_puzzle(loader, &puzzle);
}

// Why a grid is no board, or NULL if it is one.
static const char *why_not_a_board(const struct scanned_page *page, size_t index) {
    const struct image_grid *grid = &page->grids.items[index];
    if (grid->columns < GRID_LEAST_SIDE || grid->rows < GRID_LEAST_SIDE) {
        return "is smaller than 4x4; if it is part of a board, take a closer picture of that";
    }
    if (grid->faint) {
        return "is partly hidden or too unclear to read; if it is a board, take a closer picture "
               "of it";
    }
    if (!grid_fits_board(grid)) {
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

static void deliver_page(struct scan_run *scan, struct scanned_page *page) {
    struct loader *loader = &scan->inputs.loader;
    if (page->turns > 0) {
        loader_report(loader, SEVERITY_NOTE, "turned", NOWHERE,
                      "the picture is %s, and is read turned upright",
                      page->turns == 2 ? "upside down" : "on its side");
    }
    size_t boards = 0;
    for (size_t i = 0; i < page->grids.count; i++) {
        boards += why_not_a_board(page, i) == NULL;
    }
    if (boards > 1) {
        // A board that is not found at all can only be missed by its number.
        loader_report(loader, SEVERITY_NOTE, NULL, NOWHERE, "%zu boards are found", boards);
    }
    size_t passed_over = 0;
    for (size_t i = 0, number = 0; i < page->grids.count && !loader->ended; i++) {
        const struct image_grid *grid = &page->grids.items[i];
        const char *why_not = why_not_a_board(page, i);
        if (why_not && ++passed_over <= MOST_PASSED_OVER) {
            const struct image_point centre = grid_centre(grid);
            const struct bitmap *picture = &page->pyramid.levels[0];
            loader_report(loader, scan->doubt, "not-a-board", NOWHERE,
                          "a grid of %dx%d, %.0f%% across the picture and %.0f%% down, is passed "
                          "over, since it %s",
                          grid->columns, grid->rows, 100 * centre.x / (float)picture->width,
                          100 * centre.y / (float)picture->height, why_not);
        } else if (!why_not) {
            deliver_board(scan, &page->readings[i], boards > 1 ? ++number : 0);
        }
    }
    if (passed_over > MOST_PASSED_OVER) {
        loader_report(loader, scan->doubt, "not-a-board", NOWHERE, "%zu more grids are passed over",
                      passed_over - MOST_PASSED_OVER);
    }
    if (boards == 0) {
        loader_report(loader, SEVERITY_ERROR, "no-board", NOWHERE,
                      "no board is found in this picture; give one that shows a whole board, from "
                      "the front, with 25 pixels or more to a square");
    }
}

static void read_picture(struct loader *loader) {
    struct scanned_page page;
    struct error error;
    struct scan_run *scan = loader->context;
    if (page_open(&page, loader->reader, &error) && page_read(&page, &scan->reader, &error)) {
        deliver_page(scan, &page);
    } else {
        loader_report(loader, error.out_of_memory ? SEVERITY_FAILURE : SEVERITY_ERROR,
                      error.out_of_memory ? NULL : "bad-image", NOWHERE, "%s", error.message);
    }
    page_close(&page);
}

static const struct format PICTURE_FORMAT = {
    .name = "picture", .extensions = ".png .jpg .jpeg", .binary = true, .read = read_picture};

static const struct format SHEET_FORMAT = {.extensions = ".html .htm"};

static enum exit_status prepare(struct scan_run *scan, const struct arguments *arguments) {
    struct loader *loader = &scan->inputs.loader;
    struct error error;
    if (arguments->operand_count == 0) {
        return command_fail("scan needs a picture; name PNG or JPEG files, or a folder of them");
    }
    scan->chooser = (struct reading_chooser){
        .variants = loader->variants,
        .variant =
            loader->variant ? variant_set_find(loader->variants, loader->variant, &error) : NULL,
        .pieces = arguments_text(arguments, "pieces")};
    if (loader->variant && !scan->chooser.variant) {
        return command_fault(error.message);
    }
    const char *sheet_path = arguments_text(arguments, "proof");
    if (sheet_path && !format_has_extension(&SHEET_FORMAT, sheet_path)) {
        return command_fail(
            "the proof sheet is a web page; give --proof a name that ends in .html");
    }
    scan->writer = inputs_open_writer(arguments);
    if (!scan->writer) {
        return EXIT_CANNOT_RUN;
    }
    if (sheet_path && !review_sheet_open(&scan->sheet, sheet_path, &error)) {
        return command_fail("%s: %s", sheet_path, error.message);
    }
    scan->reader.network = cnn_load();
    enum exit_status status = scan->reader.network ? EXIT_FINE : command_fail(NO_MEMORY);
    size_t cursor = 0;
    for (const char *example = NULL;
         status == EXIT_FINE && (example = arguments_next(arguments, "example", &cursor));) {
        status = example_learn(&scan->reader, example, &loader->lasting);
    }
    if (status == EXIT_FINE && !scan->reader.templates && untaught_piece(scan)) {
        scan->reader.figures = templates_from_figures(scan->chooser.variant);
        status = scan->reader.figures ? EXIT_FINE : command_fail(NO_MEMORY);
    }
    return status;
}

static enum exit_status scan_all(struct scan_run *scan, const struct arguments *arguments) {
    struct loader *loader = &scan->inputs.loader;
    loader->format = &PICTURE_FORMAT;
    enum exit_status status = inputs_read(&scan->inputs, arguments, on_puzzle);
    status = exit_worst(status, exit_for(writer_worst(scan->writer)));
    if (status == EXIT_CANNOT_RUN) {
        return status;
    }
    // The sheet is most wanted when something is wrong.
    struct error error;
    if (!review_sheet_finish(&scan->sheet, &error)) {
        return command_fail("%s: %s", arguments_text(arguments, "proof"), error.message);
    }
    const char *path = arguments_text(arguments, "output");
    const bool to_file = path && strcmp(path, "-") != 0;
    if (loader->delivered == 0) {
        return status;
    }
    if (status != EXIT_FINE && to_file && !arguments_has(arguments, "keep-going")) {
        diagnostic_print(NULL, &(struct diagnostic){
                                   .file = path,
                                   .severity = SEVERITY_NOTE,
                                   .message = "not written, because of the errors; --keep-going "
                                              "writes the boards that were read"});
    } else if (!writer_finish(scan->writer, &loader->header, loader->variants)) {
        status = inputs_writer_failed(scan->writer);
    }
    return status;
}

static enum exit_status run(const struct arguments *arguments) {
    struct scan_run scan = {.doubt = arguments_has(arguments, "strict") ? SEVERITY_ERROR
                                                                        : SEVERITY_WARNING};
    enum exit_status status = inputs_open(&scan.inputs, arguments, on_diagnostic, &scan);
    if (status == EXIT_FINE) {
        status = prepare(&scan, arguments);
    }
    if (status == EXIT_FINE) {
        status = scan_all(&scan, arguments);
    }
    review_sheet_abandon(&scan.sheet);
    writer_close(scan.writer);
    search_free(&scan.chooser.search);
    free(scan.reader.network);
    free(scan.reader.templates);
    free(scan.reader.figures);
    inputs_close(&scan.inputs);
    return status;
}

extern const struct command SCAN_COMMAND;

int main(int argc, char **argv) {
    return helper_main(&SCAN_COMMAND, run, argc, argv);
}
