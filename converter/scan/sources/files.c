// Searches folders in natural order, tells each file's kind from its content, and accounts for
// every file that it meets.
#include "converter/scan/sources/sources.h"

#include "converter/cli/natural_order.h"
#include "formats/format.h"
#include "formats/system/pdf.h"
#include "formats/system/platform.h"

#include <errno.h>
#include <stdlib.h>

static const struct place NOWHERE = {0, 0};

// A file with such a name is an error if it cannot be read; any other is only passed over.
static const struct format SOURCE_NAMES = {
    .extensions = ".png .jpg .jpeg .webp .heic .heif .avif .tif .tiff .gif .bmp"};
static const struct format PDF_NAMES = {.extensions = ".pdf"};

// What scan itself may have written in the folder, and what file managers leave there.
static const struct format OUTPUT_NAMES = {.extensions =
                                               ".yaml .yml .fen .epd .rxp .html .htm .db .ini"};

// A folder that is being searched, and those around it.
struct open_folder {
    struct path_facts facts;
    const char *level; // That its name gives, or else the nearest around it. May be NULL.
    const struct open_folder *outer;
};

struct folder_entry {
    const char *key; // For natural order.
    const char *name;
};

static int compare_entries(const void *a, const void *b) {
    const struct folder_entry *first = a;
    const struct folder_entry *second = b;
    const int order = strcmp(first->key, second->key);
    return order != 0 ? order : strcmp(first->name, second->name);
}

