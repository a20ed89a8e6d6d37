// Keeps what is needed of each board after its page is freed.
#include "converter/scan/collection.h"

#include "converter/scan/doubts.h"
#include "converter/scan/review_sheet.h"

#include <stdlib.h>

enum { MOST_PASSED_OVER = 12 }; // Named one by one. Squared paper or cloth may give hundreds.

static const struct place NOWHERE = {0, 0};

bool collection_expect_variant(struct board_collection *collection, const struct variant *variant) {
    struct square_reader *reader = collection->reader;
    if (reader->templates || variant == collection->figures_variant ||
        !doubts_untaught_piece(reader, variant)) {
        return true;
    }
    free(reader->figures);
    reader->figures = templates_from_figures(variant);
    collection->figures_variant = variant;
    return reader->figures != NULL;
}

static bool make_room(struct board_collection *collection) {
    if (collection->count < collection->capacity) {
        return true;
    }
    const size_t capacity = 2 * collection->capacity + 1;
    struct found_board *boards = realloc(collection->boards, capacity * sizeof *boards);
    collection->boards = boards ? boards : collection->boards;
    struct board_reading *readings = realloc(collection->readings, capacity * sizeof *readings);
    collection->readings = readings ? readings : collection->readings;
    collection->capacity = boards && readings ? capacity : collection->capacity;
    return boards && readings;
}

static bool add_board(struct board_collection *collection, const struct board_reading *reading,
                      size_t page, size_t number) {
    if (!make_room(collection)) {
        return false;
    }
    const char *stem = page == 0 && number == 0 ? loader_stem(collection->loader) : NULL;
    struct found_board *board = &collection->boards[collection->count];
    *board = (struct found_board){.file = collection->loader->file,
                                  .page = page,
                                  .number = number,
                                  .stem = stem ? arena_copy(&collection->arena, stem) : NULL,
                                  .heading_level = collection->folder_level};
    collection->readings[collection->count] = *reading;
    collection->readings[collection->count++].view.pyramid = NULL;
    return !collection->keeps_pictures || review_sheet_picture(&reading->view, &board->png);
}

static void report_passed_over(struct board_collection *collection, const struct scanned_page *page,
                               const char *name) {
    const struct bitmap *picture = &page->pyramid.levels[0];
    size_t count = 0;
    for (size_t i = 0; i < page->grids.count; i++) {
        const struct board_grid *grid = &page->grids.items[i];
        const char *why_not = doubts_why_not_a_board(page, i);
        if (why_not && ++count <= MOST_PASSED_OVER) {
            const struct image_point centre = boards_centre(grid);
            loader_report(collection->loader, collection->doubt, "not-a-board", NOWHERE,
                          "%sa grid of %dx%d, %.0f%% across the picture and %.0f%% down, is passed "
                          "over, since it %s",
                          name, grid->columns, grid->rows, 100 * centre.x / (float)picture->width,
                          100 * centre.y / (float)picture->height, why_not);
        }
    }
    if (count > MOST_PASSED_OVER) {
        loader_report(collection->loader, collection->doubt, "not-a-board", NOWHERE,
                      "%s%zu more grids are passed over", name, count - MOST_PASSED_OVER);
    }
}

void collection_add_page(struct board_collection *collection, const struct scanned_page *page,
                         size_t number) {
    struct loader *loader = collection->loader;
    char name[32] = "";
    if (number > 0) {
        snprintf(name, sizeof name, "page %zu: ", number);
    }
    if (page->turns > 0) {
        loader_report(loader, SEVERITY_NOTE, "turned", NOWHERE,
                      "%sthe picture is %s, and is read turned upright", name,
                      page->turns == 2 ? "upside down" : "on its side");
    }
    if (page->shown_through > 0) {
        loader_report(loader, SEVERITY_NOTE, "show-through", NOWHERE,
                      "%s%zu very faint grid%s taken to show through from the back of the page",
                      name, page->shown_through, page->shown_through == 1 ? " is" : "s are");
    }
    size_t boards = 0;
    for (size_t i = 0; i < page->grids.count; i++) {
        boards += doubts_why_not_a_board(page, i) == NULL;
    }
    if (boards > 1 && number == 0) {
        // A board that is not found at all can only be missed by its number.
        loader_report(loader, SEVERITY_NOTE, NULL, NOWHERE, "%zu boards are found", boards);
    }
    report_passed_over(collection, page, name);
    const size_t first = collection->count;
    for (size_t i = 0; i < page->grids.count && !loader->ended; i++) {
        if (!doubts_why_not_a_board(page, i) &&
            !add_board(collection, &page->readings[i], number,
                       boards > 1 ? collection->count - first + 1 : 0)) {
            loader_no_memory(loader);
        }
    }
}

void collection_finish_captions(struct board_collection *collection) {
    struct ocr_queue *queue = &collection->ocr;
    if (queue->count == 0) {
        return;
    }
    const struct label_reader reader = {collection->loader->variants, &collection->arena};
    struct side_caption captions[OCR_QUEUE_LENGTH];
    struct error error;
    collection->ocr_failed = !ocr_read(queue, &reader, captions, &error);
    if (collection->ocr_failed) {
        collection->loader->on_diagnostic(collection->loader->context,
                                          &(struct diagnostic){.severity = SEVERITY_NOTE,
                                                               .rule = "no-captions",
                                                               .message = error.message});
    }
    for (size_t i = 0; i < queue->count && !collection->ocr_failed; i++) {
        collection->boards[queue->strips[i].board].sides[queue->strips[i].side] = captions[i];
    }
    ocr_clear(queue);
}

void collection_recognize_captions(struct board_collection *collection,
                                   const struct scanned_page *page, size_t first) {
    size_t index = first;
    for (size_t grid = 0; grid < page->grids.count && index < collection->count; grid++) {
        if (doubts_why_not_a_board(page, grid)) {
            continue;
        }
        const struct found_board *board = &collection->boards[index];
        const bool wanted = collection->reads_captions && !board->anchored_id &&
                            !board->sides[CAPTION_ABOVE].has_text &&
                            !board->sides[CAPTION_BELOW].has_text;
        for (enum caption_side side = CAPTION_ABOVE; wanted && side < CAPTION_SIDES; side++) {
            if (collection->ocr.count == OCR_QUEUE_LENGTH) {
                collection_finish_captions(collection);
            }
            if (!collection->ocr_failed &&
                !ocr_add(&collection->ocr, &page->pyramid, &page->grids, grid, index, side)) {
                loader_no_memory(collection->loader);
                return;
            }
        }
        index++;
    }
}

void collection_free(struct board_collection *collection) {
    for (size_t i = 0; i < collection->count; i++) {
        buffer_free(&collection->boards[i].png);
    }
    free(collection->boards);
    free(collection->readings);
    ocr_clear(&collection->ocr);
    arena_free(&collection->arena);
}
