// Works out the solution, hints and level that a puzzle lacks.
#pragma once

#include "converter/cli/arguments.h"
#include "puzzles/kind.h"
#include "puzzles/puzzle.h"

// What --fill asks for, as bits.
enum fill_part {
    FILL_SOLUTION = 1 << 0,
    FILL_HINTS = 1 << 1,
    FILL_LEVEL = 1 << 2,
    FILL_LEVEL_NUMBER = 1 << 3,
};

// What was worked out for one puzzle.
struct filling {
    unsigned parts; // Those that it lacks.
    enum verdict verdict;
    bool out_of_memory;
    struct solution solution;
    struct grade grade;
};

// Reads --fill into bits of enum fill_part. If it returns false, it has said why.
bool fill_read(const struct arguments *arguments, struct arena *arena, unsigned *parts);

// Does the searches for those of `parts` that the puzzle lacks. It may run on any thread.
void fill_work_out(struct search *search, const struct puzzle *puzzle, unsigned parts,
                   struct filling *filling);

// Adds the results to a puzzle whose fields live in the arena. False without memory.
bool fill_add(const struct filling *filling, struct puzzle *puzzle, struct arena *arena);
