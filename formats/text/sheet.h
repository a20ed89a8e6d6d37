// Finds the boards in a spreadsheet with a cell a square, where a blank row is either an empty rank
// or a gap between boards.
#pragma once

#include "formats/board/diagram_line.h"

// The most rows that are weighed at once.
enum { SHEET_MAX_ROWS = 1024 };

// Blank rows in a run beyond this many make no difference.
enum { SHEET_MAX_BLANKS = 48 };

struct sheet_rows {
    const struct diagram_line *rows;
    size_t count;
    size_t step;   // From one row to the next in `rows`.
    size_t height; // Of each board.
    bool open;     // More rows follow, so only the earlier boards are found.
    // A bit for each number of blank rows that the sheet's captions may have under them. Finding
    // clears those that do not suit. NULL if these rows have no caption.
    uint32_t *leads;
    bool flush; // The first row is known to be a rank, if that suits.
    size_t gap; // Between the boards found before these rows, if it was regular; else 0.
};

// Puts the first row of each board into `starts`, which has room for SHEET_MAX_ROWS, and returns
// how many. If it stops at rows that can be read in no way or in several, `error` gets a message.
size_t sheet_find_boards(struct sheet_rows *sheet, size_t *starts, struct error *error);
