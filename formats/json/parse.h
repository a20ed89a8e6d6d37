// One JSON value to a tree, by way of Jansson.
#pragma once

#include "formats/loader.h"

// Whether this build has Jansson. If not, it tells the loader so.
bool json_can_read(struct loader *loader);

// Makes a tree of the text, which starts at tree->place. Numbers stay as they are spelt. The
// outermost object may have `most_keys` keys.
bool json_parse(const char *text, size_t length, size_t most_keys, struct arena *arena,
                struct tree *tree, struct error *error);
