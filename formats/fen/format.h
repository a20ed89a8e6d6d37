// Extended FEN: one puzzle a line, as EPD.
#pragma once

#include "formats/format.h"

// Reads one line into a puzzle's position, id and fields, and gives the name in its Variant
// opcode, or NULL. The puzzle must start zeroed but for `place`. The line is changed, and holds
// most of the strings; the arena has the rest.
//
// Reading stops at the end, or before a bare word `moves`. Returns where, or NULL with an error.
char *fen_read_line(char *line, struct arena *arena, struct puzzle *puzzle, const char **variant,
                    struct error *error);

// Appends a puzzle's line, without a newline. `id` may be NULL.
void fen_write_line(const struct puzzle *puzzle, struct buffer *out);
