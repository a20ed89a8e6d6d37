// Memory that is handed out in pieces and given back all at once. A zeroed arena is ready.
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct arena {
    struct arena_block *blocks;
    bool failed; // An allocation has failed since the last reset.
};

// These return NULL when memory runs out. arena_alloc's memory is zeroed.
void *arena_alloc(struct arena *arena, size_t size);
char *arena_string(struct arena *arena, const char *bytes, size_t length);
char *arena_copy(struct arena *arena, const char *string);

// Makes room for one more item in an array that only this function has grown, and returns the
// array.
void *arena_extend(struct arena *arena, void *items, size_t count, size_t item_size);

// Ends the life of all that was handed out, and keeps one block for what comes next.
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);
