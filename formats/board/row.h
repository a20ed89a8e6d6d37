// One line of a diagram: what sort of line it is, and its cells.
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

enum row_style {
    STYLE_TIGHT,  // ..Q.
    STYLE_SPACED, // . . Q .
    STYLE_BARRED, // | | |Q| |
    STYLE_SHEET,  // ,,Q,
    STYLE_FONT,   // $*+q+%
};

enum mark_type {
    MARK_BLANK,
    MARK_EMPTY,   // The value is the character.
    MARK_PIECE,   // The value is an English letter or CELL_WALL.
    MARK_NUMBER,  // A target or a rank label.
    MARK_UNKNOWN, // The value is the character, or 0 for a word.
};

struct mark {
    uint8_t type;
    int8_t value;
};

// Enough for a whole board that is folded onto one line.
enum { ROW_MAX_MARKS = SQUARE_COUNT + 1 };

struct row {
    enum row_type type;
    enum row_style style;
    struct place place;
    struct place unknown_place;
    int count;
    bool backwards; // File labels that end with a.
    struct mark marks[ROW_MAX_MARKS];
    char unknown[24]; // The first thing that is no square, or "".
};

void row_read(struct row *row, const struct plain *plain, struct span span,
              struct piece_letters dialect);

// Adds a cell. `span` is where it was typed.
void row_add(struct row *row, struct mark mark, const struct plain *plain, struct span span);

int row_count(const struct row *row, enum mark_type type);

static inline bool row_is_blank(const struct row *row) {
    return row_count(row, MARK_BLANK) == row->count;
}
