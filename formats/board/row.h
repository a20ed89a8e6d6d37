// Reads one line of a diagram: whether it is a rank, a border, labels or text, and what its cells
// hold.
#pragma once

#include "formats/board/normalize.h"

enum row_type {
    ROW_BLANK,
    ROW_TEXT,
    ROW_BORDER,
    ROW_FILES, // The labels a, b, c...
    ROW_SIZE,  // "4 4" or "4x4", in the first two cells.
    ROW_RANK,  // Squares, perhaps with a rank label, margins or a fault.
};

// How a row's cells are separated.
enum row_style {
    STYLE_TIGHT,  // ..Q.
    STYLE_SPACED, // . . Q .
    STYLE_BARRED, // | | |Q| |
    STYLE_SHEET,  // ,,Q,
    STYLE_FONT,   // $*+q+%
};

enum cell_mark_type {
    MARK_BLANK,
    MARK_EMPTY,   // The value is the character.
    MARK_PIECE,   // The value is an English letter or CELL_WALL.
    MARK_NUMBER,  // A target or a rank label.
    MARK_UNKNOWN, // The value is the character, or 0 for a word.
};

// What is typed in one cell.
struct cell_mark {
    uint8_t type;
    int8_t value;
};

// Enough for a whole board that is folded onto one line.
enum { ROW_MAX_MARKS = SQUARE_COUNT + 1 };

// A line of a diagram, split into cells.
struct row {
    enum row_type type;
    enum row_style style;
    struct place place;
    struct place unknown_place;
    int count;
    bool backwards; // File labels that end with a.
    struct cell_mark marks[ROW_MAX_MARKS];
    char unknown[24]; // The first thing that is no square, or "".
};

// Splits a span of a line into cells, and decides what type of row it is.
void row_read(struct row *row, const struct plain *plain, struct span span,
              struct piece_letters alphabet);

// Appends a cell to the row. `span` is where it was typed, for the message if it is unknown.
void row_add(struct row *row, struct cell_mark mark, const struct plain *plain, struct span span);

// How many of the row's cells are of this type.
int row_count(const struct row *row, enum cell_mark_type type);

// Whether nothing is typed in any cell.
static inline bool row_is_blank(const struct row *row) {
    return row_count(row, MARK_BLANK) == row->count;
}
