// The part of the platform layer that is the same on every system.
#include "formats/system/platform_common.h"

#include <errno.h>
#include <stdlib.h>

bool platform_takes_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return platform_is_terminal(stream) && !(no_colour && *no_colour) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

bool platform_make_folders(const char *path) {
    struct buffer start = {0};
    bool made = true;
    for (const char *at = path; made && *at; at++) {
        buffer_add_char(&start, *at);
        if (at[1] == '/' || at[1] == '\0') {
            const char *folder = buffer_string(&start);
            made = !start.failed && (platform_examine(folder).type == PATH_FOLDER ||
                                     platform_make_folder(folder) || errno == EEXIST);
        }
    }
    buffer_free(&start);
    return made && platform_examine(path).type == PATH_FOLDER;
}

bool platform_add_name(struct arena *arena, char ***names, size_t *count, const char *name) {
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        return true;
    }
    char **longer = arena_extend(arena, *names, *count, sizeof *longer);
    char *copy = arena_copy(arena, name);
    if (!longer || !copy) {
        errno = ENOMEM;
        return false;
    }
    longer[(*count)++] = copy;
    *names = longer;
    return true;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool platform_list(const char *folder, struct arena *arena, char ***names, size_t *count) {
    *names = NULL;
    *count = 0;
    const bool whole = platform_add_names(folder, arena, names, count);
    if (whole && *count > 1) {
        qsort(*names, *count, sizeof **names, compare_names);
    }
    return whole;
}

bool platform_cut_name(struct buffer *path, size_t start) {
    while (path->length > start && path->bytes[--path->length] != '/') {
    }
    return !path->failed;
}
