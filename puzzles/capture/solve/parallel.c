// Starts, watches and ends the threads.
#include "puzzles/capture/solve/parallel.h"

#include <stdlib.h>
#include <time.h>

enum { NAP_NANOSECONDS = 500 * 1000 };

void parallel_sleep(void) {
    nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
}

static void *serve(void *argument) {
    struct parallel_worker *worker = argument;
    struct parallel_shared *shared = worker->shared;
    if (shared->work(worker) == RUN_SETTLED) {
        atomic_store(&shared->settled, true);
    }
    atomic_store(&shared->done, true);
    return NULL;
}

enum run_result parallel_run(struct search *search,
                             enum run_result (*work)(struct parallel_worker *worker), void *job) {
    struct parallel_shared shared = {.work = work, .job = job};
    struct parallel_worker *workers = calloc(search->limits.threads, sizeof *workers);
    size_t count = 0;
    for (; workers && count < search->limits.threads && search_poll(search); count++) {
        struct parallel_worker *worker = &workers[count];
        worker->index = count;
        worker->shared = &shared;
        worker->search = search_fork(search, &shared.done);
        if (pthread_create(&worker->thread, NULL, serve, worker) != 0) {
            break;
        }
    }
    while (count > 0 && !atomic_load(&shared.done) && search_poll(search)) {
        parallel_sleep();
    }
    atomic_store(&shared.done, true);
    bool out_of_memory = false;
    for (size_t i = 0; i < count; i++) {
        pthread_join(workers[i].thread, NULL);
        search->nodes += workers[i].search.nodes;
        out_of_memory |= workers[i].search.out_of_memory;
        tree_search_free(&workers[i].tree_search);
    }
    free(workers);
    if (atomic_load(&shared.settled)) {
        return RUN_SETTLED;
    }
    search->out_of_memory |= out_of_memory;
    return search_poll(search) && count == 0 ? RUN_PAUSED : RUN_STOPPED;
}
