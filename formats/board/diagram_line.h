// What one line can be in a diagram, as far as the line alone tells. What it leaves open is settled
// by the lines around it.
#pragma once

#include "formats/board/style.h"

enum line_type {
    LINE_BLANK,
    LINE_BORDER,
    LINE_FILES,     // The labels a, b, c...
    LINE_SIZE,      // "4 4" or "4x4".
    LINE_RANK,      // Squares, perhaps with a label or a fault. Never a caption.
    LINE_WORDS,     // A caption, unless the diagram beside it has it as a rank: "Book", "7,,,".
    LINE_DASHES,    // A border or a rank: "----", "* * *", "|   |   |".
    LINE_BLANK_ROW, // A spreadsheet's gap or rank: ",,,".
};

// The ways in which a line shows empty squares, as bits.
enum { SIGN_DASH = 1, SIGN_UNDERSCORE = 2, SIGN_BLANK = 4, SIGN_OTHER = 8 };

struct diagram_line {
    const char *text; // Borrowed. It starts at `start`.
    size_t size;      // In bytes; `text` may go on.
    struct place start;
    struct piece_letters alphabet; // In which it was classified.
    struct place place;            // Of its first cell.
    enum line_type type;
    style_set styles; // Those that read it as a rank.
    size_t style;     // The first or the nearest of them. What follows is as it has the line.
    enum layout layout;
    int width; // Its cells; or the files that it labels or gives as the size.
    unsigned signs;
    bool numbers;
    bool is_word;   // It is one run of letters.
    bool is_spelt;  // It has only squares, but they could be a word.
    bool backwards; // Its labels end with a.
    int column;     // The first of a spreadsheet's cells with a file label, or -1.
    int length;     // In characters, less the spaces at either end.
    int ranks;      // Of a size.
};

// Classifies a normalised line, which borrows the source of `plain`.
struct diagram_line diagram_line_read(const struct plain *plain, struct piece_letters alphabet);

// Normalises the line again.
void diagram_line_normalize(const struct diagram_line *line, struct plain *plain);

// The same, and cuts it as style_cut does.
bool diagram_line_cut(const struct diagram_line *line, size_t style, struct plain *plain,
                      struct row *row);

// Whether the line is blank, or a spreadsheet's blank row.
static inline bool diagram_line_is_gap(const struct diagram_line *line) {
    return line->type == LINE_BLANK || line->type == LINE_BLANK_ROW;
}
