// A parsed YAML or JSON value: scalars, lists and maps, each with its place in the file. Variant
// definitions arrive in this form.
#pragma once

#include "puzzles/base/arena.h"
#include "puzzles/base/error.h"

enum { TREE_MAX_DEPTH = 32 };

enum tree_type { TREE_SCALAR, TREE_LIST, TREE_MAP };

enum tree_style { TREE_PLAIN, TREE_QUOTED, TREE_BLOCK };

// Every part lives in the arena of whoever made the tree.
struct tree {
    enum tree_type type;
    enum tree_style style; // Of a scalar. A plain 3 is a number to other tools; a quoted one not.
    struct place place;    // Of a block scalar, its first character of content.
    const char *text;      // Of a scalar; "" otherwise.
    const char *key;       // Under a map; NULL otherwise.
    struct place key_place;
    bool key_is_bare;   // It was written without quotes, so it may be a number or a date.
    struct tree *items; // Of a list or a map, in the order given.
    size_t count;
};

// The item of a map whose key is `key` in any case, or NULL.
const struct tree *tree_find(const struct tree *map, const char *key);

// Whether the value is YAML's or JSON's null: nothing, or a bare `null` or `~`.
bool tree_is_null(const struct tree *tree);

// Whether the content is the same. Styles, places and the order of a map's keys do not count.
bool tree_equal(const struct tree *a, const struct tree *b);

// Makes a deep copy in `arena`. False without memory.
bool tree_copy(struct arena *arena, struct tree *copy, const struct tree *tree);

// Removes the keys whose value is `null` or `~` from the tree's maps. A blank value stays.
void tree_remove_nulls(struct tree *tree);

// Gives one place to the tree and all its parts, keys too.
void tree_set_place(struct tree *tree, struct place place);
