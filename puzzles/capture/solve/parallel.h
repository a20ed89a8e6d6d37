// Threads that work on one puzzle while the calling thread watches the limits.
#pragma once

#include "puzzles/capture/solve/tree_search.h"

struct member {
    size_t index;
    struct search search; // Stops when the team does.
    struct tree_search tree_search;
    struct team *team;
    pthread_t thread;
};

struct team {
    // Returns when the puzzle is settled or the member's search stops, which ends the team's work.
    enum run_result (*work)(struct member *member);
    void *job;
    atomic_bool done;
    atomic_bool settled;
};

// Whether the limits call for threads. A node limit does not, so that it means the same every time.
static inline bool team_is_wanted(const struct search *search) {
    return search->limits.threads > 1 && search->limits.nodes == 0;
}

// Runs `work` on as many threads as the limits ask and the system gives. Pauses if it gives none.
enum run_result team_run(struct search *search, enum run_result (*work)(struct member *member),
                         void *job);

// Sleeps for a time that is short beside the 50 ms in which a search must stop.
void team_nap(void);
