// Starts a program and waits for it, on Linux and other POSIX systems.
#include "formats/system/program.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
extern char **environ; // No header of macOS declares it.
#endif

static enum program_end wait_for(pid_t child, int seconds) {
    enum { PAUSES_A_SECOND = 250 };
    static const struct timespec PAUSE = {.tv_nsec = 1000000000 / PAUSES_A_SECOND};
    int status = 0;
    for (int pauses = 0; pauses < seconds * PAUSES_A_SECOND; pauses++) {
        const pid_t ended = waitpid(child, &status, WNOHANG);
        if (ended != 0) {
            return ended == child && status == 0 ? PROGRAM_SUCCEEDED : PROGRAM_FAILED;
        }
        nanosleep(&PAUSE, NULL);
    }
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    return PROGRAM_TOO_SLOW;
}

enum program_end program_run_on(const char *const *arguments, FILE *const streams[3], int seconds) {
    posix_spawn_file_actions_t actions;
    int failure = posix_spawn_file_actions_init(&actions);
    if (failure != 0) {
        errno = failure;
        return PROGRAM_NOT_RUN;
    }
    lseek(fileno(streams[0]), 0, SEEK_SET);
    for (int i = 0; i < 3 && failure == 0; i++) {
        failure = posix_spawn_file_actions_adddup2(&actions, fileno(streams[i]), i);
    }
    pid_t child = 0;
    if (failure == 0) {
        failure =
            posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    }
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) {
        errno = failure;
        return failure == ENOENT || failure == EACCES ? PROGRAM_MISSING : PROGRAM_NOT_RUN;
    }
    return wait_for(child, seconds);
}
