// Learns from an example, after making sure that its picture and its board agree: a mistake here
// would be repeated in every puzzle.
#include "converter/scan/recognize/example.h"

#include "converter/scan/page.h"
#include "formats/fen/format.h"
#include "formats/system/platform.h"

#include <stdlib.h>

// Cuts the argument in two. Both a file's name and a board's targets may hold an '=', so the name
// ends at the first that follows an existing file, or else at the first of all.
static char *split_argument(char *argument) {
    char *first = strchr(argument, '=');
    for (char *at = first; at; at = strchr(at + 1, '=')) {
        *at = '\0';
        if (platform_examine(argument).type != PATH_MISSING) {
            return at + 1;
        }
        *at = '=';
    }
    if (first) {
        *first++ = '\0';
    }
    return first;
}

static bool learn_square(struct square_reader *reader, const struct board_reading *unaided,
                         int index, const struct position *position, const char *file,
                         struct error *error) {
    const struct board_view *view = &unaided->view;
    const square_id square = view_square(view, index);
    const struct content content = content_at(position, square);
    if (content_is_blank(content)) {
        const struct prediction prediction =
            cnn_classify(reader->network, view, index, &WHOLE_SQUARE, 1);
        if (prediction.shape[CLASS_EMPTY] + prediction.shape[CLASS_WALL] +
                prediction.shape[CLASS_UNKNOWN] <
            2e-3F) {
            return error_set(error,
                             "%s shows a piece or a number, but the example's board has none "
                             "there; correct the board, and give any numbers as in "
                             "'BOARD w - - Targets \"%s=1\";'",
                             square_name(square), square_name(square));
        }
    }
    const struct square_tile tile = tile_unpack(&unaided->squares[index].picture);
    const bool misread = guesses_chance(&unaided->squares[index].guesses, content) < 0.8F;
    const struct template_square *twin =
        templates_add(reader->templates, &tile, content, file, square, misread);
    if (!twin) {
        return true;
    }
    struct buffer given = {0};
    content_describe(content, NULL, &given);
    buffer_add(&given, " and ");
    content_describe(twin->content, NULL, &given);
    error_set(error,
              "%s looks the same as %s of %s, but they are given as %s; correct the example's "
              "board",
              square_name(square), square_name(twin->square), twin->file, buffer_string(&given));
    buffer_free(&given);
    return false;
}

static bool learn_page(struct square_reader *reader, const struct scanned_page *page,
                       const struct position *position, const char *file, struct error *error) {
    const struct board_grid *grid = page->grids.items;
    size_t clear = 0;
    while (clear < page->grids.count && !page->grids.items[clear].faint) {
        clear++;
    }
    if (clear != 1 || !boards_can_read(grid)) {
        return error_set(error, "%s is found in this example; give a picture of one whole board",
                         clear > 1 ? "more than one board" : "no board");
    }
    if (grid->columns != position->board.files || grid->rows != position->board.ranks) {
        return error_set(error,
                         "the picture shows a board of %dx%d, but the example's board is %dx%d; "
                         "correct the board, or give a clearer picture",
                         grid->columns, grid->rows, position->board.files, position->board.ranks);
    }
    struct square_reader untaught = *reader;
    untaught.templates = NULL;
    struct board_reading unaided;
    reading_from_grid(&unaided, &untaught, &page->pyramid, grid);
    if (reader->variant) {
        reading_fit_variant(&unaided, reader->variant);
    }
    for (int index = 0; index < view_squares(&unaided.view); index++) {
        if (!learn_square(reader, &unaided, index, position, file, error)) {
            return false;
        }
    }
    return true;
}

enum exit_status example_learn(struct square_reader *reader, const char *argument,
                               struct arena *arena) {
    char *file = arena_copy(arena, argument);
    if (!reader->templates) {
        reader->templates = calloc(1, sizeof *reader->templates);
    }
    if (!file || !reader->templates) {
        return command_fail(NO_MEMORY);
    }
    char *line = split_argument(file);
    if (!line || *file == '\0') {
        return command_fail("--example '%s' is not IMAGE=BOARD; write it as in "
                            "card.png=2Q1/1B2/4/P1N1",
                            argument);
    }
    struct puzzle puzzle = {0};
    struct error error;
    const char *variant = NULL;
    if (!fen_read_line(line, arena, &puzzle, &variant, &error)) {
        return command_fail("--example '%s': %s", argument, error.message);
    }
    struct line_reader *source = line_reader_open(file, &error);
    struct scanned_page page = {0};
    struct bitmap picture;
    const bool learnt = source && image_read(source, &picture, &error) &&
                        page_open(&page, picture, &error) &&
                        learn_page(reader, &page, &puzzle.position, file, &error);
    const enum severity severity =
        learnt || (source && !error.out_of_memory) ? SEVERITY_ERROR : SEVERITY_FAILURE;
    page_close(&page);
    line_reader_close(source);
    if (learnt) {
        return EXIT_FINE;
    }
    diagnostic_print(NULL, &(struct diagnostic){.file = file,
                                                .severity = severity,
                                                .rule = "bad-example",
                                                .message = error.message});
    return exit_for(severity);
}
