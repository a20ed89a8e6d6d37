// Turns the names of inputs into sources, searching folders, and runs their readers.
#include "formats/input.h"

#include "formats/catalog.h"
#include "formats/format.h"
#include "formats/platform.h"

#include <errno.h>

static const struct place NOWHERE = {0, 0};

// The folders that one search has entered, so that no link leads it into one twice.
struct search_trail {
    struct arena arena;
    struct path_facts *folders;
    size_t count;
};

static bool begin(struct intake *intake, const char *name) {
    intake->file_header = (struct fields){0};
    intake->refused = (struct fields){0};
    intake->file_format = NULL;
    intake->file_variant = NULL;
    intake->file_version = 0;
    intake->promised = 0;
    intake->defined_variants = false;
    intake->alone = false;
    intake->last_variant = NULL;
    intake->file = arena_copy(&intake->lasting, name);
    if (!intake->file) {
        intake_no_memory(intake);
    }
    return intake->file != NULL;
}

// What to do with a well-known kind of file that no reader takes, or NULL.
static const char *foreign_remedy(struct source *source) {
    static const char PICTURE[] = "this is a picture; read it with 'rexsolus scan'";
    static const char SHEET[] =
        "this is an archive or an office file; unpack it, or save it as CSV or as text";
    static const char PACKED[] =
        "this is compressed; unpack it, or pipe it in and name the input -";
    static const struct {
        const char *magic;
        const char *message;
    } KNOWN[] = {
        {"\x89PNG", PICTURE},
        {"\xFF\xD8\xFF", PICTURE},
        {"%PDF",
         "this is a PDF; copy its text out, or give a picture of a page to 'rexsolus scan'"},
        {"PK\x03\x04", SHEET},
        {"\xD0\xCF\x11\xE0", SHEET},
        {"\x1F\x8B", PACKED},
        {"\xFD"
         "7zXZ",
         PACKED},
        {"\x28\xB5\x2F\xFD", PACKED},
    };
    char start[8] = {0};
    source_read_at(source, 0, start, sizeof start);
    for (size_t i = 0; i < LENGTH(KNOWN); i++) {
        if (memcmp(start, KNOWN[i].magic, strlen(KNOWN[i].magic)) == 0) {
            return KNOWN[i].message;
        }
    }
    return NULL;
}

// Reads and closes a source, or reports why it could not be opened.
static void read_source(struct intake *intake, struct source *source, const struct problem *why_not,
                        bool variants_suffice) {
    if (!source) {
        intake->ended |= why_not->out_of_memory;
        intake_report(intake, SEVERITY_FAILURE, NULL, NOWHERE, "%s", why_not->message);
        return;
    }
    const uint64_t met = intake->count + intake->errors;
    intake->source = source;
    const char *remedy = intake->format && intake->format->binary ? NULL : foreign_remedy(source);
    if (!remedy) {
        intake->file_format = intake->format ? intake->format : format_detect(source, intake->file);
    }
    if (intake->file_format && intake->file_format->read) {
        intake->file_format->read(intake);
    } else if (source_size(source) > 0 && !source_failure(source)) {
        intake_report(
            intake, SEVERITY_ERROR, RULE_SYNTAX, (struct place){1, 1}, "%s",
            remedy ? remedy : "this is in no format that can be read; name its format with --from");
    }
    if (source_failure(source)) {
        intake_report(intake, SEVERITY_FAILURE, NULL, NOWHERE, "cannot read all of it: %s",
                      source_failure(source));
    } else if (intake->count + intake->errors == met && !intake->ended &&
               !(variants_suffice && intake->defined_variants)) {
        intake_report(intake, SEVERITY_ERROR, RULE_SYNTAX, (struct place){1, 1}, "%s",
                      intake->defined_variants
                          ? "this holds variants but no puzzle; give it with --variants"
                          : "this holds no puzzle; see rexsolus-formats(5) for how to write one");
    }
    arena_reset(&intake->scratch);
    intake->source = NULL;
    source_close(source);
}

void input_read_memory(struct intake *intake, const char *name, const void *bytes, size_t size) {
    struct problem problem;
    if (!intake->ended && begin(intake, name)) {
        read_source(intake, source_from_memory(bytes, size, &problem), &problem,
                    intake->variants_suffice);
    }
}

static void read_file(struct intake *intake, const char *path, bool variants_suffice) {
    struct problem problem;
    if (begin(intake, strcmp(path, "-") == 0 ? INTAKE_STANDARD_INPUT : path)) {
        read_source(intake, source_open(path, &problem), &problem, variants_suffice);
    }
}

