// The variants and packs that are built into the programs, and users' files of variants.
#include "formats/shipped.h"

#include "formats/foreign.h"
#include "formats/yaml/walk.h"

// The files of puzzles/variants/: the built-in variants, then the shipped ones.
extern const struct embedded_file SHIPPED_VARIANTS[];

const struct embedded_file *shipped_pack(const char *name) {
    for (size_t i = 0; i < SHIPPED_PACKS_COUNT; i++) {
        if (ascii_equal(SHIPPED_PACKS[i].name, name)) {
            return &SHIPPED_PACKS[i];
        }
    }
    return NULL;
}

struct loading {
    struct variant_set *set;
    enum variant_origin origin;
    const char *path;
    diagnostic_handler *on_diagnostic; // Or NULL.
    void *context;
    enum severity worst;
    bool found;
};

static void report(struct loading *loading, enum severity severity, const struct error *error) {
    const struct diagnostic diagnostic = {
        .file = loading->path,
        .place = error->place,
        .severity = severity,
        .rule = severity == SEVERITY_ERROR ? RULE_SYNTAX : NULL,
        .message = error->message,
    };
    loading->worst = severity > loading->worst ? severity : loading->worst;
    if (loading->on_diagnostic) {
        loading->on_diagnostic(loading->context, &diagnostic);
    }
}

static void complain(void *context, const struct error *error) {
    report(context, error->out_of_memory ? SEVERITY_FAILURE : SEVERITY_ERROR, error);
}

static bool take_entry(void *context, const struct tree *entry) {
    struct loading *loading = context;
    if (ascii_equal(entry->key, "variants")) {
        loading->found = true;
        variant_set_define(loading->set, entry, loading->origin, complain, loading);
    }
    return true;
}

// Closes the reader. If it is NULL, the error says why.
static enum severity load(struct loading *loading, struct line_reader *reader,
                          struct error *error) {
    const struct yaml_visitor visitor = {
        .list_key = "puzzles", .on_entry = take_entry, .context = loading};
    const char *remedy = reader ? foreign_remedy(reader) : NULL;
    if (!reader) {
        report(loading, SEVERITY_FAILURE, error);
    } else if (remedy) {
        error_at(error, (struct place){1, 1}, "%s", remedy);
        complain(loading, error);
    } else if (!yaml_walk(reader, &visitor, error)) {
        complain(loading, error);
    } else if (!loading->found) {
        error_at(error, (struct place){1, 1},
                 "the file defines no variant; put the definitions under the key 'variants'");
        complain(loading, error);
    }
    line_reader_close(reader);
    return loading->worst;
}

static bool load_embedded(struct variant_set *set, const struct embedded_file *file,
                          enum variant_origin origin) {
    struct error error;
    struct loading loading = {.set = set, .origin = origin};
    return load(&loading, line_reader_from_memory(file->bytes, file->size, &error), &error) ==
           SEVERITY_NOTE;
}

bool shipped_variants(struct variant_set *set) {
    return load_embedded(set, &SHIPPED_VARIANTS[0], VARIANT_BUILT_IN) &&
           load_embedded(set, &SHIPPED_VARIANTS[1], VARIANT_SHIPPED);
}

enum severity shipped_load_variants(struct variant_set *set, const char *path,
                                    diagnostic_handler *on_diagnostic, void *context) {
    return shipped_load_variants_as(set, path, NULL, on_diagnostic, context);
}

// The first line that is not UTF-8, or 0.
static uint32_t find_other_encoding(struct line_reader *reader) {
    for (struct line line; line_reader_next(reader, &line);) {
    }
    const uint32_t number = line_reader_first_windows_1252_line(reader);
    line_reader_rewind(reader);
    return number;
}

enum severity shipped_load_variants_as(struct variant_set *set, const char *path,
                                       const char *encoding, diagnostic_handler *on_diagnostic,
                                       void *context) {
    struct error error;
    struct loading loading = {.set = set,
                              .origin = VARIANT_LIBRARY,
                              .path = path,
                              .on_diagnostic = on_diagnostic,
                              .context = context};
    // One file of variants serves inputs from anywhere, so their encoding need not be its own.
    struct line_reader *reader = line_reader_open(path, &error);
    const uint32_t line = reader ? find_other_encoding(reader) : 0;
    if (line > 0 && encoding) {
        line_reader_decode(reader, encoding);
    } else if (line > 0) {
        error_at(&error, (struct place){line, 1}, "%s", LINE_WINDOWS_1252_NOTE);
        report(&loading, SEVERITY_NOTE, &error);
    }
    return load(&loading, reader, &error);
}
