// What a `rexsolus generate` command line asks for.
#pragma once

#include "converter/cli/arguments.h"
#include "puzzles/kind.h"
#include "puzzles/variant_set.h"

struct request {
    struct recipe recipe;
    struct search_limits limits;
    double first_seconds; // The time for the first puzzle.
    uint64_t count;
    uint64_t seed;
    bool rising;        // The count is spread evenly over the levels, easiest first.
    bool named_levels;  // Puzzles carry their level's name and not its number.
    bool may_turn_fast; // If the recipe gives no first puzzle, it is tried with `fast`.
};

// Fills in the request from the options. Prints what is wrong, unless it returns EXIT_FINE.
enum exit_status request_read(const struct arguments *arguments, const struct variant_set *variants,
                              struct request *request);

// Appends the command that makes the same puzzles again.
void request_write(const struct request *request, const struct arguments *arguments,
                   struct buffer *out);
