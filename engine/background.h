// Long work on a thread of its own, while the main thread goes on listening.
#pragma once

#include "engine/io.h"

#include <stdatomic.h>

// What a command means for the job that is running when it comes.
enum urgency {
    URGENCY_NONE,      // It waits for its turn.
    URGENCY_ANSWER,    // It is obeyed at once, unless another is waiting before it.
    URGENCY_STOP_SOON, // The job gets a moment to finish, so that a piped script gets its answer.
    URGENCY_STOP,
};

struct background_task {
    void (*work)(void *task); // Runs on the other thread, and ends soon after `*stop` is set.
    void *task;
    atomic_bool *stop;
    bool endless; // Only a command or the end of input ends the job, even if the work is done.

    // These run on the main thread.
    enum urgency (*urgency)(void *front, const char *word);
    void (*obey)(void *front, struct command_line *line);
    void (*on_done)(void *task); // Optional.
    void *front;
};

// Returns when the job has ended. It may take lines, which ends the life of the caller's.
void background_run(const struct background_task *job, struct engine_io *io);
