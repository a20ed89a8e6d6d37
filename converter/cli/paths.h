// Paths as the settings file, baselines and --exclude need them: relative to a folder, and matched
// against patterns.
#pragma once

#include "puzzles/base/arena.h"
#include "puzzles/base/buffer.h"

// The start of a path, up to and with its last slash, in the arena. NULL without memory.
const char *path_folder(const char *path, struct arena *arena);

// Gives the full paths of the working folder and of `folder`, in the arena. A NULL `folder` is
// taken for a lack of memory. If it returns false, it has said why.
bool path_find_folders(const char *folder, struct arena *arena, const char **working,
                       const char **full);

// Appends a path in full, with '/' between its parts and with no "." or "..". `base` is the full
// path of the folder that a relative one starts from.
void path_add_full(const char *base, const char *path, struct buffer *out);

// Appends the way from the folder `base` to `path`, such as "../puzzles/a.fen". Both are full.
void path_add_relative(const char *base, const char *path, struct buffer *out);

// Whether a relative path, or a folder that holds it, fits the pattern. `*`, `?` and `[a-z]` match
// within a name, and `**` matches any number of folders.
bool path_matches(const char *pattern, const char *path);
