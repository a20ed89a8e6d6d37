// Memory that is handed out in pieces and given back all at once.
#include "puzzles/base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 16 << 10, FIRST_CAPACITY = 4 };

struct arena_block {
    struct arena_block *next;
    size_t used;
    size_t size;
    alignas(max_align_t) unsigned char bytes[];
};

static void *take(struct arena *arena, size_t size) {
    if (size > SIZE_MAX / 2) {
        arena->failed = true;
        return NULL;
    }
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    struct arena_block *block = arena->blocks;
    if (!block || block->size - block->used < size) {
        const size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = malloc(sizeof *block + room);
        if (!block) {
            arena->failed = true;
            return NULL;
        }
        block->next = arena->blocks;
        block->used = 0;
        block->size = room;
        arena->blocks = block;
    }
    block->used += size;
    return block->bytes + block->used - size;
}

void *arena_alloc(struct arena *arena, size_t size) {
    void *memory = take(arena, size);
    return memory ? memset(memory, 0, size) : NULL;
}

char *arena_string(struct arena *arena, const char *bytes, size_t length) {
    char *string = take(arena, length + 1);
    if (!string) {
        return NULL;
    }
    if (length > 0) {
        memcpy(string, bytes, length);
    }
    string[length] = '\0';
    return string;
}

char *arena_copy(struct arena *arena, const char *string) {
    return arena_string(arena, string, strlen(string));
}

void *arena_extend(struct arena *arena, void *items, size_t count, size_t item_size) {
    // The capacity doubles, so it follows from the count and need not be stored.
    const bool full = count == 0 || (count >= FIRST_CAPACITY && (count & (count - 1)) == 0);
    if (!full) {
        return items;
    }
    void *larger = arena_alloc(arena, (count == 0 ? FIRST_CAPACITY : 2 * count) * item_size);
    return larger && count > 0 ? memcpy(larger, items, count * item_size) : larger;
}

void arena_reset(struct arena *arena) {
    while (arena->blocks && arena->blocks->next) {
        struct arena_block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    if (arena->blocks) {
        arena->blocks->used = 0;
    }
    arena->failed = false;
}

void arena_free(struct arena *arena) {
    arena_reset(arena);
    free(arena->blocks);
    arena->blocks = NULL;
}