static bool is_puzzle_file(const struct intake *intake, const char *name) {
    if (intake->format) {
        return format_has_extension(intake->format, name);
    }
    const struct format *format = format_for_path(name);
    return format && format->in_folders;
}

// Notes the folder on the trail. False if it has been searched.
static bool enter(struct intake *intake, struct search_trail *trail, const char *path,
                  struct path_facts facts) {
    for (size_t i = 0; i < trail->count; i++) {
        if (memcmp(trail->folders[i].identity, facts.identity, sizeof facts.identity) == 0) {
            if (begin(intake, path)) {
                intake_report(intake, SEVERITY_NOTE, NULL, NOWHERE,
                              "a link leads to this folder a second time; it is searched once");
            }
            return false;
        }
    }
    trail->folders = arena_extend(&trail->arena, trail->folders, trail->count, sizeof facts);
    if (!trail->folders) {
        intake_no_memory(intake);
        return false;
    }
    trail->folders[trail->count++] = facts;
    return true;
}

static void search_folder(struct intake *intake, struct search_trail *trail, const char *folder) {
    struct arena arena = {0};
    struct text path = {0};
    char **names = NULL;
    size_t count = 0;
    if (!platform_list(folder, &arena, &names, &count)) {
        const int error = errno;
        count = 0;
        if (begin(intake, folder)) {
            intake_report(intake, SEVERITY_FAILURE, NULL, NOWHERE, "cannot search it: %s",
                          strerror(error));
        }
    }
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (size_t i = 0; i < count && !intake->ended; i++) {
        if (names[i][0] == '.') {
            continue; // Hidden, as .git and .github are.
        }
        text_clear(&path);
        text_format(&path, "%s%s%s", folder, slash, names[i]);
        const char *name = text_string(&path);
        const struct path_facts facts = platform_examine(name);
        if (path.failed) {
            intake_no_memory(intake);
        } else if (facts.type == PATH_FOLDER) {
            if (enter(intake, trail, name, facts)) {
                search_folder(intake, trail, name);
            }
        } else if (facts.type != PATH_OTHER && is_puzzle_file(intake, names[i])) {
            read_file(intake, name, true);
        }
    }
    text_free(&path);
    arena_free(&arena);
}

static void read_folder(struct intake *intake, const char *folder, struct path_facts facts) {
    const uint64_t met = intake->count + intake->errors + intake->variants->count;
    const uint64_t puzzles = intake->count + intake->errors;
    struct search_trail trail = {0};
    if (enter(intake, &trail, folder, facts)) {
        search_folder(intake, &trail, folder);
    }
    arena_free(&trail.arena);
    const bool is_empty = intake->variants_suffice
                              ? intake->count + intake->errors + intake->variants->count == met
                              : intake->count + intake->errors == puzzles;
    if (is_empty && !intake->failed && !intake->ended && begin(intake, folder)) {
        intake_report(intake, SEVERITY_ERROR, RULE_SYNTAX, NOWHERE,
                      "this folder holds no puzzle in a file ending in the likes of .yaml, .fen or "
                      ".rxp; name other files one by one");
    }
}

// A shipped pack is in our format and letters, whatever the other inputs are in.
static void read_shipped(struct intake *intake, const struct embedded_file *pack) {
    const struct format *format = intake->format;
    const struct letters *letters = intake->letters;
    intake->format = format_named("yaml");
    intake->letters = NULL;
    input_read_memory(intake, pack->name, pack->bytes, pack->size);
    intake->format = format;
    intake->letters = letters;
}

void input_read(struct intake *intake, const char *name) {
    if (intake->ended) {
        return;
    }
    const struct path_facts facts =
        strcmp(name, "-") == 0 ? (struct path_facts){.type = PATH_OTHER} : platform_examine(name);
    if (facts.type == PATH_FOLDER) {
        read_folder(intake, name, facts);
        return;
    }
    struct spelling spelling = {.wrong = name};
    for (size_t i = 0; facts.type == PATH_MISSING && i < CATALOG_PACKS_COUNT; i++) {
        spelling_offer(&spelling, CATALOG_PACKS[i].name);
    }
    const struct embedded_file *pack = facts.type == PATH_MISSING ? catalog_pack(name) : NULL;
    if (pack) {
        read_shipped(intake, pack);
    } else if (!spelling.best || strpbrk(name, "./")) {
        read_file(intake, name, intake->variants_suffice);
    } else if (begin(intake, name)) {
        intake_report(intake, SEVERITY_FAILURE, NULL, NOWHERE,
                      "there is no such file or shipped pack; did you mean '%s'?", spelling.best);
    }
}
