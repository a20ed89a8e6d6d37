// The variants and packs that are built into the programs, and users' files of variants.
#include "formats/catalog.h"

#include "formats/yaml_tree.h"

// The files of puzzles/variants/: the built-in variants, then the shipped ones.
extern const struct embedded_file CATALOG_VARIANTS[];

const struct embedded_file *catalog_pack(const char *name) {
    for (size_t i = 0; i < CATALOG_PACKS_COUNT; i++) {
        if (words_equal(CATALOG_PACKS[i].name, name)) {
            return &CATALOG_PACKS[i];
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

static void report(struct loading *loading, enum severity severity, const struct problem *problem) {
    const struct diagnostic diagnostic = {
        .file = loading->path,
        .place = problem->place,
        .severity = severity,
        .rule = severity == SEVERITY_ERROR ? RULE_SYNTAX : NULL,
        .message = problem->message,
    };
    loading->worst = severity > loading->worst ? severity : loading->worst;
    if (loading->on_diagnostic) {
        loading->on_diagnostic(loading->context, &diagnostic);
    }
}

static void complain(void *context, const struct problem *problem) {
    report(context, problem->out_of_memory ? SEVERITY_FAILURE : SEVERITY_ERROR, problem);
}

static bool take_entry(void *context, const struct tree *entry) {
    struct loading *loading = context;
    if (words_equal(entry->key, "variants")) {
        loading->found = true;
        variant_set_define(loading->set, entry, loading->origin, complain, loading);
    }
    return true;
}

// Takes the source over. If it is NULL, the problem says why.
static enum severity load(struct loading *loading, struct source *source, struct problem *problem) {
    const struct yaml_visitor visitor = {
        .list_key = "puzzles", .on_entry = take_entry, .context = loading};
    if (!source) {
        report(loading, SEVERITY_FAILURE, problem);
        return loading->worst;
    }
    if (!yaml_walk(source, &visitor, problem)) {
        complain(loading, problem);
    } else if (!loading->found) {
        problem_at(problem, (struct place){1, 1},
                   "the file defines no variant; put the definitions under the key 'variants'");
        complain(loading, problem);
    }
    source_close(source);
    return loading->worst;
}

static bool load_embedded(struct variant_set *set, const struct embedded_file *file,
                          enum variant_origin origin) {
    struct problem problem;
    struct loading loading = {.set = set, .origin = origin};
    return load(&loading, source_from_memory(file->bytes, file->size, &problem), &problem) ==
           SEVERITY_NOTE;
}

bool catalog_variants(struct variant_set *set) {
    return load_embedded(set, &CATALOG_VARIANTS[0], VARIANT_BUILT_IN) &&
           load_embedded(set, &CATALOG_VARIANTS[1], VARIANT_SHIPPED);
}

enum severity catalog_load_variants(struct variant_set *set, const char *path,
                                    diagnostic_handler *on_diagnostic, void *context) {
    struct problem problem;
    struct loading loading = {.set = set,
                              .origin = VARIANT_LIBRARY,
                              .path = path,
                              .on_diagnostic = on_diagnostic,
                              .context = context};
    return load(&loading, source_open(path, &problem), &problem);
}
