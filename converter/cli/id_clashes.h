// Notices puzzles that are written under an id that is already taken.
#pragma once

#include "converter/cli/arguments.h"
#include "puzzles/base/hash.h"
#include "puzzles/puzzle.h"

struct id_clashes {
    struct hash_set ids;
    size_t most_ids;
    uint64_t count;
    struct buffer id; // This and the next two are of the first clash.
    const char *file;
    struct place place;
};

// Gets ready for the command line's inputs. So that memory stays bounded, the search ends after
// 65,536 ids of a single file, or after about a million if inputs are merged.
struct id_clashes id_clashes_start(const struct arguments *arguments);

// Notes a puzzle, whose `file` must outlast `clashes`. False without memory.
bool id_clashes_add(struct id_clashes *clashes, const struct puzzle *puzzle);

// Prints one warning if any ids clashed.
void id_clashes_warn(struct id_clashes *clashes);

// Frees the ids.
void id_clashes_free(struct id_clashes *clashes);
