// The files and folders that --exclude leaves out.
#pragma once

#include "converter/cli/arguments.h"

// A zeroed one excludes nothing.
struct exclusions {
    const char *working_folder; // This and `base` are full paths.
    const char *base;           // The folder that the patterns start from.
    const char **patterns;
    size_t count;
    struct arena arena;
    struct buffer full; // Both for the path being tested.
    struct buffer relative;
};

// Takes the patterns from the options. If it returns false, it has said why.
bool exclusions_read(struct exclusions *exclusions, const struct arguments *arguments);

// Whether the path is left out. `context` is the exclusions, so that this can be a loader's hook.
bool exclusions_hold(void *context, const char *path);

// Frees the patterns.
void exclusions_free(struct exclusions *exclusions);
