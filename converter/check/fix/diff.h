// Shows patches as a unified diff, which `patch -p0` applies.
#pragma once

#include "converter/check/fix/patch.h"

// Appends the diff of a file's text under patches that are in rising order.
void diff_write(const char *path, const char *text, const struct patch *patches, size_t count,
                struct buffer *out);
