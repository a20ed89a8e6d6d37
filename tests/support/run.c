// A scratch folder for each test, and runs of the real programs in it.
#include "tests/support/support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static struct arena arena;
static char scratch[4096];
static pid_t owner;

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *walk) {
    (void)facts;
    (void)type;
    (void)walk;
    remove(path);
    return 0;
}

static void remove_scratch(void) {
    if (getpid() == owner) {
        nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    }
}

static void set_variable(const char *name, const char *first, const char *second) {
    struct buffer value = {0};
    buffer_format(&value, "%s%s", first, second);
    cr_assert(setenv(name, buffer_string(&value), 1) == 0);
    buffer_free(&value);
}

static void enter_scratch(void) {
    if (scratch[0]) {
        return;
    }
    const char *folder = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/rexsolus-test-XXXXXX", folder ? folder : "/tmp");
    cr_assert(mkdtemp(scratch) && chdir(scratch) == 0, "cannot make %s", scratch);
    owner = getpid();
    atexit(remove_scratch);
    set_variable("PATH", BUILD_FOLDER ":", getenv("PATH"));
    set_variable("HOME", scratch, "");
    set_variable("XDG_STATE_HOME", scratch, "/state");
    set_variable("SOURCE", SOURCE_FOLDER, "");
    // Criterion's own variables would make a child think that it is a test.
    unsetenv("BXFI_MAP");
    unsetenv("NO_COLOR");
}

void support_write_bytes(const char *name, const void *bytes, size_t size) {
    enter_scratch();
    FILE *file = fopen(name, "wb");
    cr_assert(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "cannot write %s",
              name);
}

void support_write(const char *name, const char *content) {
    support_write_bytes(name, content, strlen(content));
}

// Reads a file whole, and closes it.
static const char *take_content(FILE *file, size_t *size) {
    struct buffer content = {0};
    char piece[4096];
    rewind(file);
    for (size_t got = 0; (got = fread(piece, 1, sizeof piece, file)) > 0;) {
        buffer_add_bytes(&content, piece, got);
    }
    fclose(file);
    if (size) {
        *size = content.length;
    }
    const char *copy = arena_string(&arena, content.bytes, content.length);
    buffer_free(&content);
    return copy;
}

const char *support_read(const char *name, size_t *size) {
    enter_scratch();
    FILE *file = fopen(name, "rb");
    return file ? take_content(file, size) : NULL;
}

struct run support_run(const char *format, ...) {
    enter_scratch();
    struct buffer command = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&command, format, arguments);
    va_end(arguments);
    const char *line = buffer_string(&command);

    FILE *in = fopen("/dev/null", "r");
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    cr_assert(in && out && err);
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(in), STDIN_FILENO);
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", line, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    cr_assert(child > 0 && waitpid(child, &status, 0) == child);
    fclose(in);
    const struct run run = {
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
        .out = take_content(out, NULL),
        .err = take_content(err, NULL),
    };
    // A sanitizer's report must fail the test, also from the middle of a pipeline.
    cr_assert(!strstr(run.err, "Sanitizer") && !strstr(run.err, ": runtime error: "), "%s:\n%s",
              line, run.err);
    buffer_free(&command);
    return run;
}
