// The program rexsolus-scan: collects the boards of pictures and PDFs, names them, and writes them
// as puzzles, reporting every doubt.
#include "converter/cli/helper.h"
#include "converter/cli/inputs.h"
#include "converter/scan/doubts.h"
#include "converter/scan/naming.h"
#include "converter/scan/recognize/example.h"
#include "converter/scan/recognize/twins.h"
#include "converter/scan/review_sheet.h"
#include "converter/scan/sources/sources.h"
#include "formats/answers/answers.h"
#include "puzzles/kind.h"

#include <stdlib.h>

struct scan_run {
    struct inputs inputs;
    struct square_reader reader;
    struct reading_chooser chooser;
    const struct variant *variant; // That --variant names, or NULL.
    struct board_collection collection;
    struct doubt_reporter doubts;
    struct answers solutions; // Its name is NULL without --solutions.
    struct writer *writer;
    struct review_sheet sheet;
};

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

// Sets the chooser up for one board.
static struct reading_chooser *chooser_for(struct scan_run *scan, const struct found_board *board) {
    scan->chooser.variant = scan->variant ? scan->variant : board->label.variant;
    scan->chooser.black_to_move = board->label.black_to_move;
    return &scan->chooser;
}

static void choose_readings(struct scan_run *scan) {
    struct board_collection *collection = &scan->collection;
    for (size_t i = 0; i < collection->count; i++) {
        struct found_board *board = &collection->boards[i];
        board->choice = choose_reading(chooser_for(scan, board), &collection->readings[i]);
        struct position position;
        struct error error;
        board->solved =
            chosen_position(&scan->chooser, &collection->readings[i], &position, &error) &&
            status_meets(position.variant->kind->status(&position), GOAL_VALID);
    }
}

// What messages call the board: nothing, if it is alone in its file.
static void name_board(const struct found_board *board, struct buffer *out) {
    if (board->page > 0) {
        buffer_format(out, "page %zu%s", board->page, board->number > 0 ? ", " : "");
    }
    if (board->number > 0) {
        buffer_format(out, "board %zu", board->number);
    }
    if (out->length > 0) {
        buffer_format(out, " (id %.60s): ", board->id);
    }
}

static void add_fields(struct scan_run *scan, const struct found_board *board,
                       struct puzzle *puzzle) {
    struct arena *arena = &scan->inputs.loader.scratch;
    if (board->label.level) {
        fields_set_text(&puzzle->fields, arena, FIELD_LEVEL, board->label.level);
    }
    if (board->label.title) {
        fields_set_text(&puzzle->fields, arena, FIELD_TITLE, board->label.title);
    }
    if (scan->solutions.name) {
        // The booklet knows the puzzle by its number as printed, whatever id it has been given.
        puzzle->id = board->label.id ? board->label.id : board->stem ? board->stem : board->id;
        answers_attach(&scan->solutions, puzzle, arena);
    }
    puzzle->id = board->id;
}

static void deliver_board(struct scan_run *scan, const struct found_board *board,
                          const struct board_reading *reading, const char *name) {
    struct loader *loader = &scan->inputs.loader;
    loader->file = board->file;
    review_sheet_add_board(&scan->sheet, board->file, board->id, &board->png, reading,
                           board->choice.variant);
    doubts_report(&scan->doubts, reading, board->choice, name);
    struct puzzle puzzle = {.file = board->file};
    struct error error;
    if (!chosen_position(chooser_for(scan, board), reading, &puzzle.position, &error)) {
        struct error named_error;
        error_set(&named_error, "%s%s", name, error.message);
        loader_reject(loader, board->id, &named_error);
        return;
    }
    if (board->choice.verdict == VERDICT_UNSOLVABLE) {
        loader_report(loader, scan->doubts.severity, "unsolvable", NOWHERE,
                      "%sthe puzzle has no solution as it is read; compare it with the picture, "
                      "and check --variant",
                      name);
    }
    add_fields(scan, board, &puzzle);
    loader_puzzle(loader, &puzzle);
}

