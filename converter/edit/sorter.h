// Sorts any number of puzzles. They wait in a temporary file, and each takes 32 bytes of memory.
#pragma once

#include "formats/loader.h"
#include "formats/system/spool.h"

// A zeroed one is empty and ready.
struct sorter {
    struct spool spool;
    uint64_t size; // Of all that is spooled.
    struct buffer entries;
    struct buffer record; // The one being written or read.
    struct arena arena;
};

// Keeps a puzzle with its key, which must not be the start of a longer one. The puzzle's `file` and
// variant must outlast the sorter. Like the next, it has said why if it returns false.
bool sorter_add(struct sorter *sorter, const struct puzzle *puzzle, const struct buffer *key);

// Hands over the puzzles by rising key, until the handler has had enough. Those with equal keys
// keep their order.
bool sorter_deliver(struct sorter *sorter, puzzle_handler *on_puzzle, void *context);

// Frees the memory and removes the file.
void sorter_free(struct sorter *sorter);
