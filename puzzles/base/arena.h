// Memory that is handed out in pieces and given back all at once. A zeroed arena is ready.
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct arena {
    struct arena_block *blocks;
    bool failed; // An allocation has failed since the last reset.
};

// Returns `size` zeroed bytes. Like the next three, it returns NULL when memory runs out.
void *arena_alloc(struct arena *arena, size_t size);

// Copies `length` bytes and ends them with a zero, to make a string.
char *arena_string(struct arena *arena, const char *bytes, size_t length);

// Copies a string.
char *arena_copy(struct arena *arena, const char *string);

// Makes room for one more item in an array that only this function has grown, and returns the
// array.
void *arena_extend(struct arena *arena, void *items, size_t count, size_t item_size);

// Invalidates all that was handed out, and keeps one block of memory for reuse.
void arena_reset(struct arena *arena);

// Frees all of the memory and leaves the arena empty.
void arena_free(struct arena *arena);