static void deliver_boards(struct scan_run *scan) {
    struct board_collection *collection = &scan->collection;
    struct loader *loader = &scan->inputs.loader;
    collection_finish_captions(collection);
    naming_settle_labels(collection);
    if (!twins_pool(collection->readings, collection->count)) {
        loader_no_memory(loader);
    }
    choose_readings(scan);
    naming_find_puzzles(collection);
    naming_settle_ids(collection);
    if (collection->arena.failed) {
        loader_no_memory(loader);
    }
    struct buffer name = {0};
    for (size_t i = 0; i < collection->count && !loader->ended; i++) {
        if (!collection->boards[i].passed_over) {
            buffer_clear(&name);
            name_board(&collection->boards[i], &name);
            deliver_board(scan, &collection->boards[i], &collection->readings[i],
                          buffer_string(&name));
        }
    }
    buffer_free(&name);
    if (loader->delivered > 0) {
        answers_report_unused(&scan->solutions);
    }
}

static const struct format SHEET_FORMAT = {.extensions = ".html .htm"};

static enum exit_status prepare(struct scan_run *scan, const struct arguments *arguments) {
    struct loader *loader = &scan->inputs.loader;
    struct error error;
    if (arguments->operand_count == 0) {
        return command_fail("scan needs a picture; name pictures, PDFs or folders of them");
    }
    scan->chooser = (struct reading_chooser){.variants = loader->variants,
                                             .pieces = arguments_text(arguments, "pieces")};
    scan->variant =
        loader->variant ? variant_set_find(loader->variants, loader->variant, &error) : NULL;
    if (loader->variant && !scan->variant) {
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
    scan->reader = (struct square_reader){.network = cnn_load(),
                                          .variant = scan->variant,
                                          .no_walls = arguments_has(arguments, "no-walls")};
    enum exit_status status = scan->reader.network ? EXIT_FINE : command_fail(NO_MEMORY);
    size_t cursor = 0;
    for (const char *example = NULL;
         status == EXIT_FINE && (example = arguments_next(arguments, "example", &cursor));) {
        status = example_learn(&scan->reader, example, &loader->lasting);
    }
    if (status == EXIT_FINE && !collection_expect_variant(&scan->collection, scan->variant)) {
        status = command_fail(NO_MEMORY);
    }
    const char *solutions = arguments_text(arguments, "solutions");
    if (status == EXIT_FINE && solutions) {
        scan->solutions = (struct answers){.type = ANSWERS_SOLUTIONS,
                                           .name = solutions,
                                           .on_diagnostic = on_diagnostic,
                                           .context = scan};
        answers_load(&scan->solutions);
        status = exit_for(scan->solutions.worst);
    }
    return status;
}

static enum exit_status scan_all(struct scan_run *scan, const struct arguments *arguments) {
    struct loader *loader = &scan->inputs.loader;
    loader->on_puzzle = on_puzzle;
    for (size_t i = 0; i < arguments->operand_count && !loader->ended; i++) {
        sources_read(&scan->collection, arguments->operands[i]);
    }
    if (!loader->ended) {
        deliver_boards(scan);
    }
    enum exit_status status =
        exit_worst(inputs_status(&scan->inputs), exit_for(scan->solutions.worst));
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
    const enum severity doubt =
        arguments_has(arguments, "strict") ? SEVERITY_ERROR : SEVERITY_WARNING;
    struct scan_run scan = {
        .collection = {.loader = &scan.inputs.loader,
                       .reader = &scan.reader,
                       .doubt = doubt,
                       .keeps_pictures = arguments_has(arguments, "proof"),
                       .reads_captions = !arguments_has(arguments, "no-captions")},
        .doubts = {.loader = &scan.inputs.loader, .reader = &scan.reader, .severity = doubt}};
    enum exit_status status = inputs_open(&scan.inputs, arguments, on_diagnostic, &scan);
    if (status == EXIT_FINE) {
        status = prepare(&scan, arguments);
    }
    if (status == EXIT_FINE) {
        status = scan_all(&scan, arguments);
    }
    review_sheet_abandon(&scan.sheet);
    writer_close(scan.writer);
    answers_free(&scan.solutions);
    collection_free(&scan.collection);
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
