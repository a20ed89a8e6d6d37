// The names of the places in a printed PDF where its puzzles stand. Like a URL's query, each spells
// out what the caption shows in part: "number=3&id=corner&variant=chedoku&title=A%20shy%20king".
#pragma once

#include "puzzles/puzzle.h"

// Appends the name for a puzzle that is printed under this number.
void anchor_write(const struct puzzle *puzzle, int64_t number, struct buffer *out);

// The value of a key in a name, which ends at a quote or a line's end. It lives in the arena. NULL
// if the name lacks the key.
const char *anchor_value(const char *name, const char *key, struct arena *arena);
