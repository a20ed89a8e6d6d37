// Cuts the lines of a text into blocks, each of which is one diagram, and the captions between
// them. It looks a fixed number of lines ahead, so memory does not grow with the text.
#pragma once

#include "formats/board/diagram.h"

// Where the results go, in the order of the text.
struct block_handlers {
    // Takes a board at `place`; or, if `position` is NULL, the error in it.
    void (*board)(void *context, struct place place, const struct position *position,
                  const struct error *error);
    // Takes a line of text; or, for NULL, a gap.
    void (*caption)(void *context, const struct plain *plain);
    void *context;
};

// Blank cells leave it open where a board starts. People lay all of a sheet's boards out alike, so
// a first reading learns from those that are clear. Each mask has a bit for each possible count.
struct sheet_layout {
    uint32_t margins; // Spare columns to the left.
    uint32_t leads;   // Blank rows under a caption.
};

// The lines that are not yet settled. The caller sets the fields above the gap, and zeroes the
// rest.
struct block_reader {
    struct piece_letters alphabet;
    struct block_handlers handlers;
    struct sheet_layout layout;

    struct diagram_line *lines;
    size_t count;
    struct buffer texts;       // Of the lines, one after another.
    size_t blanks;             // How many of the last lines are blank.
    bool has_ranks;            // Some line is surely a rank.
    struct diagram_line files; // These two count only if their type is not LINE_BLANK.
    struct diagram_line size;
    int underline;  // The length of the last line, if it was text.
    bool captioned; // The last text is a board's caption, and not the file's title.
    bool begun;     // There has been a board.
    size_t gap;     // Between the boards of the sheet that is being read, if it is regular.
    bool refused;   // The last line's block is refused, though it has not ended.
    struct diagram_line stack; // The first of the latest lines that are alike and in no block.
    int stacked;               // How many they are.
};

// Adds a line, and copies its text. False if memory runs out.
bool blocks_add(struct block_reader *blocks, const struct diagram_line *line);

// Whether the last lines are ranks, so that a line of doubtful type is more likely another.
bool blocks_in_diagram(const struct block_reader *blocks);

// Whether the last lines are all the ranks of a board. `otherwise` answers if their number is open.
bool blocks_end_whole(const struct block_reader *blocks, bool otherwise);

// Settles all the lines so far: what follows is no part of their diagram.
void blocks_end(struct block_reader *blocks);

// Frees the lines, without reading them.
void blocks_free(struct block_reader *blocks);
