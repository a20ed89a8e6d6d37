// The lines of a text that the reader can look at: about a thousand at a time, so that memory does
// not grow with the text.
#pragma once

#include "formats/loader.h"
#include "formats/text/comments.h"

enum { WINDOW_LINES = 1024 };

// A board is read only when the window has so many lines after it, and before it.
enum { WINDOW_LOOK_AHEAD = 96, WINDOW_LOOK_BACK = 32 };

struct source_line {
    char *text; // Owned. NULL stands for a comment that holds a board.
    struct place start;
    enum line_break starts;
};

// Start with `loader`, `last_line` and the alphabet's letters set, and all else zeroed.
struct line_window {
    struct loader *loader;
    uint32_t last_line; // Of the input, that is to be read.
    struct source_line sources[WINDOW_LINES];
    struct text_line lines[WINDOW_LINES]; // The same lines, as far as they are classified.
    size_t count;
    size_t bytes;
    size_t classified;
    struct piece_letters alphabet; // In which the latest lines were classified.
    const char *rest;              // What has not been taken of the input's latest line, or NULL.
    struct place rest_place;
    struct comment comment;
    size_t blanks; // How many of the latest lines are blank, or blank rows.
    bool skipping; // The caller sets it to pass over the lines up to the next blank one.
    bool ended;    // No more lines will come.
};

// Frees the lines from `from` up to `to`, and closes the gap.
void window_drop(struct line_window *window, size_t from, size_t to);

// Drops the first `count` lines, and fills the window from the input. No line is then classified.
void window_slide(struct line_window *window, size_t count);

// Classifies the lines from `from` on, up to the first that is not of ROLE_BLOCK, and returns where
// that is; or the window's count. It stops there since that line may name another variant.
size_t window_classify(struct line_window *window, size_t from, const struct variant *variant);
