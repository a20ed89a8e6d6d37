// Opens inputs by name, searching folders, and runs the reader of each one's format.
#include "formats/input.h"

#include "formats/foreign.h"
#include "formats/format.h"
#include "formats/shipped.h"
#include "formats/system/platform.h"
#include "puzzles/base/spelling.h"

#include <errno.h>

static const struct place NOWHERE = {0, 0};

// The folders that one search has entered, so that no link leads it into one twice.
struct search_trail {
    struct arena arena;
    struct path_facts *folders;
    size_t count;
};

static bool begin(struct loader *loader, const char *name) {
    loader->file_header = (struct fields){0};
    loader->refused = (struct fields){0};
    loader->file_format = NULL;
    loader->file_variant = NULL;
    loader->file_version = 0;
    loader->promised = 0;
    loader->defined_variants = false;
    loader->alone = false;
    loader->inputs_begun++;
    loader->last_variant = NULL;
    loader->file = arena_copy(&loader->lasting, name);
    if (!loader->file) {
        loader_no_memory(loader);
    }
    return loader->file != NULL;
}

// Runs the reader of the input's format.
static void run_reader(struct loader *loader) {
    struct line_reader *reader = loader->reader;
    const bool is_binary = loader->format && loader->format->binary;
    const char *remedy = is_binary || loader->file_format ? NULL : foreign_remedy(reader);
    if (!remedy && !loader->file_format) {
        loader->file_format = loader->format ? loader->format : format_detect(reader, loader->file);
    }
    if (loader->file_format && loader->file_format->read) {
        loader->file_format->read(loader);
        const uint32_t line = line_reader_first_windows_1252_line(reader);
        if (line > 0 && !loader->file_format->binary) {
            loader_report(loader, SEVERITY_NOTE, RULE_ENCODING, (struct place){line, 1}, "%s",
                          LINE_WINDOWS_1252_NOTE);
        }
    } else if (line_reader_size(reader) > 0 && !line_reader_failure(reader)) {
        loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, (struct place){1, 1}, "%s",
                      remedy ? remedy
                             : "this is in no format that can be read; name its format with "
                               "--from, or its encoding with --encoding");
    }
}

// Reads and closes a source, or reports why it could not be opened.
static void read_input(struct loader *loader, struct line_reader *reader,
                       const struct error *why_not, bool variants_suffice) {
    if (!reader) {
        loader->ended |= why_not->out_of_memory;
        loader_report(loader, SEVERITY_FAILURE, NULL, NOWHERE, "%s", why_not->message);
        return;
    }
    const uint64_t met = loader->count + loader->errors;
    loader->reader = reader;
    const bool failed_before = loader->failed;
    loader->failed = false;
    run_reader(loader);
    if (line_reader_failure(reader)) {
        loader_report(loader, SEVERITY_FAILURE, NULL, NOWHERE, "cannot read all of it: %s",
                      line_reader_failure(reader));
    } else if (loader->count + loader->errors == met && !loader->ended && !loader->failed &&
               !(variants_suffice && loader->defined_variants)) {
        loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, (struct place){1, 1}, "%s",
                      loader->defined_variants
                          ? "this holds variants but no puzzle; give it with --variants"
                          : "this holds no puzzle; see rexsolus-formats(5) for how to write one");
    }
    loader->failed |= failed_before;
    arena_reset(&loader->scratch);
    loader->reader = NULL;
    line_reader_close(reader);
}

void input_read_memory(struct loader *loader, const char *name, const void *bytes, size_t size) {
    struct error error;
    if (!loader->ended && begin(loader, name)) {
        read_input(loader, line_reader_from_memory(bytes, size, &error), &error,
                   loader->variants_suffice);
    }
}

// Settles the format if it is one that can be read as it arrives.
static bool can_follow(void *context, struct line_reader *start) {
    struct loader *loader = context;
    const struct format *format = loader->format ? loader->format : format_detect(start, NULL);
    loader->file_format = format && format->one_pass && !foreign_remedy(start) ? format : NULL;
    return loader->file_format != NULL;
}

static void announce_wait(void *context) {
    const struct loader *loader = context;
    loader->on_wait(loader->context);
}

// Opens a user's file in the encoding that they named. NULL, with an error, on failure.
static struct line_reader *open_file(struct loader *loader, const char *path, struct error *error) {
    const struct line_follower follower = {can_follow, announce_wait, loader};
    return strcmp(path, "-") == 0 && loader->on_wait && !loader->encoding
               ? line_reader_follow(&follower, error)
               : line_reader_open_as(path, loader->encoding, error);
}

static void read_file(struct loader *loader, const char *path) {
    struct error error;
    if (begin(loader, strcmp(path, "-") == 0 ? LOADER_STANDARD_INPUT : path)) {
        read_input(loader, open_file(loader, path, &error), &error, loader->variants_suffice);
    }
}

static bool stop_at_first(void *context, const struct puzzle *puzzle) {
    (void)context, (void)puzzle;
    return false;
}

// Whether the file is some other program's. A trial reading keeps its keys out of our header.
static bool is_other_data(const struct loader *loader, struct line_reader *reader) {
    if (foreign_has_puzzle_trace(reader)) {
        return false;
    }
    struct loader trial = {.variants = loader->variants,
                           .on_puzzle = stop_at_first,
                           .format = loader->format,
                           .variant = loader->variant ? loader->variant : "ranger",
                           .letters = loader->letters,
                           .file = loader->file,
                           .reader = reader};
    run_reader(&trial);
    const bool is_other = trial.delivered == 0 && !trial.defined_variants && !trial.ended &&
                          !line_reader_failure(reader);
    loader_free(&trial);
    line_reader_rewind(reader);
    return is_other;
}

