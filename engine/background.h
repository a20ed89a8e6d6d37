// Runs a search on another thread, while the main thread goes on reading commands.
#pragma once

#include "engine/io.h"

#include <stdatomic.h>

// What a command means for the task that is running when it arrives.
enum urgency {
    URGENCY_NONE,      // It waits until the task has ended.
    URGENCY_ANSWER,    // It is run at once, unless another is waiting before it.
    URGENCY_STOP_SOON, // The task gets a moment to finish, so that a piped script gets its answer.
    URGENCY_STOP,      // The task is stopped at once.
    URGENCY_SKIP_WORD, // The word is no command, so the line's next word decides.
};

// How a front end treats commands that arrive during a task. Both functions run on the main thread.
struct command_handler {
    enum urgency (*urgency)(void *context, const char *word); // Given a command's first word.
    void (*run_line)(void *context, struct command_line *line);
    void *context;
};

struct background_task {
    void (*work)(void *context);    // Runs on the other thread, and ends soon after `*stop` is set.
    void (*on_done)(void *context); // Optional. Runs on the main thread once the work is done.
    void *context;
    atomic_bool *stop;
    bool endless; // Only a command or the end of input ends the task, even if the work is done.
};

// Runs the task, and returns when it has ended. It may read lines, after which the text of the
// caller's command line is no longer valid. With no handler, all commands wait.
void background_run(const struct background_task *task, const struct command_handler *handler,
                    struct engine_io *io);
