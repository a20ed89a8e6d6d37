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

// The lines between two headings. A heading that is not there has the number 0.
struct answers_section {
    uint32_t heading;
    uint32_t next_heading;
};

// What a pass has left out.
struct passed_over {
    size_t lines;  // Of prose.
    size_t labels; // With no moves after them.
};

// Adds the entries, unsorted, of a section. A solution with fewer than two squares is added too,
// for the caller to judge.
struct passed_over answers_read_entries(struct answers *answers, struct line_reader *lines,
                                        enum label_style style, struct answers_section section);
