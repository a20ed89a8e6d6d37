// Searches, compares and copies parsed YAML and JSON values.
#include "puzzles/base/tree.h"

#include "puzzles/base/ascii.h"

#include <string.h>

const struct tree *tree_find(const struct tree *map, const char *key) {
    for (size_t i = 0; map->type == TREE_MAP && i < map->count; i++) {
        if (ascii_equal(map->items[i].key, key)) {
            return &map->items[i];
        }
    }
    return NULL;
}

bool tree_is_null(const struct tree *tree) {
    const char *text = tree->text;
    return tree->type == TREE_SCALAR && tree->style == TREE_PLAIN &&
           (!text[0] || strcmp(text, "~") == 0 || ascii_equal(text, "null"));
}

// Keys that differ only in case may stand side by side, so the exact one comes first.
static const struct tree *counterpart(const struct tree *map, const char *key) {
    for (size_t i = 0; i < map->count; i++) {
        if (strcmp(map->items[i].key, key) == 0) {
            return &map->items[i];
        }
    }
    return tree_find(map, key);
}

bool tree_equal(const struct tree *a, const struct tree *b) {
    if (a->type != b->type || a->count != b->count || strcmp(a->text, b->text) != 0) {
        return false;
    }
    for (size_t i = 0; i < a->count; i++) {
        const struct tree *other =
            a->type == TREE_MAP ? counterpart(b, a->items[i].key) : &b->items[i];
        if (!other || !tree_equal(&a->items[i], other)) {
            return false;
        }
    }
    return true;
}

bool tree_copy(struct arena *arena, struct tree *copy, const struct tree *tree) {
    *copy = *tree;
    copy->text = arena_copy(arena, tree->text);
    copy->key = tree->key ? arena_copy(arena, tree->key) : NULL;
    copy->items = arena_alloc(arena, tree->count * sizeof *copy->items);
    if (!copy->text || (tree->key && !copy->key) || !copy->items) {
        return false;
    }
    for (size_t i = 0; i < tree->count; i++) {
        if (!tree_copy(arena, &copy->items[i], &tree->items[i])) {
            return false;
        }
    }
    return true;
}

void tree_remove_nulls(struct tree *tree) {
    size_t kept = 0;
    for (size_t i = 0; i < tree->count; i++) {
        struct tree *item = &tree->items[i];
        if (tree->type != TREE_MAP || !tree_is_null(item) || !item->text[0]) {
            tree_remove_nulls(item);
            tree->items[kept++] = *item;
        }
    }
    tree->count = kept;
}

void tree_set_place(struct tree *tree, struct place place) {
    tree->place = place;
    tree->key_place = place;
    for (size_t i = 0; i < tree->count; i++) {
        tree_set_place(&tree->items[i], place);
    }
}
