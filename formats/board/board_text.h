// Reads a board from text in any form that people write (a diagram, a FEN board or a piece list),
// and writes it as a diagram.
#pragma once

#include "formats/letters.h"
#include "puzzles/position.h"

// Reads one board, and the targets drawn on it, from text of one or more lines that starts at
// `place`, with later lines indented as far. The position's variant, which may be NULL, gives the
// letters that are pieces and the size for a piece list.
bool board_text_read(const char *text, struct place place, const struct letters *letters,
                     struct position *position, struct error *error);

// The length of the FEN board of two ranks or more that `text` starts with, or 0. It goes by the
// characters alone, so the board may yet prove invalid.
size_t board_text_fen_length(const char *text);

// Steps over what may follow a FEN board: empty holdings, the side to move, dashes and counters.
const char *board_text_skip_fen_fields(const char *at);

// Whether board_text_write can show the whole position: no piece stands on a target, and so on.
bool board_text_can_show(const struct position *position);

// Appends a diagram, one line for each rank, each after `indent`. Targets are drawn only if
// `targets` is set.
void board_text_write(const struct position *position, bool targets, const char *indent,
                      struct buffer *out);
