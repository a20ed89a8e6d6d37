// What `play` is asked to play, as settings for the engine. Puzzles that the engine cannot open
// itself are first copied to a pack in the state folder.
#pragma once

#include "converter/cli/arguments.h"

// Checks the input, and appends the engine's settings as lines of NAME=VALUE. Prints what is wrong,
// unless it returns EXIT_FINE.
enum exit_status selection_settings(const struct arguments *arguments, struct buffer *settings);

struct selected_page {
    struct buffer path;
    uint64_t number; // Of the puzzle to start on, from 1; or 0 for the first unsolved one.
};

// As selection_settings, but writes the puzzles as a web page in the state folder.
enum exit_status selection_page(const struct arguments *arguments, struct selected_page *page);

// Reads a date written as 2031-12-25, as days since the start of 1970.
bool selection_read_day(const char *date, int64_t *day);
