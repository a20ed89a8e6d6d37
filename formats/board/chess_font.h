// Reads diagrams set in a chess font, such as Merida. Copied from a PDF, such a diagram is the
// ordinary characters to which the font gives its pieces and squares.
#pragma once

#include "formats/board/style.h"

// Whether a trimmed line is the top or the bottom of a frame in such a font.
bool chess_font_is_border(const struct plain *plain, struct span line);

// Reads a trimmed line into an empty row, if it is a rank in such a font. Else false.
bool chess_font_read_rank(struct row *row, const struct plain *plain, struct span line);

// A PDF reader may join a diagram's lines into one. If this is such a line, ends it after the first
// of them and returns true.
bool chess_font_split(struct plain *plain);
