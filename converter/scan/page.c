// Opens a picture, works out which way up it is, and reads its boards.
#include "converter/scan/page.h"

#include "converter/scan/find/hidden_boards.h"
#include "converter/scan/find/show_through.h"

#include <stdlib.h>

// Enough to tell which way is up, without reading a whole page four times.
enum { GRIDS_TO_JUDGE = 2 };

bool page_open(struct scanned_page *page, struct bitmap picture, struct error *error) {
    *page = (struct scanned_page){.pyramid.levels[0] = picture};
    return (pyramid_build(&page->pyramid) && boards_find(&page->pyramid, &page->grids)) ||
           error_no_memory(error);
}

void page_close(struct scanned_page *page) {
    pyramid_free(&page->pyramid);
    free(page->grids.items);
    free(page->readings);
}

// Reads some of the grids, and returns the share of their figures that are legible; 1 of none.
static float read_grids(struct scanned_page *page, const struct square_reader *reader, size_t from,
                        size_t to) {
    int figures = 0;
    int known = 0;
    for (size_t i = from; i < to && i < page->grids.count; i++) {
        page->readings[i] = (struct board_reading){0};
        if (boards_can_read(&page->grids.items[i])) {
            reading_from_grid(&page->readings[i], reader, &page->pyramid, &page->grids.items[i]);
            const struct figure_counts counts = reading_count_figures(&page->readings[i]);
            figures += counts.figures;
            known += counts.known;
        } else if (!page->grids.items[i].faint) {
            figures++; // A board of 12 by 10 does not fit on its side.
        }
    }
    return figures > 0 ? (float)known / (float)figures : 1;
}

static void turn(struct scanned_page *page) {
    for (size_t i = 0; i < page->grids.count; i++) {
        page->grids.items[i] = boards_turned(&page->grids.items[i]);
    }
    page->turns = (page->turns + 1) % 4;
    boards_sort(&page->grids);
}

// Before they are read, so that mirrored figures have no say in which way is up.
static void drop_inkless(struct scanned_page *page) {
    size_t kept = 0;
    for (size_t i = 0; i < page->grids.count; i++) {
        if (show_through_lacks_ink(&page->pyramid, &page->grids.items[i])) {
            page->shown_through++;
        } else {
            page->grids.items[kept++] = page->grids.items[i];
        }
    }
    page->grids.count = kept;
}

// A grid with the front's text across it has ink, but few figures that can be read.
static void drop_overprinted(struct scanned_page *page) {
    size_t kept = 0;
    for (size_t i = 0; i < page->grids.count; i++) {
        const struct figure_counts counts = reading_count_figures(&page->readings[i]);
        if (!page->grids.items[i].faint && 2 * counts.known <= counts.figures &&
            show_through_lacks_edges(&page->pyramid, &page->grids.items[i])) {
            page->shown_through++;
        } else {
            page->readings[kept] = page->readings[i];
            page->grids.items[kept++] = page->grids.items[i];
        }
    }
    page->grids.count = kept;
}

static void read_upright(struct scanned_page *page, const struct square_reader *reader) {
    boards_sort(&page->grids);
    const float upright = read_grids(page, reader, 0, GRIDS_TO_JUDGE);
    if (upright >= 0.6F) {
        read_grids(page, reader, GRIDS_TO_JUDGE, SIZE_MAX);
        return;
    }
    float best = greater(upright + 0.3F, 0.6F);
    int best_turns = 0;
    for (turn(page); page->turns != 0; turn(page)) {
        const float share = read_grids(page, reader, 0, GRIDS_TO_JUDGE);
        best_turns = share > best ? page->turns : best_turns;
        best = greater(best, share);
    }
    while (page->turns != best_turns) {
        turn(page);
    }
    read_grids(page, reader, 0, SIZE_MAX);
}

bool page_read(struct scanned_page *page, const struct square_reader *reader, struct error *error) {
    if (!hidden_boards_find(&page->pyramid, &page->grids)) {
        return error_no_memory(error);
    }
    drop_inkless(page);
    page->readings = calloc(page->grids.count + 1, sizeof *page->readings);
    if (!page->readings) {
        return error_no_memory(error);
    }
    read_upright(page, reader);
    drop_overprinted(page);
    return true;
}
