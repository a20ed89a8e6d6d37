// Puts a new file in the place of an old one, in one step. Failures leave errno set.
#pragma once

#include <stdbool.h>
#include <stdio.h>

struct replacement;

// Starts the new file, and sets `stream` to where its content goes. A link is followed, and the old
// file's permissions are kept. What cannot be replaced, such as a device or a pipe, is written to
// directly.
struct replacement *replacement_open(const char *path, FILE **stream);

// Puts the new file in the old one's place, and frees the replacement.
bool replacement_commit(struct replacement *replacement);

// Leaves the old file as it was, and frees the replacement.
void replacement_abandon(struct replacement *replacement);
