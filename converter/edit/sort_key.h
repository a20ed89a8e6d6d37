// The order that --sort names, as bytes that sort as the puzzles should.
#pragma once

#include "converter/cli/arguments.h"
#include "puzzles/puzzle.h"

// The keys to sort by, the most significant first. With none, there is no sorting.
struct sort_order {
    struct sort_key *keys;
    size_t count;
};

// Reads the option into the arena. If it returns false, it has said why.
bool sort_order_read(struct sort_order *order, const struct arguments *arguments,
                     struct arena *arena);

// Appends the puzzle's bytes, to be compared as memcmp does. No puzzle's are the start of
// another's.
void sort_order_write(struct sort_order *order, const struct puzzle *puzzle, struct buffer *out);

// Prints an error for each key that no puzzle had. False if there was one.
bool sort_order_all_met(const struct sort_order *order);
