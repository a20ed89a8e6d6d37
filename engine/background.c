// Starts a job's thread, and sorts the commands that come before it ends.
#include "engine/background.h"

#include "puzzles/search.h"

#include <math.h>

enum { STACK_SIZE = 16 << 20 };

// Most searches end within this time, and then no command jumps the queue.
static const double QUIET_SECONDS = 0.01;
static const double GRACE_SECONDS = 0.4;

struct worker {
    const struct background_task *job;
    struct engine_io *io;
    atomic_bool done;
    size_t ahead;   // How far the waiting commands have been looked at.
    double stop_at; // On the search clock.
};

static void *work(void *context) {
    struct worker *worker = context;
    worker->job->work(worker->job->task);
    atomic_store(&worker->done, true);
    io_ring(worker->io);
    return NULL;
}

static bool start_thread(pthread_t *thread, struct worker *worker) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    const bool started = pthread_create(thread, &attributes, work, worker) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

static void stop_within(struct worker *worker, double seconds) {
    const double when = search_clock() + seconds;
    if (when < worker->stop_at) {
        worker->stop_at = when;
    }
}

static void piece_slots_at_commands(struct worker *worker) {
    const struct background_task *job = worker->job;
    struct engine_io *io = worker->io;
    char word[CHANNEL_WORD_SIZE];
    for (bool first = worker->ahead == 0; io_peek(io, &worker->ahead, word);
         first = worker->ahead == 0) {
        const enum urgency urgency = *word ? job->urgency(job->front, word) : URGENCY_ANSWER;
        struct command_line line;
        if (urgency == URGENCY_ANSWER && first && io_line(io, &line)) {
            worker->ahead = 0;
            job->obey(job->front, &line);
        } else if (urgency == URGENCY_STOP || urgency == URGENCY_STOP_SOON) {
            stop_within(worker, urgency == URGENCY_STOP ? 0 : GRACE_SECONDS);
        }
    }
    if (io->broken) {
        stop_within(worker, 0);
    } else if (job->endless && io->input_ended) {
        stop_within(worker, atomic_load(&worker->done) ? 0 : GRACE_SECONDS);
    }
}

static void attend(struct worker *worker) {
    const struct background_task *job = worker->job;
    const double quiet_until = search_clock() + QUIET_SECONDS;
    for (bool reported = false;;) {
        const bool done = atomic_load(&worker->done);
        if (done && !reported && job->on_done) {
            job->on_done(job->task);
        }
        reported = done;
        if (done && !job->endless) {
            return;
        }
        const double quiet = quiet_until - search_clock();
        if (!done && quiet > 0) {
            io_wait(worker->io, quiet, false);
            continue;
        }
        piece_slots_at_commands(worker);
        const double left = worker->stop_at - search_clock();
        if (left <= 0) {
            atomic_store(job->stop, true);
            if (done) {
                return;
            }
        }
        io_wait(worker->io, left > 0 ? left : INFINITY, true);
    }
}

void background_run(const struct background_task *job, struct engine_io *io) {
    struct worker worker = {.job = job, .io = io, .stop_at = INFINITY};
    atomic_store(job->stop, false);
    pthread_t thread;
    const bool threaded = start_thread(&thread, &worker);
    if (!threaded) {
        work(&worker); // Deaf for a while, but right.
    }
    attend(&worker);
    if (threaded) {
        pthread_join(thread, NULL);
    }
    atomic_store(job->stop, false);
}
