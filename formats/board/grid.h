// Makes a board from a diagram's rows of cells.
#pragma once

#include "formats/board/diagram_line.h"

// What a spreadsheet's boards so far have in common. Start with all bits set.
struct sheet_layout {
    uint32_t margins; // A bit for each column at which a board may start, if there are spare ones.
    uint32_t leads;   // A bit for each number of blank rows that a caption may have under it.
};

// Narrows one of these to the choices that suit a board. Returns those, or if there are several,
// those of them that have suited all boards.
static inline uint32_t sheet_layout_narrow(uint32_t *choices, uint32_t suiting) {
    *choices &= suiting;
    return bits_count(suiting) > 1 ? *choices : suiting;
}

// What the text around a diagram says about its board.
struct grid_context {
    struct diagram_line size;  // A size line. Its width is 0 if there is none.
    struct diagram_line files; // File labels, likewise.
    bool files_above;
    struct sheet_layout *layout; // Reading a board narrows it.
    int underline;  // The length of the text just above, which dashes may underline; or 0.
    bool captioned; // Set by reading, if the first line proved to be a caption.
};

// Takes the labels, the frame and the margins off rows that have nothing but squares, and reads
// what is left into the position's board and targets.
bool grid_read(const struct row *rows, int count, struct grid_context *context,
               struct position *position, struct error *error);
