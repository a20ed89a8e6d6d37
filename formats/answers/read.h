// Private to this folder: one pass over a booklet's text.
#pragma once

#include "formats/answers/answers.h"

// What opens an entry. A bare number may also be that of a move or a page, so it counts only in a
// booklet that has no plainer labels.
enum label_style {
    LABELS_PLAIN,   // "12:" or "Beginner 12".
    LABELS_NOUN,    // Also "Puzzle 12".
    LABELS_NUMBERS, // Also "12." or "12" at the start of a line.
    LABEL_STYLES,
};

// What a pass has left out.
struct passed_over {
    size_t lines;  // Of prose.
    size_t labels; // With no moves after them.
};

// Adds the entries, unsorted, of the lines after `first_line`. A solution with fewer than two
// squares is added too, for the caller to judge.
struct passed_over answers_read_entries(struct answers *answers, struct line_reader *lines,
                                        enum label_style style, uint32_t first_line);
