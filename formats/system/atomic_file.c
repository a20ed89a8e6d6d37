// A file that is written whole or not at all, or standard output.
#include "formats/system/atomic_file.h"

#include "formats/system/replace.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct atomic_file {
    struct replacement *replacement; // NULL for standard output.
    FILE *stream;
    int error; // Of the first write that failed.
    char name[];
};

static const char *remedy_for(int error) {
    switch (error) {
    case ENOENT:
        return "; make its folder first";
    case EISDIR:
        return "; name a file";
    case EACCES:
        return "; both the file and its folder must be writable";
    case ENOSPC:
    case EFBIG:
        return "; make room, or write elsewhere";
    default:
        return "";
    }
}

static bool explain(struct error *error, const char *name, int number) {
    if (number == ENOMEM) {
        return error_no_memory(error);
    }
    return error_set(error, "cannot write %s: %s%s", name, strerror(number), remedy_for(number));
}

struct atomic_file *atomic_file_open(const char *path, struct error *error) {
    const bool to_file = path && strcmp(path, "-") != 0;
    const char *name = to_file ? path : "to standard output";
    struct atomic_file *file = calloc(1, sizeof *file + strlen(name) + 1);
    if (!file) {
        error_no_memory(error);
        return NULL;
    }
    memcpy(file->name, name, strlen(name) + 1);
    file->stream = stdout;
    file->replacement = to_file ? replacement_open(path, &file->stream) : NULL;
    if (to_file && !file->replacement) {
        explain(error, name, errno);
        free(file);
        return NULL;
    }
    return file;
}

static void note_failure(struct atomic_file *file) {
    file->error = errno != 0 ? errno : EIO;
}

bool atomic_file_write(struct atomic_file *file, const void *bytes, size_t size) {
    if (file->error == 0 && size > 0 && fwrite(bytes, 1, size, file->stream) != size) {
        note_failure(file);
    }
    return file->error == 0;
}

bool atomic_file_commit(struct atomic_file *file, struct error *error) {
    if (file->error == 0) {
        if (file->replacement ? !replacement_commit(file->replacement) : fflush(stdout) != 0) {
            note_failure(file);
        }
        file->replacement = NULL;
    }
    if (file->stream == stdout) {
        clearerr(stdout); // The caller reports the failure, and once is enough.
    }
    const bool done = file->error == 0 || explain(error, file->name, file->error);
    const int number = file->error;
    atomic_file_abandon(file);
    errno = number;
    return done;
}

void atomic_file_abandon(struct atomic_file *file) {
    if (file && file->replacement) {
        replacement_abandon(file->replacement);
    }
    free(file);
}
