// One scanned picture, with its boards found, turned upright and put in reading order.
#pragma once

#include "converter/scan/image/decode.h"
#include "converter/scan/recognize/read_board.h"

struct scanned_page {
    struct pyramid pyramid;
    struct board_grids grids;
    // One for each grid; zeroed where the grid is not of a board's size.
    struct board_reading *readings;
    int turns;            // The quarter turns that made the figures upright.
    size_t shown_through; // Grids that were dropped as lying on the back of the page.
};

// Takes the picture over, and finds its grids. Call page_close whatever it returns.
bool page_open(struct scanned_page *page, struct bitmap picture, struct error *error);

// Frees all that the page holds.
void page_close(struct scanned_page *page);

// Adds any partly hidden boards, turns the grids upright, puts them in reading order and reads
// them.
bool page_read(struct scanned_page *page, const struct square_reader *reader, struct error *error);
