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
    struct error error;
    struct loading loading = {.set = set,
                              .origin = VARIANT_LIBRARY,
                              .path = path,
                              .on_diagnostic = on_diagnostic,
                              .context = context};
    return load(&loading, line_reader_open(path, &error), &error);
}
