// YAML to trees, safely: depth, repeated keys and the growth of aliases are all checked.
#pragma once

#include "formats/source.h"
#include "puzzles/tree.h"

// Streams a source's documents. Each top-level key comes as a tree of its own, and so does each
// item of one list, which therefore can be any length. Trees last for the call. A handler that is
// NULL is passed over cheaply, and one that returns false ends the walk.
struct yaml_visitor {
    const char *list_key; // The key of the long list. A document that is a list is that list.
    bool (*on_entry)(void *context, const struct tree *entry);
    bool (*on_item)(void *context, const struct tree *item);
    // An item that is good YAML but no good tree, as with a repeated key. The walk goes on.
    bool (*on_bad_item)(void *context, const struct problem *problem);
    bool (*on_document_end)(void *context);
    void *context;
};

// Walks from the source's first line. False, with a problem, if the text is at fault.
bool yaml_walk(struct source *source, const struct yaml_visitor *visitor, struct problem *problem);

// Reads one small document that is a string. Places count from the start of the string.
bool yaml_read_string(const char *string, struct arena *arena, struct tree *tree,
                      struct problem *problem);
