// Shares out the text between two boards: to the puzzle above, to the one below, or to the file as
// a heading. It hands the finished puzzles to the loader.
#pragma once

#include "formats/record.h"
#include "formats/text/classify_line.h"

// Start with `loader` set and all else zeroed. Free the record and the level at the end.
struct caption_state {
    struct loader *loader;
    struct record record; // The last puzzle, until the text under it is known.
    bool begun;           // There has been a board.
    bool ended;           // There will be no more. The caller sets it.
    unsigned keys_above;  // A bit for each key that has stood right above a caption.
    // What headings have said of all the boards that follow them.
    struct buffer level;
    const struct variant *variant;
};

// Takes the `count` lines since the last board, and finishes that board's puzzle. If `board` is not
// NULL, it is the first line of the next, and `record` becomes that puzzle. The caller then gives
// it its board or its error.
void captions_attach(struct caption_state *captions, const struct text_line *lines, size_t count,
                     const struct text_line *board);

// Gives the last puzzle the captions on either side of a line of its board.
void captions_add_beside(struct caption_state *captions, const struct text_line *line);
