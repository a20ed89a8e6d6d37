// Whole-file writing on POSIX systems. On Linux the new file has no name until it is whole, so not
// even SIGKILL leaves it behind. Elsewhere it has a hidden name, which signals clear away.
#include "formats/system/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATH_SIZE = 4096, MOST_LINKS = 40, MOST_NAMES = 1000 };

struct replacement {
    FILE *stream;
    bool direct;
    char target[PATH_SIZE];
    char draft[PATH_SIZE + 64]; // The new file's name, or "" while it has none.
};

static const int ENDING_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

// The latest named draft. Commands write one file at a time.
static _Atomic(const char *) draft_to_clear;

static void clear_and_end(int number) {
    const char *draft = atomic_load(&draft_to_clear);
    if (draft) {
        unlink(draft);
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void clear_on_signals(const char *draft) {
    atomic_store(&draft_to_clear, draft);
    for (size_t i = 0; i < sizeof ENDING_SIGNALS / sizeof *ENDING_SIGNALS; i++) {
        struct sigaction old;
        if (sigaction(ENDING_SIGNALS[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
            sigaction(ENDING_SIGNALS[i], &(struct sigaction){.sa_handler = clear_and_end}, NULL);
        }
    }
}

// The length of the path's folder, with its slash.
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

// A name for a descriptor that is already open. A file behind it belongs to whoever opened it.
static bool names_descriptor(const char *path) {
    return strncmp(path, "/dev/fd/", 8) == 0 || strncmp(path, "/proc/", 6) == 0;
}

// Unlike realpath, this also follows a link to a file that is not there yet.
static bool follow_links(char path[PATH_SIZE]) {
    for (int links = 0; links < MOST_LINKS; links++) {
        char next[PATH_SIZE];
        const ssize_t length = names_descriptor(path) ? -1 : readlink(path, next, sizeof next);
        if (length <= 0) {
            return true;
        }
        const int kept = next[0] == '/' ? 0 : folder_length(path);
        if (kept + length >= PATH_SIZE) {
            errno = ENAMETOOLONG;
            return false;
        }
        memcpy(path + kept, next, (size_t)length);
        path[kept + length] = '\0';
    }
    errno = ELOOP;
    return false;
}

static int link_unnamed(int descriptor, const char *name) {
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    return linkat(AT_FDCWD, path, AT_FDCWD, name, AT_SYMLINK_FOLLOW);
}

// Gives a hidden name beside the target to an unnamed file or, for -1, to a new one.
static int name_draft(struct replacement *replacement, int unnamed) {
    int result = -1;
    errno = EEXIST;
    for (int attempt = 0; result < 0 && errno == EEXIST && attempt < MOST_NAMES; attempt++) {
        snprintf(replacement->draft, sizeof replacement->draft, "%.*s.rexsolus-%ld-%d",
                 folder_length(replacement->target), replacement->target, (long)getpid(), attempt);
        result = unnamed >= 0
                     ? link_unnamed(unnamed, replacement->draft)
                     : open(replacement->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    if (result < 0) {
        replacement->draft[0] = '\0';
    } else {
        clear_on_signals(replacement->draft);
    }
    return result;
}

static int open_target_folder(const struct replacement *replacement, int flags) {
    char folder[PATH_SIZE + 1];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(replacement->target),
             replacement->target);
    return open(folder, flags | O_CLOEXEC, 0666);
}

static int open_draft(struct replacement *replacement) {
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0) {
        const int descriptor = open_target_folder(replacement, O_TMPFILE | O_WRONLY);
        if (descriptor >= 0) {
            return descriptor;
        }
    }
#endif
    return name_draft(replacement, -1);
}

static int open_target(struct replacement *replacement) {
    const char *target = replacement->target;
    struct stat old;
    const bool exists = stat(target, &old) == 0;
    if (!exists && (errno != ENOENT || target[folder_length(target)] == '\0')) {
        return -1;
    }
    replacement->direct = exists && (!S_ISREG(old.st_mode) || names_descriptor(target));
    if (replacement->direct) {
        return open(target, O_WRONLY | O_CLOEXEC | (S_ISREG(old.st_mode) ? O_APPEND : 0));
    }
    if (exists && access(target, W_OK) != 0) {
        return -1;
    }
    const int descriptor = open_draft(replacement);
    if (exists && descriptor >= 0) {
        // Only root may give a file away. Failing that, a group that is not the old one must not
        // gain the old one's rights.
        const bool same_group = fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                                fchown(descriptor, (uid_t)-1, old.st_gid) == 0;
        const mode_t as_others = (old.st_mode & 0707) | (old.st_mode & 07) << 3;
        fchmod(descriptor, same_group ? old.st_mode & 0777 : as_others);
    }
    return descriptor;
}

struct replacement *replacement_open(const char *path, FILE **stream) {
    if (strlen(path) >= PATH_SIZE) {
        errno = ENAMETOOLONG;
        return NULL;
    }
    struct replacement *replacement = calloc(1, sizeof *replacement);
    if (!replacement) {
        return NULL;
    }
    memcpy(replacement->target, path, strlen(path) + 1);
    const int descriptor = follow_links(replacement->target) ? open_target(replacement) : -1;
    *stream = replacement->stream = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (replacement->stream) {
        return replacement;
    }
    if (descriptor >= 0) {
        close(descriptor);
    }
    replacement_abandon(replacement);
    return NULL;
}

static bool put_in_place(struct replacement *replacement) {
    const int descriptor = fileno(replacement->stream);
    // Some file systems tell of a full disk only now; some cannot sync at all.
    if (fsync(descriptor) != 0 && errno != EINVAL && errno != ENOTSUP) {
        return false;
    }
    if (replacement->draft[0] == '\0') {
        if (link_unnamed(descriptor, replacement->target) == 0) {
            return true;
        }
        if (name_draft(replacement, descriptor) < 0) {
            return false;
        }
    }
    if (rename(replacement->draft, replacement->target) != 0) {
        return false;
    }
    replacement->draft[0] = '\0';
    return true;
}

// Makes the new name outlast a power cut. The file is in place by now, so a folder that cannot be
// read or synced is no failure.
static void sync_folder(const struct replacement *replacement) {
    const int descriptor = open_target_folder(replacement, O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool replacement_commit(struct replacement *replacement) {
    const bool done =
        fflush(replacement->stream) == 0 && (replacement->direct || put_in_place(replacement));
    if (done && !replacement->direct) {
        sync_folder(replacement);
    }
    replacement_abandon(replacement);
    return done;
}

void replacement_abandon(struct replacement *replacement) {
    const int failure = errno;
    if (replacement->stream) {
        fclose(replacement->stream);
    }
    if (replacement->draft[0]) {
        unlink(replacement->draft);
    }
    const char *ours = replacement->draft;
    atomic_compare_exchange_strong(&draft_to_clear, &ours, NULL);
    free(replacement);
    errno = failure;
}
