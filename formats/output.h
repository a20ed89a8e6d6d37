// A file that is written whole or not at all: until it is committed, the old one stays as it was.
#pragma once

#include "puzzles/problem.h"

#include <stddef.h>

struct output;

// `path` is NULL or "-" for standard output. Returns NULL and a problem on failure.
struct output *output_open(const char *path, struct problem *problem);

// A failed write is remembered, and reported by output_commit. Returns false once one has failed.
bool output_write(struct output *output, const void *bytes, size_t size);

// Both free the output. A failed commit also leaves errno set.
bool output_commit(struct output *output, struct problem *problem);
void output_abandon(struct output *output);
