// Turns a definition's tree into dotted keys and values, and back.
#include "formats/variant_line.h"

#include "puzzles/base/ascii.h"

#include <stdio.h>

#define SPACES " \t"

// Room for "pieces.C.moves", the longest path that a definition has, and for any kind's key.
enum { PATH_SIZE = 64, DEEPEST_PATH = 3 };

static void write_entries(const struct tree *map, const char *prefix, struct buffer *out) {
    for (size_t i = 0; i < map->count; i++) {
        const struct tree *entry = &map->items[i];
        if (ascii_equal(entry->key, "note")) {
            continue;
        }
        if (entry->type == TREE_SCALAR) {
            buffer_format(out, " %s%s=", prefix, entry->key);
            for (const char *at = entry->text; *at; at++) {
                buffer_add_char(out, (char)(char_is_space(*at) ? ' ' : *at));
            }
            buffer_add_char(out, ';');
        } else {
            char path[PATH_SIZE];
            snprintf(path, sizeof path, "%s%s.", prefix, entry->key);
            write_entries(entry, path, out);
        }
    }
}

void variant_line_write(const struct variant *variant, struct buffer *out) {
    buffer_add(out, variant->name);
    write_entries(&variant->definition, "", out);
}

// Copies the text up to the first of `ends`, less the spaces around it, and leaves `at` there.
static const char *take_until(const char **at, const char *ends, struct arena *arena) {
    const char *start = *at + strspn(*at, SPACES);
    size_t length = strcspn(start, ends);
    *at = start + length;
    while (length > 0 && char_is_space(start[length - 1])) {
        length--;
    }
    return arena_string(arena, start, length);
}

// Adds an entry to a map. A nested map is added only once. NULL without memory.
static struct tree *add_entry(struct tree *map, const char *key, enum tree_type type,
                              struct arena *arena) {
    const struct tree *old = key ? tree_find(map, key) : NULL;
    if (old && old->type == TREE_MAP && type == TREE_MAP) {
        return &map->items[old - map->items];
    }
    struct tree *items = key ? arena_extend(arena, map->items, map->count, sizeof *items) : NULL;
    if (!items) {
        return NULL;
    }
    map->items = items;
    items[map->count] = (struct tree){.type = type, .key = key, .text = ""};
    return &items[map->count++];
}

// Reads one "path=value" into the definition.
static bool read_entry(const char **at, struct tree *definition, struct arena *arena,
                       struct error *error) {
    const char *start = *at;
    struct tree *entry = definition;
    for (int depth = 1; entry && entry->type == TREE_MAP; depth++) {
        const char *key = take_until(at, ".=;", arena);
        if (**at != '=' && (**at != '.' || depth == DEEPEST_PATH)) {
            return error_set(error, "cannot read '%.40s'; write it as in board=6x5;", start);
        }
        entry = add_entry(entry, key, *(*at)++ == '=' ? TREE_SCALAR : TREE_MAP, arena);
    }
    if (entry) {
        entry->text = take_until(at, ";", arena);
    }
    return !arena->failed || error_no_memory(error);
}

static void keep_error(void *context, const struct error *error) {
    *(struct error *)context = *error;
}

bool variant_line_define(struct variant_set *set, const char *line, struct error *error) {
    struct arena arena = {0};
    struct tree definitions = {.type = TREE_MAP, .text = ""};
    const char *name = take_until(&line, SPACES, &arena);
    struct tree *definition = add_entry(&definitions, name, TREE_MAP, &arena);
    bool defined = definition != NULL || error_no_memory(error);
    while (defined && *(line += strspn(line, SPACES ";"))) {
        defined = read_entry(&line, definition, &arena, error);
    }
    defined = defined && variant_set_define(set, &definitions, VARIANT_LIBRARY, keep_error, error);
    arena_free(&arena);
    return defined;
}
