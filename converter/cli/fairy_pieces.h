// Says in words how a board's fairy pieces capture, since a legend gives only Betza notation.
#pragma once

#include "puzzles/position.h"

// Appends whole lines, or nothing if every piece on the board is orthodox.
void fairy_pieces_describe(const struct position *position, struct buffer *out);