// NULL without memory.
static struct folder_entry *sort_names(char *const *names, size_t count, struct arena *arena) {
    struct folder_entry *entries = arena_alloc(arena, (count + 1) * sizeof *entries);
    struct buffer key = {0};
    for (size_t i = 0; entries && i < count; i++) {
        buffer_clear(&key);
        natural_order_add_key(names[i], &key);
        entries[i] = (struct folder_entry){arena_copy(arena, buffer_string(&key)), names[i]};
        arena->failed |= key.failed;
    }
    buffer_free(&key);
    if (!entries || arena->failed) {
        return NULL;
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    return entries;
}

// Makes the path the one that messages name.
static bool begin(struct loader *loader, const char *path) {
    loader->file =
        arena_copy(&loader->lasting, strcmp(path, "-") == 0 ? LOADER_STANDARD_INPUT : path);
    if (!loader->file) {
        loader_no_memory(loader);
    }
    return loader->file != NULL;
}

static void pass_over(struct board_collection *collection) {
    loader_report(
        collection->loader, collection->doubt, "not-a-picture", NOWHERE,
        "this is passed over, since it is neither a PDF nor a picture in " IMAGE_FORMAT_NAMES
        "; save it as one, or move it out of the folder");
}

static void read_file(struct board_collection *collection, const char *path, bool in_folder) {
    struct loader *loader = collection->loader;
    struct error error;
    struct line_reader *source = line_reader_open(path, &error);
    if (!source) {
        // One such file in a folder need not stop --keep-going.
        sources_report(collection, 0, in_folder ? SEVERITY_ERROR : SEVERITY_FAILURE,
                       in_folder ? "bad-image" : NULL, &error);
        return;
    }
    const size_t first = collection->count;
    bool read = false;
    if (!image_detect(source) && pdf_detect(source)) {
        read = sources_read_pdf(collection, path, source);
    } else if (!image_detect(source) && format_has_extension(&PDF_NAMES, path)) {
        loader_report(loader, SEVERITY_ERROR, "bad-pdf", NOWHERE,
                      "this is no PDF, despite its name; download or save it again");
    } else if (!in_folder || image_detect(source) || format_has_extension(&SOURCE_NAMES, path)) {
        read = sources_read_picture(collection, source);
    } else if (!format_has_extension(&OUTPUT_NAMES, path)) {
        pass_over(collection);
    }
    if (line_reader_failure(source)) {
        loader_report(loader, SEVERITY_FAILURE, NULL, NOWHERE, "cannot read all of it: %s",
                      line_reader_failure(source));
    }
    line_reader_close(source);
    const size_t found = collection->count - first;
    if (read && found == 0 && !loader->ended) {
        loader_report(loader, SEVERITY_ERROR, "no-board", NOWHERE,
                      "no board is found in this file; give one that shows a whole board, from "
                      "the front, with 25 pixels or more to a square");
    } else if (found > 1 && collection->boards[first].page > 0) {
        const size_t from = collection->boards[first].page;
        const size_t to = collection->boards[collection->count - 1].page;
        loader_report(loader, SEVERITY_NOTE, NULL, NOWHERE,
                      from == to ? "%zu boards are found, on page %zu"
                                 : "%zu boards are found, on pages %zu to %zu",
                      found, from, to);
    }
}

// The level that the last name in a path gives, or the name `up` places before it. May be NULL.
static const char *level_in_path(struct board_collection *collection, const char *path, int up) {
    struct buffer full = {0};
    const char *level = NULL;
    if (platform_full_path(path, &full)) {
        const char *start = buffer_string(&full);
        const char *end = start + full.length;
        for (const char *at = end; at > start && up >= 0; at--) {
            if (at[-1] == '/' || at[-1] == '\\') {
                const char *name = arena_string(&collection->arena, at, (size_t)(end - at));
                level = name && up == 0 ? label_level_named(name, &collection->arena) : NULL;
                end = at - 1;
                up--;
            }
        }
    }
    buffer_free(&full);
    return level;
}

static void search_folder(struct board_collection *collection, const char *path,
                          const struct open_folder *folder);

static void read_entry(struct board_collection *collection, const char *path, const char *name,
                       const struct open_folder *folder) {
    const struct path_facts facts = platform_examine(path);
    if (facts.type == PATH_FOLDER) {
        const char *level = label_level_named(name, &collection->arena);
        search_folder(collection, path,
                      &(struct open_folder){facts, level ? level : folder->level, folder});
    } else if (facts.type == PATH_OTHER) {
        pass_over(collection); // Opening a pipe could wait for ever.
    } else {
        collection->folder_level = folder->level;
        read_file(collection, path, true);
    }
}

static void search_folder(struct board_collection *collection, const char *path,
                          const struct open_folder *folder) {
    struct loader *loader = collection->loader;
    for (const struct open_folder *outer = folder->outer; outer; outer = outer->outer) {
        if (memcmp(outer->facts.identity, folder->facts.identity, sizeof outer->facts.identity) ==
            0) {
            loader_report(loader, SEVERITY_NOTE, NULL, NOWHERE,
                          "this link leads back to a folder around it, which is searched once");
            return;
        }
    }
    struct arena arena = {0};
    struct buffer entry = {0};
    char **names = NULL;
    size_t count = 0;
    if (!platform_list(path, &arena, &names, &count)) {
        loader_report(loader, SEVERITY_FAILURE, NULL, NOWHERE, "cannot search it: %s",
                      strerror(errno));
        count = 0;
    }
    const struct folder_entry *entries = sort_names(names, count, &arena);
    if (!entries) {
        loader_no_memory(loader);
    }
    for (size_t i = 0; entries && i < count && !loader->ended; i++) {
        const char *name = entries[i].name;
        buffer_clear(&entry);
        buffer_format(&entry, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/", name);
        if (entry.failed) {
            loader_no_memory(loader);
        } else if (name[0] != '.' && begin(loader, buffer_string(&entry))) {
            read_entry(collection, loader->file, name, folder);
        }
    }
    buffer_free(&entry);
    arena_free(&arena);
}

void sources_read(struct board_collection *collection, const char *path) {
    struct loader *loader = collection->loader;
    if (!begin(loader, path)) {
        return;
    }
    const bool piped = strcmp(path, "-") == 0;
    const struct path_facts facts = platform_examine(path);
    if (piped || facts.type != PATH_FOLDER) {
        collection->folder_level = piped ? NULL : level_in_path(collection, path, 1);
        read_file(collection, path, false);
        return;
    }
    const uint64_t met = collection->count + loader->errors;
    search_folder(collection, path,
                  &(struct open_folder){facts, level_in_path(collection, path, 0), NULL});
    if (collection->count + loader->errors == met && !loader->failed && begin(loader, path)) {
        loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, NOWHERE,
                      "this folder holds no picture and no PDF; name one that does");
    }
}
