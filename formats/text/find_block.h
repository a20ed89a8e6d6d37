// Finds the lines of a text that make up one diagram, or one run of a spreadsheet's boards. It
// only looks at them.
#pragma once

#include "formats/board/diagram.h"

// Lines of a text, in order, and the letters in which they were classified.
struct line_window {
    struct diagram_line *lines;
    size_t count;
    struct piece_letters alphabet;
};

// The lines from `from` up to `to`, and what their ranks are like.
struct block {
    size_t from;
    size_t to;
    size_t step; // 2 if a blank line follows each, as it may in text from a PDF or a web page.
    int ranks;
    struct diagram_model model;
};

// A line's type among its neighbours; LINE_BLANK past the end. One line of squares may spell a word
// by chance, but beside another like it, it is a rank.
enum line_type window_type(const struct line_window *window, size_t at);

// The block around the first sure rank from `first` on. It is empty, and at the end, if none is.
struct block block_find(const struct line_window *window, size_t first);

// Whether the block is a spreadsheet's whose blank rows may be ranks.
bool block_has_blank_rows(const struct block *block);

// The line of file labels under a block and its borders, or 0 if there is none.
size_t block_find_labels(const struct line_window *window, const struct block *block);
