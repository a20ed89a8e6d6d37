// Makes a board from the rows of one diagram.
#pragma once

#include "formats/board/row.h"

// What the text around a diagram says about its board.
struct grid_context {
    struct piece_letters alphabet;
    const struct row *size;  // A size line, or NULL.
    const struct row *files; // File labels, or NULL.
    // In a spreadsheet with spare columns, a bit for each at which a board may start. Reading a
    // board clears those that do not suit it.
    uint32_t margins;
    uint32_t underline; // The length of the text just above, which dashes may underline; or 0.
};

// The ranks that a board with these rows should have, or 0 if any number will do.
int grid_height(const struct row *rows, size_t count, const struct grid_context *context);

// Changes to ROW_BORDER those lines of hyphens, underscores or stars that are not ranks.
void grid_find_borders(struct row *rows, size_t count, const struct grid_context *context);

// Reads one or more rows, all of type ROW_RANK, into the position's board and targets.
bool grid_read(const struct row *rows, size_t count, struct grid_context *context,
               struct position *position, struct error *error);

// Reads a board whose ranks were all typed on one line. `row` is what row_read made of that line.
bool grid_unfold(const struct row *row, const struct plain *plain, struct span line,
                 struct grid_context *context, struct position *position, struct error *error);
