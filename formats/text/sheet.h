// Finds the boards in a spreadsheet with a cell a square, where a blank row is either an empty rank
// or a gap between boards.
#pragma once

#include "formats/text/find_block.h"

struct sheet_rows {
    const struct block *block;
    size_t count;    // Of its rows.
    size_t height;   // Of each board.
    bool open;       // More rows follow, so only the earlier boards are found.
    uint32_t *leads; // As in struct sheet_layout, or NULL if these rows have no caption.
    bool flush;      // The first row is known to be a rank, if that suits.
    size_t gap;      // Between the boards found before these rows, if it was regular; else 0.
};

// Puts the first row of each board into `starts`, which has room for all the rows, and returns
// how many. If it stops at rows that can be read in no way or in several, `error` gets a message.
size_t sheet_find_boards(struct sheet_rows *sheet, size_t *starts, struct error *error);
