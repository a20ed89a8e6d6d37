// A file that is written whole or not at all: until it is committed, the old one stays as it was.
#pragma once

#include "puzzles/base/error.h"

#include <stddef.h>

struct atomic_file;

// `path` is NULL or "-" for standard output. Returns NULL and a problem on failure.
struct atomic_file *atomic_file_open(const char *path, struct error *error);

// A failed write is remembered, and reported by atomic_file_commit. Returns false once one has
// failed.
bool atomic_file_write(struct atomic_file *output, const void *bytes, size_t size);

// Both free the output. A failed commit also leaves errno set.
bool atomic_file_commit(struct atomic_file *output, struct error *error);
void atomic_file_abandon(struct atomic_file *output);
