// Cuts the lines of a text into blocks, each of which is one diagram, and the captions between
// them. It looks a fixed number of lines ahead, so memory does not grow with the text.
#pragma once

#include "formats/text/attach_captions.h"
#include "formats/text/find_block.h"

// The lines that are not yet settled, and what those before them have left.
struct block_reader {
    struct caption_state *captions; // Takes the boards and the text. NULL in a trial reading.
    struct line_window window;      // The caller may change its alphabet while it is empty.
    struct grid_context context;    // For the next board.
    struct buffer texts;            // Of the lines, one after another.
    size_t blanks;                  // How many of the last lines are blank.
    uint32_t leads;                 // As in struct sheet_rows...
    size_t gap;                     // ... and so is this.
    bool captioned;                 // The last text is a board's caption, and not the file's title.
    bool begun;                     // There has been a board.
    bool refused;                   // The last line's block is refused, though it has not ended.
    struct diagram_line stack;      // The first of the latest lines that are alike and in no block.
    int stacked;                    // How many they are.
};

// Starts on the input of the captions' loader, whose first lines it reads ahead.
void blocks_start(struct block_reader *blocks, struct caption_state *captions);

// Adds a line, and copies its text. False if memory runs out.
bool blocks_add(struct block_reader *blocks, const struct diagram_line *line);

// Whether the last lines are ranks, so that a line of doubtful type is more likely another.
bool blocks_in_diagram(const struct block_reader *blocks);

// Settles all the lines so far: what follows is no part of their diagram.
void blocks_end(struct block_reader *blocks);

// Frees the lines, without reading them.
void blocks_free(struct block_reader *blocks);
