// Starts a task's thread, and answers or defers the commands that arrive before it ends.
#include "engine/background.h"

#include "puzzles/base/threads.h"
#include "puzzles/search.h"

#include <math.h>

// Most searches end within this time, and commands are then answered in the order sent.
static const double QUIET_SECONDS = 0.01;
static const double GRACE_SECONDS = 0.4; // What URGENCY_STOP_SOON allows.

struct running_task {
    const struct background_task *task;
    const struct command_handler *handler;
    struct engine_io *io;
    atomic_bool done;
    size_t ahead;   // How far io_peek_line has gone through the waiting commands.
    double stop_at; // On the search clock.
};

static void *work(void *context) {
    struct running_task *running = context;
    running->task->work(running->task->context);
    atomic_store(&running->done, true);
    io_wake(running->io);
    return NULL;
}

static void stop_within(struct running_task *running, double seconds) {
    running->stop_at = fmin(running->stop_at, search_clock() + seconds);
}

static enum urgency line_urgency(const struct command_handler *handler, const char *line) {
    enum urgency urgency = URGENCY_SKIP_WORD;
    while (urgency == URGENCY_SKIP_WORD) {
        char word[IO_WORD_SIZE];
        line = io_copy_word(line, word);
        urgency = !*word    ? URGENCY_ANSWER
                  : handler ? handler->urgency(handler->context, word)
                            : URGENCY_NONE;
    }
    return urgency;
}

static void check_pending_commands(struct running_task *running) {
    const struct background_task *task = running->task;
    const struct command_handler *handler = running->handler;
    struct engine_io *io = running->io;
    const char *waiting = NULL;
    for (bool first = running->ahead == 0; (waiting = io_peek_line(io, &running->ahead)) != NULL;
         first = running->ahead == 0) {
        const enum urgency urgency = line_urgency(handler, waiting);
        struct command_line line;
        if (urgency == URGENCY_ANSWER && first && io_read_line(io, &line)) {
            running->ahead = 0;
            if (handler) {
                handler->run_line(handler->context, &line);
            }
        } else if (urgency == URGENCY_STOP || urgency == URGENCY_STOP_SOON) {
            stop_within(running, urgency == URGENCY_STOP ? 0 : GRACE_SECONDS);
        }
    }
    if (io->broken) {
        stop_within(running, 0);
    } else if (task->endless && io->input_ended) {
        stop_within(running, atomic_load(&running->done) ? 0 : GRACE_SECONDS);
    }
}

// Handles commands on the main thread until the task is over.
static void supervise(struct running_task *running) {
    const struct background_task *task = running->task;
    const double quiet_until = search_clock() + QUIET_SECONDS;
    for (bool reported = false;;) {
        const bool done = atomic_load(&running->done);
        if (done && !reported && task->on_done) {
            task->on_done(task->context);
        }
        reported = done;
        if (done && !task->endless) {
            return;
        }
        const double quiet = quiet_until - search_clock();
        if (!done && quiet > 0) {
            io_wait(running->io, quiet, false);
            continue;
        }
        check_pending_commands(running);
        const double left = running->stop_at - search_clock();
        if (left <= 0) {
            atomic_store(task->stop, true);
            if (done) {
                return;
            }
        }
        io_wait(running->io, left > 0 ? left : INFINITY, true);
    }
}

void background_run(const struct background_task *task, const struct command_handler *handler,
                    struct engine_io *io) {
    struct running_task running = {.task = task, .handler = handler, .io = io, .stop_at = INFINITY};
    atomic_store(task->stop, false);
    pthread_t thread;
    const bool threaded = thread_start(&thread, work, &running);
    if (!threaded) {
        work(&running); // The answer is the same, though commands must wait for it.
    }
    supervise(&running);
    if (threaded) {
        thread_join(thread);
    }
    atomic_store(task->stop, false);
}
