// Notices puzzles that are written under an id that is already taken.
#pragma once

#include "puzzles/base/hash.h"
#include "puzzles/puzzle.h"

// A zeroed one is ready.
struct id_clashes {
    struct hash_set ids;
    const char *first_file;
    uint64_t count;
    struct buffer id; // This and the next two are of the first clash.
    const char *file;
    struct place place;
};

// Notes a puzzle, whose `file` must outlast `clashes`. False without memory. So that memory stays
// bounded, the search ends after 65,536 ids of a first input, and after 1,048,576 in all.
bool id_clashes_add(struct id_clashes *clashes, const struct puzzle *puzzle);

// Prints one warning if any ids clashed.
void id_clashes_warn(struct id_clashes *clashes);

// Frees the ids.
void id_clashes_free(struct id_clashes *clashes);
