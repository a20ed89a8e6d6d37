// A file that is written whole or not at all: until it is committed, the old one stays as it was.
#pragma once

#include "puzzles/base/error.h"

#include <stddef.h>

struct atomic_file;

// Starts a file. `path` is NULL or "-" for standard output. NULL, with an error, on failure.
struct atomic_file *atomic_file_open(const char *path, struct error *error);

// Appends bytes. False once a write has failed, which atomic_file_commit then reports.
bool atomic_file_write(struct atomic_file *file, const void *bytes, size_t size);

// Puts the new file in place, and frees `file`. A failure also leaves errno set.
bool atomic_file_commit(struct atomic_file *file, struct error *error);

// Discards what was written, and frees `file`, which may be NULL.
void atomic_file_abandon(struct atomic_file *file);
