// A file that is written whole or not at all, or standard output.
#include "formats/output.h"

#include "formats/platform/replace.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct output {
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

static bool explain(struct problem *problem, const char *name, int error) {
    if (error == ENOMEM) {
        return problem_no_memory(problem);
    }
    return problem_set(problem, "cannot write %s: %s%s", name, strerror(error), remedy_for(error));
}

struct output *output_open(const char *path, struct problem *problem) {
    const bool to_file = path && strcmp(path, "-") != 0;
    const char *name = to_file ? path : "to standard output";
    struct output *output = calloc(1, sizeof *output + strlen(name) + 1);
    if (!output) {
        problem_no_memory(problem);
        return NULL;
    }
    memcpy(output->name, name, strlen(name) + 1);
    output->replacement = to_file ? replacement_open(path) : NULL;
    if (to_file && !output->replacement) {
        explain(problem, name, errno);
        free(output);
        return NULL;
    }
    output->stream = to_file ? replacement_stream(output->replacement) : stdout;
    return output;
}

static void note_failure(struct output *output) {
    output->error = errno != 0 ? errno : EIO;
}

bool output_write(struct output *output, const void *bytes, size_t size) {
    if (output->error == 0 && size > 0 && fwrite(bytes, 1, size, output->stream) != size) {
        note_failure(output);
    }
    return output->error == 0;
}

bool output_commit(struct output *output, struct problem *problem) {
    if (output->error == 0) {
        if (output->replacement ? !replacement_commit(output->replacement) : fflush(stdout) != 0) {
            note_failure(output);
        }
        output->replacement = NULL;
    }
    if (output->stream == stdout) {
        clearerr(stdout); // The caller reports the failure, and once is enough.
    }
    const bool done = output->error == 0 || explain(problem, output->name, output->error);
    const int error = output->error;
    output_abandon(output);
    errno = error;
    return done;
}

void output_abandon(struct output *output) {
    if (output && output->replacement) {
        replacement_abandon(output->replacement);
    }
    free(output);
}
