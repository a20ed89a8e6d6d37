// Warns of keys that are nearly ours. They are kept like any unknown key, and so have no effect.
#pragma once

#include "formats/loader.h"

// Warns if a key of the puzzle's fields, or with `in_header` of the header's, is such a one. A key
// is told of once in an input.
void misspelt_keys_check(struct loader *loader, const struct field *field, bool in_header);

// Warns that `key` is likely a slip for `meant`.
void misspelt_keys_warn(struct loader *loader, const char *key, const char *meant,
                        struct place place);
