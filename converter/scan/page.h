// One picture, with its boards found, turned upright and put in reading order.
#pragma once

#include "converter/scan/image/decode.h"
#include "converter/scan/recognize/read_board.h"

struct page {
    struct pyramid pyramid;
    struct grids grids;
    struct reading *readings; // One for each grid; zeroed where the grid is not of a board's size.
    int turns;                // The quarter turns that made the figures upright.
};

// Decodes the picture and finds its grids. Call page_close whatever it returns.
bool page_open(struct page *page, struct line_reader *source, struct error *error);
void page_close(struct page *page);

// Adds the traces of other boards, turns the grids upright, puts them in reading order and reads
// them.
bool page_read(struct page *page, const struct reader *reader, struct error *error);
