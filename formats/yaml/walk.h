// YAML to trees, safely: depth, repeated keys and the growth of aliases are all checked.
#pragma once

#include "formats/system/line_reader.h"
#include "puzzles/base/tree.h"

enum {
    YAML_MAX_KEY = 160,   // Bytes. Even with escapes, such a key stays within YAML's 1024.
    YAML_MAX_KEYS = 1024, // In one map.
    YAML_ITEM_DEPTH = 2,  // An item sits in the list, and the list in the document's map.
    // The most that one puzzle or one top-level value may take, as text or as a tree.
    YAML_MAX_VALUE = 4 << 20,
    YAML_NODE_WEIGHT = 32, // What a key or a value counts for in a tree, beside its text.
};

// How many keys the map under this top-level key may have.
size_t yaml_most_keys(const char *top_key);

// Whether a key is within the limits, as the next after `count` others in a map of `most_keys`.
bool yaml_key_fits(const char *key, struct place place, size_t count, size_t most_keys,
                   struct error *error);

// Streams an input's documents. Each top-level key comes as a tree of its own, and so does each
// item of one list, which therefore can be any length. Trees last for the call. A handler that is
// NULL is passed over, and one that returns false ends the walk.
struct yaml_visitor {
    const char *list_key; // The key of the long list. A document that is a list is that list.
    bool (*on_entry)(void *context, const struct tree *entry);
    bool (*on_item)(void *context, const struct tree *item);
    // An item with a fault. The walk goes on, after a syntax error too if each item has its "- ".
    bool (*on_bad_item)(void *context, const struct error *error);
    bool (*on_document_end)(void *context);
    void *context;
    bool counts_items;  // on_item does not look at its tree, which may then be left empty.
    uint32_t last_line; // Unless 0, the text counts as ending after this line.
};

// Walks from the input's first line. False, with an error, if the text is at fault.
bool yaml_walk(struct line_reader *reader, const struct yaml_visitor *visitor, struct error *error);

// Reads one small document that is a string. Places count from the start of the string.
bool yaml_read_string(const char *string, struct arena *arena, struct tree *tree,
                      struct error *error);
