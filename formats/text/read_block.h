// Reads a block of a text as a board, or as a spreadsheet's several boards.
#pragma once

#include "formats/text/attach_captions.h"
#include "formats/text/find_block.h"

// Start with the captions' loader and the context's layout set, and all else zeroed.
struct block_reader {
    struct caption_state captions;
    struct grid_context context; // For the next board.
    bool captioned;     // The text above it is a board's caption, and not the file's title.
    bool after_diagram; // The last board was one, and only borders and comments have come since.
    bool commented;     // A comment that holds squares has come since the last board.
    size_t gap;         // As in struct sheet_rows.
    size_t taken;       // The first line that no puzzle has had.
};

// Notes what the lines above a block say of it: its size, its file labels and so on.
void block_read_surroundings(struct block_reader *reader, const struct block *block);

// Reads the block, with the text above it, and moves `taken` past them. A block that is `open` goes
// on in lines to come, so a spreadsheet's last boards are left for later.
void block_read(struct block_reader *reader, const struct block *block, bool open);

// Starts the puzzle whose board has the lines from `from` up to `to`, and moves `taken` past them.
// The caller gives the returned record its board, or its error.
struct record *block_start_puzzle(struct block_reader *reader, const struct block *block,
                                  size_t from, size_t to);
