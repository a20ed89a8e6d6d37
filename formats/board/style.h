// The table of styles in which people draw diagrams, and how each cuts a line into cells.
#pragma once

#include "formats/board/normalize.h"

// How a rank's cells are set out.
enum layout {
    LAYOUT_FONT,   // $*+q+%
    LAYOUT_BARRED, // | | |Q| |
    LAYOUT_SHEET,  // ,,Q,
    LAYOUT_SPACED, // . . Q .
    LAYOUT_TIGHT,  // ..Q.
};

enum cell_mark_type {
    MARK_BLANK,
    MARK_EMPTY,  // The value is the character.
    MARK_PIECE,  // The value is an English letter or CELL_WALL.
    MARK_NUMBER, // A target or a rank label.
    MARK_UNKNOWN,
    MARK_TYPE_COUNT,
};

// What is typed in one cell.
struct cell_mark {
    uint8_t type;
    int8_t value;
};

// Enough for a whole board that is folded onto one line.
enum { ROW_MAX_MARKS = SQUARE_COUNT + 1 };

// A line of a diagram, cut into cells.
struct row {
    size_t style;        // Its index in the table.
    struct span unknown; // The first cell that is no square.
    enum layout layout;
    struct place place;
    int count;
    int of_type[MARK_TYPE_COUNT]; // How many cells there are of each type.
    struct cell_mark marks[ROW_MAX_MARKS];
};

// What may stand between the squares of a spaced or a tight rank.
#define STYLE_GAPS " \t|,;\"'[]>"

// Words for an empty square.
#define STYLE_EMPTY_WORDS "empty none null nil"

// Styles of the table, a bit for each. An earlier style says more about a line than a later one.
typedef uint32_t style_set;

// Cuts a line in the style with this index. False if the line lacks the style's separators.
bool style_cut(size_t style, const struct plain *plain, struct piece_letters alphabet,
               struct row *row);

// The styles that cut a line into nothing but squares. `row` is the line in the first of them or,
// if there is none, in the style that comes nearest.
style_set style_try_all(const struct plain *plain, struct piece_letters alphabet, struct row *row);

// The index of the first style in a set that is not empty.
static inline size_t style_first(style_set styles) {
    return (size_t)__builtin_ctz(styles);
}

// Appends a cell to the row. `span` is where it was typed.
void row_add(struct row *row, struct cell_mark mark, struct span span);

// Whether a run of characters is a word, such as "Card" or "Inter.", and not squares with a slip.
bool style_is_word(const struct plain *plain, struct span span, struct piece_letters alphabet);
