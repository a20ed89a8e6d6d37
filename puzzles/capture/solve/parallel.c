// Starts, watches and ends the threads.
#include "puzzles/capture/solve/parallel.h"

#include "puzzles/base/threads.h"

#include <stdlib.h>
#include <time.h>

enum { SLEEP_NANOSECONDS = 500 * 1000 };

struct parallel_thread {
    struct parallel_worker worker;
    parallel_work *work;
    atomic_bool *done;
    enum run_result result;
    pthread_t id;
};

void parallel_sleep(void) {
    nanosleep(&(struct timespec){.tv_nsec = SLEEP_NANOSECONDS}, NULL);
}

static void *run_thread(void *argument) {
    struct parallel_thread *thread = argument;
    thread->result = thread->work(&thread->worker);
    atomic_store(thread->done, true);
    return NULL;
}

enum run_result parallel_run(struct search *search, parallel_work *work, void *job) {
    atomic_bool done = false;
    struct parallel_thread *threads = calloc(search->limits.threads, sizeof *threads);
    size_t count = 0;
    for (; threads && count < search->limits.threads && search_poll(search); count++) {
        struct parallel_thread *thread = &threads[count];
        thread->worker.index = count;
        thread->worker.job = job;
        thread->worker.search = search_fork(search, &done);
        thread->work = work;
        thread->done = &done;
        if (!thread_start(&thread->id, run_thread, thread)) {
            break;
        }
    }
    while (count > 0 && !atomic_load(&done) && search_poll(search)) {
        parallel_sleep();
    }
    atomic_store(&done, true);
    bool settled = false;
    bool out_of_memory = false;
    for (size_t i = 0; i < count; i++) {
        thread_join(threads[i].id);
        settled |= threads[i].result == RUN_SETTLED;
        search->nodes += threads[i].worker.search.nodes;
        out_of_memory |= threads[i].worker.search.out_of_memory;
        tree_search_free(&threads[i].worker.tree_search);
    }
    free(threads);
    if (settled) {
        return RUN_SETTLED;
    }
    search->out_of_memory |= out_of_memory;
    return search_poll(search) && count == 0 ? RUN_PAUSED : RUN_STOPPED;
}
