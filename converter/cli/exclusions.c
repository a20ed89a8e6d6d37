// Turns the patterns of --exclude into ones relative to one folder, and tests paths against them.
#include "converter/cli/exclusions.h"

#include "converter/cli/paths.h"

static const char *from_base(struct exclusions *exclusions, const char *start, const char *path) {
    buffer_clear(&exclusions->full);
    buffer_clear(&exclusions->relative);
    path_add_full(start, path, &exclusions->full);
    path_add_relative(exclusions->base, buffer_string(&exclusions->full), &exclusions->relative);
    return buffer_string(&exclusions->relative);
}

// As in .gitignore, a pattern with no slash before its end names a file or folder at any depth.
static bool add_pattern(struct exclusions *exclusions, const char *typed, const char *path) {
    const char *slash = typed + strcspn(typed, "/\\");
    struct buffer pattern = {0};
    buffer_add(&pattern, *slash && slash[1] ? "" : "**/");
    buffer_add(&pattern, from_base(exclusions, exclusions->base, path));
    const char *kept = arena_copy(&exclusions->arena, buffer_string(&pattern));
    exclusions->patterns =
        arena_extend(&exclusions->arena, exclusions->patterns, exclusions->count, sizeof kept);
    const bool added = kept && exclusions->patterns && !pattern.failed &&
                       !exclusions->full.failed && !exclusions->relative.failed;
    if (added) {
        exclusions->patterns[exclusions->count++] = kept;
    }
    buffer_free(&pattern);
    return added;
}

bool exclusions_read(struct exclusions *exclusions, const struct arguments *arguments) {
    if (!arguments_has(arguments, "exclude")) {
        return true;
    }
    if (!path_find_folders(arguments_folder(arguments, "exclude"), &exclusions->arena,
                           &exclusions->working_folder, &exclusions->base)) {
        return false;
    }
    bool has_memory = true;
    size_t cursor = 0;
    for (const char *typed;
         has_memory && (typed = arguments_next(arguments, "exclude", &cursor));) {
        if (!*typed) {
            command_fail("--exclude cannot be empty; give a name or a pattern, or --no-exclude");
            return false;
        }
        // A slash at the start is that of a full path or, as in .gitignore, of the base folder.
        has_memory = add_pattern(exclusions, typed, typed) &&
                     (*typed != '/' || add_pattern(exclusions, typed, typed + 1));
    }
    if (!has_memory) {
        command_fail(NO_MEMORY);
    }
    return has_memory;
}

bool exclusions_hold(void *context, const char *path) {
    struct exclusions *exclusions = context;
    const char *relative =
        exclusions->count > 0 ? from_base(exclusions, exclusions->working_folder, path) : NULL;
    for (size_t i = 0; i < exclusions->count; i++) {
        if (path_matches(exclusions->patterns[i], relative)) {
            return true;
        }
    }
    return false;
}

void exclusions_free(struct exclusions *exclusions) {
    arena_free(&exclusions->arena);
    buffer_free(&exclusions->full);
    buffer_free(&exclusions->relative);
}
