// The puzzles that --ids and --level pick.
#pragma once

#include "converter/cli/arguments.h"
#include "puzzles/puzzle.h"

// The items of one option's list. An empty list picks every puzzle.
struct pick_list {
    struct pick_item *items;
    size_t count;
};

struct picks {
    struct pick_list ids;
    struct pick_list levels;
    bool met_level; // Some puzzle with a wanted id has a level.
};

// Reads the options into the arena. If it returns false, it has said why.
bool picks_read(struct picks *picks, const struct arguments *arguments, struct arena *arena);

// Whether the puzzle is picked. It notes the items that match.
bool picks_take(struct picks *picks, const struct puzzle *puzzle);

// Prints an error for each item that matched no puzzle. False if there was one.
bool picks_all_matched(const struct picks *picks);
