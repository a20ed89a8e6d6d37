// Searches a folder for YAML files with the key `variants`, and loads only that key.
#include "converter/cli/find_variants.h"

#include "formats/format.h"
#include "formats/system/platform.h"
#include "formats/yaml/format.h"
#include "formats/yaml/walk.h"
#include "puzzles/base/hash.h"

struct variant_finder {
    struct exclusions *exclusions;
    struct hash_set folders; // Those entered, so that no link leads into one twice.
    struct arena arena;
    struct tree definitions; // From all files, since a parent may stand in another.
};

static bool take_entry(void *context, const struct tree *entry) {
    struct variant_finder *finder = context;
    struct tree *all = &finder->definitions;
    if (!ascii_equal(entry->key, "variants")) {
        return true;
    }
    for (size_t i = 0; entry->type == TREE_MAP && i < entry->count; i++) {
        if (all->count >= VARIANT_SET_MAX / 2 || tree_find(all, entry->items[i].key)) {
            continue;
        }
        struct tree *items = arena_extend(&finder->arena, all->items, all->count, sizeof *items);
        if (!items || !tree_copy(&finder->arena, &items[all->count], &entry->items[i])) {
            break;
        }
        all->items = items;
        all->count++;
    }
    return false;
}

// Looking at the lines is many times faster than parsing them.
static void read_file(struct variant_finder *finder, const char *path) {
    struct error error;
    struct line_reader *reader = line_reader_open(path, &error);
    bool has_key = false;
    for (struct line line; reader && !has_key && line_reader_next(reader, &line);) {
        has_key = ascii_after(line.text + strspn(line.text, " {\"'"), "variants") != NULL;
    }
    if (has_key) {
        const struct yaml_visitor visitor = {
            .list_key = YAML_LIST_KEY, .on_entry = take_entry, .context = finder};
        yaml_walk(reader, &visitor, &error);
    }
    line_reader_close(reader);
}

static void search_folder(struct variant_finder *finder, const char *folder) {
    const struct path_facts own = platform_examine(folder);
    struct arena arena = {0};
    struct buffer path = {0};
    char **names = NULL;
    size_t count = 0;
    if (hash_set_add(&finder->folders, hash_bytes(0, own.identity, sizeof own.identity)) !=
            HASH_ADDED ||
        !platform_list(folder, &arena, &names, &count)) {
        count = 0;
    }
    for (size_t i = 0; i < count; i++) {
        buffer_clear(&path);
        buffer_format(&path, "%s/%s", folder, names[i]);
        const char *name = buffer_string(&path);
        finder->arena.failed |= path.failed;
        if (path.failed || names[i][0] == '.' || exclusions_hold(finder->exclusions, name)) {
            continue;
        }
        const enum path_type type = platform_examine(name).type;
        if (type == PATH_FOLDER) {
            search_folder(finder, name);
        } else if (type == PATH_FILE && format_has_extension(format_named("yaml"), name)) {
            read_file(finder, name);
        }
    }
    finder->arena.failed |= arena.failed;
    buffer_free(&path);
    arena_free(&arena);
}

static void note_failure(void *context, const struct error *error) {
    struct variant_finder *finder = context;
    finder->arena.failed |= error->out_of_memory;
}

bool find_variants(struct variant_set *set, const char *folder, struct exclusions *exclusions) {
    struct variant_finder finder = {.exclusions = exclusions,
                                    .definitions = {.type = TREE_MAP, .text = ""}};
    search_folder(&finder, folder);
    variant_set_define(set, &finder.definitions, VARIANT_SHIPPED, note_failure, &finder);
    const bool had_memory = !finder.arena.failed;
    hash_set_free(&finder.folders);
    arena_free(&finder.arena);
    return had_memory;
}
