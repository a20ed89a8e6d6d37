// Makes a board of the lines of one diagram.
#pragma once

#include "formats/board/row.h"

// What is known of a board before its ranks are read.
struct frame {
    struct piece_letters dialect;
    const struct row *size;  // A size line, or NULL.
    const struct row *files; // File labels, or NULL.
    // In a spreadsheet with spare columns, a bit for each at which a board may start. Reading a
    // board clears those that do not suit it.
    uint32_t margins;
    uint32_t underline; // The length of a line of text just above, or 0.
};

// The ranks that a board with these rows should have, or 0 if any number will do.
int grid_height(const struct row *rows, size_t count, const struct frame *frame);

// Changes to ROW_BORDER those lines of hyphens, underscores or stars that are not ranks.
void grid_find_borders(struct row *rows, size_t count, const struct frame *frame);

// Reads rows that are all of type ROW_RANK. There is at least one.
bool grid_read(const struct row *rows, size_t count, struct frame *frame, struct position *position,
               struct error *error);

// Reads a board whose ranks have run into one line. The row is that line's.
bool grid_unfold(const struct row *row, const struct plain *plain, struct span line,
                 struct frame *frame, struct position *position, struct error *error);
