// Opens a picture, and settles which way up it is.
#include "converter/scan/page.h"

#include "converter/scan/find/hidden_boards.h"

#include <stdlib.h>

// Enough to tell which way is up, without reading a whole page four times.
enum { GRIDS_TO_JUDGE = 2 };

bool page_open(struct page *page, struct line_reader *source, struct error *error) {
    *page = (struct page){0};
    if (!image_read(source, &page->pyramid.levels[0], error)) {
        return false;
    }
    return (pyramid_build(&page->pyramid) && grids_find(&page->pyramid, &page->grids)) ||
           error_no_memory(error);
}

void page_close(struct page *page) {
    pyramid_free(&page->pyramid);
    grids_free(&page->grids);
    free(page->readings);
}

// Reads some of the grids, and returns the share of their figures that are legible; 1 of none.
static float read_grids(struct page *page, const struct reader *reader, size_t from, size_t to) {
    int figures = 0;
    int known = 0;
    for (size_t i = from; i < to && i < page->grids.count; i++) {
        page->readings[i] = (struct reading){0};
        if (grid_fits_board(&page->grids.items[i])) {
            reading_make(&page->readings[i], reader, &page->pyramid, &page->grids.items[i]);
            const struct reading_census census = reading_count(&page->readings[i]);
            figures += census.figures;
            known += census.known;
        } else if (!page->grids.items[i].faint) {
            figures++; // A board of 12 by 10 does not fit on its side.
        }
    }
    return figures > 0 ? (float)known / (float)figures : 1;
}

static void turn(struct page *page) {
    for (size_t i = 0; i < page->grids.count; i++) {
        page->grids.items[i] = grid_turned(&page->grids.items[i]);
    }
    page->turns = (page->turns + 1) % 4;
    grids_sort(&page->grids);
}

bool page_read(struct page *page, const struct reader *reader, struct error *error) {
    if (!hidden_boards_find(&page->pyramid, &page->grids)) {
        return error_no_memory(error);
    }
    page->readings = calloc(page->grids.count + 1, sizeof *page->readings);
    if (!page->readings) {
        return error_no_memory(error);
    }
    grids_sort(&page->grids);
    const float upright = read_grids(page, reader, 0, GRIDS_TO_JUDGE);
    if (upright >= 0.6F) {
        read_grids(page, reader, GRIDS_TO_JUDGE, SIZE_MAX);
        return true;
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
    return true;
}
