// What each system's part of the platform layer shares with the common part.
#pragma once

#include "formats/system/platform.h"

// Makes one folder, whose parent must exist. Each system has its own version.
bool platform_make_folder(const char *path);

// Adds a name to a folder's listing, unless it is "." or "..".
bool platform_add_name(struct arena *arena, char ***names, size_t *count, const char *name);

// Adds all of a folder's names to a listing, in any order. Each system has its own version.
bool platform_add_names(const char *folder, struct arena *arena, char ***names, size_t *count);

// Takes the last name, and the slash before it, off the path that begins at `start`.
bool platform_cut_name(struct buffer *path, size_t start);
