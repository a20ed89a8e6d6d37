// Writes a pack, a block at a time.
#pragma once

#include "formats/pack/encode.h"

#define ZLIB_CONST
#include <zlib.h>

// The writer's state, zeroed at first.
struct pack_writing {
    struct pack_encoder encoder;
    z_stream stream;
    struct buffer index;
    struct buffer lengths;
    uint64_t written; // Puzzles in the blocks so far.
};

// Adds a puzzle to the current block, and appends the block once it is full.
bool pack_write_puzzle(struct writing *writing, const struct puzzle *puzzle);

// Appends the last block.
bool pack_write_tail(struct writing *writing);

// Appends the header, the preface and the index.
bool pack_write_head(struct writing *writing, const struct preface *preface);

// Frees the writer's state.
void pack_release(void *state);
