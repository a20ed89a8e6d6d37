// Gathers the corrections of a run, and then makes them in their files or shows them as a diff.
#pragma once

#include "converter/check/fix/correction.h"
#include "converter/cli/inputs.h"

// Fill in the first two; zero the rest.
struct fixes {
    bool only_diff;
    bool tells_on_stdout; // What is done is told there, rather than on standard error.
    struct planned_fix *items;
    size_t count;
    size_t made;
    struct arena arena;
};

// Notes a puzzle's correction, or why it has none. The puzzle's `file` and variant must last until
// fixes_make. False without memory.
bool fixes_add(struct fixes *fixes, const struct puzzle *puzzle,
               const struct correction *correction);

// Changes each file whole or not at all, and tells what was done and what was not. `inputs` are
// those that the puzzles came from. False if a file could not be read or written.
bool fixes_make(struct fixes *fixes, const struct arguments *arguments, struct inputs *inputs);

// Frees the corrections.
void fixes_free(struct fixes *fixes);
