// Collects diagram rows and splits them into boards. A run is the rows between two captions or
// blank lines. As a rule it is one board, but borders and a spreadsheet's blank rows can part
// several.
#pragma once

#include "formats/board/grid.h"

// Takes a board at `place`; or, if `position` is NULL, the error in it.
typedef void board_handler(void *context, struct place place, const struct position *position,
                           const struct error *error);

// Blank cells leave it open where a board starts. People lay all of a sheet's boards out alike, so
// a first reading learns from those that are clear. Each mask has a bit for each possible count.
struct sheet_layout {
    uint32_t margins; // Spare columns to the left.
    uint32_t leads;   // Blank rows under a caption.
    bool labels;      // Some row has a number beside other cells.
};

// The rows collected so far. The caller sets the fields above the gap, and zeroes the rest.
struct diagram_run {
    struct piece_letters alphabet;
    board_handler *on_board;
    void *context;
    struct sheet_layout layout;

    struct row *rows;
    size_t count;
    size_t capacity;
    struct row files; // These three count only if their type is not ROW_BLANK.
    struct row size;
    struct row above; // The text just before the run.
    uint32_t above_length;
    bool captioned;     // That text is a board's caption, and not the file's title.
    bool begun;         // There has been a board.
    bool double_spaced; // So far a blank line has followed each row.
    bool after_blank;
};

// Adds a row of any type but text. False if memory runs out.
bool run_add(struct diagram_run *run, const struct row *row);

// Whether a line of text is more likely a rank of this run with strange letters.
bool run_wants(const struct diagram_run *run, const struct row *text);

// Whether a spreadsheet's row is a puzzle's number, and not a rank with a label or a target.
bool run_is_number_caption(const struct diagram_run *run, const struct row *row);

// Whether the run has all the ranks of a board. `otherwise` answers if their number is open.
bool run_is_whole(const struct diagram_run *run, bool otherwise);

// Ends the run: reads its boards, and passes each to the handler.
void run_end(struct diagram_run *run);

// Ends the run at a line of text, which is then above the next.
void run_end_at(struct diagram_run *run, const struct row *text, uint32_t length, bool captioned);

// Whether the run has more than borders and blank rows.
bool run_has_squares(const struct diagram_run *run);

// Frees the rows, without reading them.
void run_free(struct diagram_run *run);
