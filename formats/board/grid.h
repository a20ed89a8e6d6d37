// Makes a board from a diagram's rows of cells.
#pragma once

#include "formats/board/diagram_line.h"

// What the text around a diagram says about its board.
struct grid_context {
    struct piece_letters alphabet;
    struct diagram_line size;  // A size line. Its width is 0 if there is none.
    struct diagram_line files; // File labels, likewise.
    bool files_above;
    // In a spreadsheet with spare columns, a bit for each at which a board may start. Reading a
    // board clears those that do not suit it.
    uint32_t margins;
    int underline;  // The length of the text just above, which dashes may underline; or 0.
    bool captioned; // Set by reading, if the first line proved to be a caption.
};

// Takes the labels, the frame and the margins off rows that have nothing but squares, and reads
// what is left into the position's board and targets.
bool grid_read(const struct row *rows, int count, struct grid_context *context,
               struct position *position, struct error *error);
