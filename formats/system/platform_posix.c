// The platform layer on Linux and other POSIX systems.
#include "formats/system/platform_common.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <limits.h>
#include <mach-o/dyld.h>

extern char **environ; // No header of macOS declares it.
#endif

static const char *started_as = "";

// The next file to be opened would take a closed stream's number, and get what is written to the
// stream. Its stand-in is opened the wrong way round, so that using the stream still fails.
static void reserve_standard_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0 &&
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0) {
            open("/", O_RDONLY);
        }
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): Windows replaces the arguments.
void platform_start(int *argc, char ***argv) {
    started_as = *argc > 0 ? (*argv)[0] : "";
    reserve_standard_streams();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

struct path_facts platform_examine(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return (struct path_facts){.type = PATH_MISSING};
    }
    const enum path_type unless_file = S_ISDIR(facts.st_mode) ? PATH_FOLDER : PATH_OTHER;
    return (struct path_facts){
        .type = S_ISREG(facts.st_mode) ? PATH_FILE : unless_file,
        .size = (uint64_t)facts.st_size,
        .identity = {(uint64_t)facts.st_dev, (uint64_t)facts.st_ino},
    };
}

FILE *platform_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

uint64_t platform_size(FILE *file) {
    struct stat facts;
    return fstat(fileno(file), &facts) == 0 ? (uint64_t)facts.st_size : 0;
}

bool platform_seek(FILE *file, uint64_t offset) {
    return fseeko(file, (off_t)offset, SEEK_SET) == 0;
}

FILE *platform_temporary(void) {
    // tmpfile would pass over TMPDIR.
    const char *folder = getenv("TMPDIR");
    char path[4096];
    const int length =
        snprintf(path, sizeof path, "%s/rexsolus-XXXXXX", folder && *folder ? folder : "/tmp");
    const int descriptor = length < (int)sizeof path ? mkstemp(path) : -1;
    if (descriptor < 0) {
        return tmpfile();
    }
    unlink(path);
    FILE *file = fdopen(descriptor, "w+b");
    if (!file) {
        close(descriptor);
    }
    return file;
}

bool platform_add_names(const char *folder, struct arena *arena, char ***names, size_t *count) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return false;
    }
    const struct dirent *entry = NULL;
    do {
        errno = 0;
        entry = readdir(listing);
    } while (entry && platform_add_name(arena, names, count, entry->d_name));
    const int failure = errno;
    closedir(listing);
    errno = failure;
    return failure == 0;
}

bool platform_make_folder(const char *path) {
    return mkdir(path, 0700) == 0;
}

struct folder_lock platform_lock_folder(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    while (descriptor >= 0 && flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
    }
    return (struct folder_lock){descriptor};
}

void platform_unlock_folder(struct folder_lock lock) {
    if (lock.handle >= 0) {
        close((int)lock.handle);
    }
}

bool platform_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool platform_full_path(const char *path, struct buffer *out) {
    char *full = realpath(path, NULL);
    if (!full) {
        return false;
    }
    buffer_add(out, full);
    free(full);
    return !out->failed;
}

bool platform_program_folder(struct buffer *out) {
    const size_t start = out->length;
#ifdef __APPLE__
    char path[PATH_MAX];
    uint32_t size = sizeof path;
    const char *program = _NSGetExecutablePath(path, &size) == 0 ? path : "";
#else
    const char *program = "/proc/self/exe";
#endif
    return (platform_full_path(program, out) ||
            (strchr(started_as, '/') && platform_full_path(started_as, out))) &&
           platform_cut_name(out, start);
}

bool platform_state_folder(struct buffer *out) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && state[0] == '/') { // The XDG rules have a relative path ignored.
        buffer_format(out, "%s/rexsolus", state);
    } else if (home && *home) {
        buffer_format(out, "%s/.local/state/rexsolus", home);
    } else {
        errno = ENOENT;
        return false;
    }
    return !out->failed;
}

bool platform_is_program(const char *path) {
    return platform_examine(path).type == PATH_FILE && access(path, X_OK) == 0;
}

bool platform_get_environment(const char *name, struct buffer *out) {
    const char *value = getenv(name);
    buffer_add(out, value ? value : "");
    return value != NULL;
}

bool platform_is_windows(void) {
    return false;
}

void platform_encode_for_desktop(struct buffer *text, size_t start) {
    (void)text;
    (void)start;
}

bool platform_set_environment(const char *name, const char *value) {
    return setenv(name, value, 1) == 0;
}

size_t platform_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (size_t)CPU_COUNT(&allowed);
    }
#endif
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (size_t)cores : 1;
}

bool platform_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) == 1;
}

size_t platform_read_input(void *bytes, size_t size) {
    ssize_t got = 0;
    do {
        got = read(STDIN_FILENO, bytes, size);
    } while (got < 0 && errno == EINTR);
    return got > 0 ? (size_t)got : 0;
}

bool platform_input_is_ready(void) {
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
}

int platform_run(char *const *arguments) {
    pid_t child = 0;
    errno = posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ);
    int status = 0;
    if (errno != 0 || waitpid(child, &status, 0) != child) {
        return -1;
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void platform_exec(char *const *arguments) {
    // An ignored signal would stay ignored in the new program.
    signal(SIGPIPE, SIG_DFL);
    execvp(arguments[0], arguments);
    const int failure = errno;
    signal(SIGPIPE, SIG_IGN);
    errno = failure;
}
