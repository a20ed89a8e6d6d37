// What each system's part of the platform layer shares with the common part.
#pragma once

#include "formats/system/platform.h"

// Each system has its own. The folder's parent must exist.
bool platform_make_folder(const char *path);

// Adds a name to a folder's listing, unless it is "." or "..".
bool platform_add_name(struct arena *arena, char ***names, size_t *count, const char *name);
void platform_sort_names(char **names, size_t count);

// Takes the last name, and the slash before it, off the path that begins at `start`.
bool platform_cut_name(struct buffer *path, size_t start);
