// Works on the text of paths. Either slash parts the names, so that a file of settings serves on
// every system.
#include "converter/cli/paths.h"

#include "converter/cli/command.h"
#include "formats/system/platform.h"
#include "puzzles/base/utf8.h"

#include <errno.h>

static const char SLASHES[] = "/\\";

static bool is_absolute(const char *path) {
    const char *root = path + (char_is_letter(path[0]) && path[1] == ':' ? 2 : 0);
    return *root == '/' || *root == '\\';
}

static void add_names(const char *path, size_t start, struct buffer *out) {
    for (size_t length; *(path += strspn(path, SLASHES)); path += length) {
        length = strcspn(path, SLASHES);
        if (length == 2 && strncmp(path, "..", 2) == 0) {
            while (out->length > start && out->bytes[--out->length] != '/') {
            }
        } else if (length != 1 || *path != '.') {
            buffer_add_char(out, '/');
            buffer_add_bytes(out, path, length);
        }
    }
}

void path_add_full(const char *base, const char *path, struct buffer *out) {
    const size_t start = out->length;
    struct buffer resolved = {0};
    if (!is_absolute(path)) {
        add_names(base, start, out);
    } else if (platform_full_path(path, &resolved)) { // `base` has no links in it either.
        path = buffer_string(&resolved);
    }
    add_names(path, start, out);
    buffer_free(&resolved);
}

const char *path_folder(const char *path, struct arena *arena) {
    size_t length = strlen(path);
    while (length > 0 && !strchr(SLASHES, path[length - 1])) {
        length--;
    }
    return arena_string(arena, path, length);
}

static const char *keep_full(const char *base, const char *path, struct arena *arena) {
    struct buffer full = {0};
    path_add_full(base, path, &full);
    const char *text = buffer_string(&full);
    const char *kept = full.failed ? NULL : arena_copy(arena, text);
    buffer_free(&full);
    return kept;
}

bool path_find_folders(const char *folder, struct arena *arena, const char **working,
                       const char **full) {
    struct buffer here = {0};
    if (!platform_full_path(".", &here)) {
        command_fail("cannot find the working folder: %s; go to one that exists", strerror(errno));
        buffer_free(&here);
        return false;
    }
    *working = keep_full(buffer_string(&here), ".", arena);
    *full = *working && folder ? keep_full(*working, folder, arena) : NULL;
    buffer_free(&here);
    if (!*full) {
        command_fail(NO_MEMORY);
    }
    return *full != NULL;
}

void path_add_relative(const char *base, const char *path, struct buffer *out) {
    while (*base) {
        const size_t length = 1 + strcspn(base + 1, "/");
        if (strncmp(base, path, length) != 0 || (path[length] && path[length] != '/')) {
            break;
        }
        base += length;
        path += length;
    }
    for (; *base; base++) {
        buffer_add(out, *base == '/' ? "../" : "");
    }
    buffer_add(out, path + (*path == '/'));
}

static bool ends_name(char c) {
    return c == '\0' || c == '/';
}

// Whether the character fits the pattern's next item, which is stepped over.
static bool item_matches(const char **pattern, uint32_t character) {
    const uint32_t first = utf8_next(pattern);
    const char *end = first == '[' ? *pattern + strcspn(*pattern, "]/") : "";
    if (*end != ']') {
        return first == '?' || first == character;
    }
    const bool negated = **pattern == '!' || **pattern == '^';
    bool found = false;
    for (const char *at = *pattern + negated; at < end;) {
        const uint32_t least = utf8_next(&at);
        const bool is_range = *at == '-' && at + 1 < end;
        at += is_range;
        const uint32_t most = is_range ? utf8_next(&at) : least;
        found = found || (character >= least && character <= most);
    }
    *pattern = end + 1;
    return found != negated;
}

// Only the last star is ever tried again, which keeps the time to the product of the lengths.
static bool name_matches(const char *pattern, const char *name) {
    const char *after_star = NULL;
    const char *retry = NULL;
    while (!ends_name(*name)) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = name;
        } else if (ends_name(*pattern) || !item_matches(&pattern, utf8_next(&name))) {
            if (!after_star) {
                return false;
            }
            utf8_next(&retry);
            pattern = after_star;
            name = retry;
        }
    }
    return ends_name(pattern[strspn(pattern, "*")]);
}

static const char *next_name(const char *path) {
    path += strcspn(path, "/");
    return path + (*path == '/');
}

// The same method, with names for characters and `**` for the star.
bool path_matches(const char *pattern, const char *path) {
    const char *after_stars = NULL;
    const char *retry = NULL;
    while (*pattern) {
        const bool leads_up = strncmp(path, "../", 3) == 0;
        if (strncmp(pattern, "**", 2) == 0 && ends_name(pattern[2])) {
            after_stars = pattern = next_name(pattern);
            retry = path;
        } else if (leads_up ? strncmp(pattern, "../", 3) == 0
                            : *path && name_matches(pattern, path)) {
            pattern = next_name(pattern);
            path = next_name(path);
        } else if (after_stars && *retry) {
            pattern = after_stars;
            path = retry = next_name(retry);
        } else {
            return false;
        }
    }
    return true;
}
