// Knows files that are not puzzles at all, so that each gets one true message.
#pragma once

#include "formats/system/line_reader.h"

// What to do with a well-known kind of file that no reader takes, or NULL. It rewinds the reader.
const char *foreign_remedy(struct line_reader *reader);

// Whether JSON or CSV has any trace of a puzzle, sound or not: a board's key, a FEN board, or a row
// of squares. It rewinds the reader.
bool foreign_has_puzzle_trace(struct line_reader *reader);