// Reads a file that a search has found.
static void read_found_file(struct loader *loader, const char *path) {
    if (!begin(loader, path)) {
        return;
    }
    struct error error;
    struct line_reader *reader = open_file(loader, path, &error);
    const struct format *format = format_for_path(path);
    if (reader && format && format->general_purpose && is_other_data(loader, reader)) {
        loader_report(loader, SEVERITY_NOTE, RULE_LEFT_OUT, NOWHERE,
                      "this holds no puzzle, so it is passed over; to see why, name it by itself");
        line_reader_close(reader);
    } else {
        read_input(loader, reader, &error, true);
    }
}

static bool is_puzzle_file(const struct loader *loader, const char *name) {
    if (loader->format) {
        return format_has_extension(loader->format, name);
    }
    const struct format *format = format_for_path(name);
    return format && format->in_folders;
}

// Notes the folder on the trail. False if it has been searched.
static bool enter(struct loader *loader, struct search_trail *trail, const char *path,
                  struct path_facts facts) {
    for (size_t i = 0; i < trail->count; i++) {
        if (memcmp(trail->folders[i].identity, facts.identity, sizeof facts.identity) == 0) {
            if (begin(loader, path)) {
                loader_report(loader, SEVERITY_NOTE, NULL, NOWHERE,
                              "a link leads to this folder a second time; it is searched once");
            }
            return false;
        }
    }
    trail->folders = arena_extend(&trail->arena, trail->folders, trail->count, sizeof facts);
    if (!trail->folders) {
        loader_no_memory(loader);
        return false;
    }
    trail->folders[trail->count++] = facts;
    return true;
}

static void search_folder(struct loader *loader, struct search_trail *trail, const char *folder) {
    struct arena arena = {0};
    struct buffer path = {0};
    char **names = NULL;
    size_t count = 0;
    if (!platform_list(folder, &arena, &names, &count)) {
        const int error = errno;
        count = 0;
        if (begin(loader, folder)) {
            loader_report(loader, SEVERITY_FAILURE, NULL, NOWHERE, "cannot search it: %s",
                          strerror(error));
        }
    }
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (size_t i = 0; i < count && !loader->ended; i++) {
        if (names[i][0] == '.') {
            continue; // Hidden, as .git and .github are.
        }
        buffer_clear(&path);
        buffer_format(&path, "%s%s%s", folder, slash, names[i]);
        const char *name = buffer_string(&path);
        const struct path_facts facts = platform_examine(name);
        if (path.failed) {
            loader_no_memory(loader);
        } else if (loader->excludes && loader->excludes(loader->excludes_context, name)) {
            continue;
        } else if (facts.type == PATH_FOLDER) {
            if (enter(loader, trail, name, facts)) {
                search_folder(loader, trail, name);
            }
        } else if (facts.type != PATH_OTHER && is_puzzle_file(loader, names[i])) {
            read_found_file(loader, name);
        }
    }
    buffer_free(&path);
    arena_free(&arena);
}

static void read_folder(struct loader *loader, const char *folder, struct path_facts facts) {
    const uint64_t met = loader->count + loader->errors;
    const size_t variants = loader->variants->count;
    struct search_trail trail = {0};
    if (enter(loader, &trail, folder, facts)) {
        search_folder(loader, &trail, folder);
    }
    arena_free(&trail.arena);
    const bool is_empty = loader->count + loader->errors == met &&
                          !(loader->variants_suffice && loader->variants->count > variants);
    if (is_empty && !loader->failed && !loader->ended && begin(loader, folder)) {
        loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, NOWHERE,
                      "this folder holds no puzzle in a file ending in the likes of .yaml, .fen or "
                      ".rxp; name other files one by one");
    }
}

// A shipped pack is in our format and letters, whatever the other inputs are in.
static void read_shipped(struct loader *loader, const struct embedded_file *pack) {
    const struct format *format = loader->format;
    const struct letters *letters = loader->letters;
    loader->format = format_named("yaml");
    loader->letters = NULL;
    input_read_memory(loader, pack->name, pack->bytes, pack->size);
    loader->format = format;
    loader->letters = letters;
}

void input_read(struct loader *loader, const char *name) {
    if (loader->ended) {
        return;
    }
    const struct path_facts facts =
        strcmp(name, "-") == 0 ? (struct path_facts){.type = PATH_OTHER} : platform_examine(name);
    if (facts.type == PATH_FOLDER) {
        read_folder(loader, name, facts);
        return;
    }
    struct spelling spelling = {.wrong = name};
    for (size_t i = 0; facts.type == PATH_MISSING && i < SHIPPED_PACKS_COUNT; i++) {
        spelling_offer(&spelling, SHIPPED_PACKS[i].name);
    }
    const struct embedded_file *pack = facts.type == PATH_MISSING ? shipped_pack(name) : NULL;
    if (pack) {
        read_shipped(loader, pack);
    } else if (!spelling.best || strpbrk(name, "./")) {
        read_file(loader, name);
    } else if (begin(loader, name)) {
        loader_report(loader, SEVERITY_FAILURE, NULL, NOWHERE,
                      "there is no such file or shipped pack; did you mean '%s'?", spelling.best);
    }
}
