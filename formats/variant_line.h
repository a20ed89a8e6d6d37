// A variant's definition as one line that needs no YAML reader, for the engine's `define` command:
//     camel-hunt extends=solitaire; board=6x5; pieces.C.name=camel; pieces.C.moves=C;
#pragma once

#include "puzzles/base/buffer.h"
#include "puzzles/variant_set.h"

// Appends the variant's line, without a line end. Its note is left out.
void variant_line_write(const struct variant *variant, struct buffer *out);

// Adds the variant that a line defines to the set, as a file of variants would.
bool variant_line_define(struct variant_set *set, const char *line, struct error *error);
