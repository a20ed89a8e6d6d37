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
    struct atomic_file *output = calloc(1, sizeof *output + strlen(name) + 1);
    if (!output) {
        error_no_memory(error);
        return NULL;
    }
    memcpy(output->name, name, strlen(name) + 1);
    output->replacement = to_file ? replacement_open(path) : NULL;
    if (to_file && !output->replacement) {
        explain(error, name, errno);
        free(output);
        return NULL;
    }
    output->stream = to_file ? replacement_stream(output->replacement) : stdout;
    return output;
}

static void note_failure(struct atomic_file *output) {
    output->error = errno != 0 ? errno : EIO;
}

bool atomic_file_write(struct atomic_file *output, const void *bytes, size_t size) {
    if (output->error == 0 && size > 0 && fwrite(bytes, 1, size, output->stream) != size) {
        note_failure(output);
    }
    return output->error == 0;
}

bool atomic_file_commit(struct atomic_file *output, struct error *error) {
    if (output->error == 0) {
        if (output->replacement ? !replacement_commit(output->replacement) : fflush(stdout) != 0) {
            note_failure(output);
        }
        output->replacement = NULL;
    }
    if (output->stream == stdout) {
        clearerr(stdout); // The caller reports the failure, and once is enough.
    }
    const bool done = output->error == 0 || explain(error, output->name, output->error);
    const int number = output->error;
    atomic_file_abandon(output);
    errno = number;
    return done;
}

void atomic_file_abandon(struct atomic_file *output) {
    if (output && output->replacement) {
        replacement_abandon(output->replacement);
    }
    free(output);
}
