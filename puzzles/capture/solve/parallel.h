// Threads that work on one puzzle while the calling thread watches the limits.
#pragma once

#include "puzzles/capture/solve/tree_search.h"

// What one thread has to work with.
struct parallel_worker {
    size_t index;
    void *job;            // The same for all workers.
    struct search search; // Stops as soon as any worker returns.
    struct tree_search tree_search;
};

// A worker's task. It returns when the puzzle is settled or the worker's search stops.
typedef enum run_result parallel_work(struct parallel_worker *worker);

// Whether the limits call for threads. A node limit does not, so that it means the same every time.
static inline bool parallel_is_wanted(const struct search *search) {
    return search->limits.threads > 1 && search->limits.nodes == 0;
}

// Runs `work` on as many threads as the limits ask and the system gives. Pauses if it gives none.
enum run_result parallel_run(struct search *search, parallel_work *work, void *job);

// Sleeps for a time that is short beside the 50 ms in which a search must stop.
void parallel_sleep(void);
