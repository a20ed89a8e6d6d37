// Bytes kept for later reading: in memory while they are few, and then in a temporary file.
#pragma once

#include "puzzles/base/buffer.h"

#include <stdio.h>

// A zeroed spool is empty and ready.
struct spool {
    struct buffer tail; // The bytes that are not in the file. Callers append to it.
    FILE *file;         // The earlier bytes, or NULL.
    size_t tail_read;   // How much of the tail spool_read has given.
    int error;          // The errno of a failed use of the file, or 0.
};

// Call after appending. Once the tail has `limit` bytes, it is moved to the file. False on failure.
bool spool_limit_memory(struct spool *spool, size_t limit);

// Ends the writing. All bytes are then either in the tail or, if there is one, in the file, which
// stands at its start. False on failure.
bool spool_finish(struct spool *spool);

// Reads on in a finished spool. Returns how many bytes there were: 0 at the end or on failure.
size_t spool_read(struct spool *spool, void *bytes, size_t size);

// Frees the memory and removes the file.
void spool_free(struct spool *spool);
