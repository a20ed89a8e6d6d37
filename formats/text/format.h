// The reader and the writer of plain text.
#pragma once

#include "formats/format.h"

// Reads the input.
void text_read(struct loader *loader);

// Writes one puzzle: its caption, its board and a line for each key.
bool text_write_puzzle(struct writing *writing, const struct puzzle *puzzle);

// Writes what the file says of itself, before the first puzzle.
bool text_write_head(struct writing *writing, const struct preface *preface);
