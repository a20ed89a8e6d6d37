// Finds the lines of a text that make up one diagram, or one run of a spreadsheet's boards. It
// only looks at them.
#pragma once

#include "formats/board/diagram.h"
#include "formats/text/classify_line.h"

// The lines of a text from `from` up to `to`, and what their ranks are like.
struct block {
    const struct text_line *lines;
    size_t first; // It is sought among the lines from `first` up to `end`, all of ROLE_BLOCK.
    size_t end;

    size_t from;
    size_t to;
    size_t step;   // 2 if a blank line follows each, as it may in text from a PDF or a web page.
    size_t labels; // The line of file labels under it and its borders, or 0.
    int ranks;     // 0 if it only has the shape of a board, and none of its lines is surely a rank.
    bool spaced_frame; // It is double-spaced, and has a border above and below.
    bool spaced_top;   // The blank line above it is only spacing, under that border or file labels.
    struct diagram_model model;
};

// Fills in the second part of the struct, with the first block. If there is none, it is empty and
// at the end.
void block_find(struct block *block);

// Whether the block is a spreadsheet's whose blank rows may be ranks.
bool block_has_blank_rows(const struct block *block);
