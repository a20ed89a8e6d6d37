// Whole-file writing on Windows: a draft beside the target, then a rename over it.
#include "formats/system/replace.h"

#include "formats/system/platform.h"
#include "formats/system/wide_windows.h"
#include "puzzles/base/ascii.h"

#include <errno.h>
#include <io.h>
#include <process.h>
#include <stdlib.h>

struct replacement {
    FILE *stream;
    struct buffer target;
    struct buffer draft; // Empty if the target is written to directly.
};

static bool is_device(const char *path) {
    return ascii_equal(path, "NUL") || ascii_equal(path, "CON") || ascii_after(path, "\\\\.\\");
}

static FILE *open_target(struct replacement *replacement, const char *path) {
    const enum path_type type = platform_examine(path).type;
    if (type == PATH_FOLDER) {
        errno = EISDIR;
        return NULL;
    }
    if (type == PATH_OTHER || is_device(path)) {
        return platform_open(path, "wb");
    }
    if (type != PATH_FILE || !platform_full_path(path, &replacement->target)) {
        buffer_clear(&replacement->target);
        buffer_add(&replacement->target, path);
    }
    buffer_format(&replacement->draft, "%s.rexsolus-%d", buffer_string(&replacement->target),
                  _getpid());
    if (replacement->target.failed || replacement->draft.failed) {
        buffer_clear(&replacement->draft);
        errno = ENOMEM;
        return NULL;
    }
    return platform_open(buffer_string(&replacement->draft), "wb");
}

struct replacement *replacement_open(const char *path, FILE **stream) {
    struct replacement *replacement = calloc(1, sizeof *replacement);
    if (!replacement) {
        errno = ENOMEM;
        return NULL;
    }
    *stream = replacement->stream = open_target(replacement, path);
    if (!replacement->stream) {
        replacement_abandon(replacement);
        return NULL;
    }
    return replacement;
}

bool replacement_commit(struct replacement *replacement) {
    const bool direct = replacement->draft.length == 0;
    bool done =
        fflush(replacement->stream) == 0 && (direct || _commit(_fileno(replacement->stream)) == 0);
    // Windows does not rename a file that is open.
    done = fclose(replacement->stream) == 0 && done;
    replacement->stream = NULL;
    if (done && !direct) {
        done = platform_rename(buffer_string(&replacement->draft),
                               buffer_string(&replacement->target));
    }
    if (done) {
        buffer_clear(&replacement->draft);
    }
    replacement_abandon(replacement);
    return done;
}

void replacement_abandon(struct replacement *replacement) {
    const int failure = errno;
    if (replacement->stream) {
        fclose(replacement->stream);
    }
    wchar_t draft[WIDE_MAX];
    if (replacement->draft.length > 0 && wide_from(buffer_string(&replacement->draft), draft)) {
        DeleteFileW(draft);
    }
    buffer_free(&replacement->target);
    buffer_free(&replacement->draft);
    free(replacement);
    errno = failure;
}
