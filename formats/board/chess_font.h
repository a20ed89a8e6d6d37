// Diagrams set in a chess font, whose text comes out of a PDF as ordinary characters.
#pragma once

#include "formats/board/row.h"

// Fills in a fresh row, if the line is a rank or a border in such a font.
bool font_read(struct row *row, const struct plain *plain, struct span line);

// Where the first line ends, if several lines of a framed diagram have run into one. Else line.to.
size_t font_line_end(const struct plain *plain, struct span line);
