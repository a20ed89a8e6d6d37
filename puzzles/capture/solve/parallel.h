// Threads that work on one puzzle while the calling thread watches the limits.
#pragma once

#include "puzzles/capture/solve/tree_search.h"

struct parallel_worker {
    size_t index;
    struct search search; // Stops when the team does.
    struct tree_search tree_search;
    struct parallel_shared *shared;
    pthread_t thread;
};

struct parallel_shared {
    // Returns when the puzzle is settled or the member's search stops, which ends the team's work.
    enum run_result (*work)(struct parallel_worker *worker);
    void *job;
    atomic_bool done;
    atomic_bool settled;
};

// Whether the limits call for threads. A node limit does not, so that it means the same every time.
static inline bool parallel_is_wanted(const struct search *search) {
    return search->limits.threads > 1 && search->limits.nodes == 0;
}

// Runs `work` on as many threads as the limits ask and the system gives. Pauses if it gives none.
enum run_result parallel_run(struct search *search,
                             enum run_result (*work)(struct parallel_worker *worker), void *job);

// Sleeps for a time that is short beside the 50 ms in which a search must stop.
void parallel_sleep(void);
