// Counts solutions by tree search. A long count is shared among threads: a busy one splits off a
// part whenever another is idle.
#include "puzzles/capture/solve/count.h"

#include "puzzles/capture/solve/parallel.h"

#include <stdlib.h>

// The nodes searched before threads start, and between two looks for an idle thread.
enum { ALONE_NODES = 20000, SLICE_NODES = 256 };

struct parallel_count {
    const struct capture_graph *graph;
    const struct solution_key *guide;
    uint64_t limit;
    pthread_mutex_t lock; // Guards all below.
    uint64_t count;
    struct tree_search *begun; // The search begun alone, until a thread takes it over.
    struct partial_tree *part; // Split off, and waiting for a thread if `offered`.
    bool offered;
    size_t busy;
};

// Adds the solutions of a slice of work, and keeps a part on offer. Returns whether all is counted.
static bool report(struct parallel_count *shared, struct tree_search *tree_search,
                   enum run_result result) {
    pthread_mutex_lock(&shared->lock);
    shared->count += tree_search->found;
    tree_search->found = 0;
    shared->busy -= result == RUN_SETTLED;
    if (result == RUN_PAUSED && !shared->offered) {
        shared->offered = tree_search_split(tree_search, shared->part);
    }
    const bool complete = shared->count >= shared->limit || (shared->busy == 0 && !shared->offered);
    pthread_mutex_unlock(&shared->lock);
    return complete;
}

// A tree search with work to do, or NULL if there is none just now.
static struct tree_search *take_work(struct parallel_count *shared,
                                     struct parallel_worker *worker) {
    pthread_mutex_lock(&shared->lock);
    struct tree_search *tree_search = shared->begun;
    shared->begun = NULL;
    if (!tree_search && shared->offered) {
        if (tree_search_begin_count(&worker->tree_search, shared->graph, shared->guide,
                                    shared->part)) {
            tree_search = &worker->tree_search;
            shared->offered = false;
        } else {
            worker->search.out_of_memory = true;
        }
    }
    shared->busy += tree_search != NULL;
    pthread_mutex_unlock(&shared->lock);
    return tree_search;
}

static enum run_result work(struct parallel_worker *worker) {
    struct parallel_count *shared = worker->job;
    struct search *search = &worker->search;
    while (!search->out_of_memory && search_poll(search)) {
        struct tree_search *tree_search = take_work(shared, worker);
        if (!tree_search) {
            parallel_sleep();
        }
        for (enum run_result result = RUN_PAUSED; tree_search && result == RUN_PAUSED;) {
            result = tree_search_run(tree_search, search, SLICE_NODES);
            if (report(shared, tree_search, result)) {
                return RUN_SETTLED;
            }
        }
    }
    return RUN_STOPPED;
}

// Leaves the whole count in `tree_search->found`.
static enum run_result run_on_threads(struct search *search, struct tree_search *tree_search,
                                      uint64_t limit) {
    struct parallel_count shared = {.graph = tree_search->graph,
                                    .guide = tree_search->guide,
                                    .limit = limit,
                                    .begun = tree_search};
    enum run_result result = RUN_PAUSED;
    shared.part = malloc(partial_tree_size(tree_search->graph));
    if (shared.part && pthread_mutex_init(&shared.lock, NULL) == 0) {
        result = parallel_run(search, work, &shared);
        tree_search->found += shared.count;
        pthread_mutex_destroy(&shared.lock);
    }
    free(shared.part);
    return result;
}

enum run_result capture_count_all(struct search *search, const struct capture_graph *graph,
                                  struct tree_search *tree_search, const struct solution_key *guide,
                                  uint64_t limit, uint64_t *count) {
    *count = 0;
    if (!tree_search_begin_count(tree_search, graph, guide, NULL)) {
        search->out_of_memory = true;
        return RUN_STOPPED;
    }
    tree_search->wanted = limit;
    enum run_result result = tree_search_run(tree_search, search, ALONE_NODES);
    if (result == RUN_PAUSED && tree_search->found < limit && parallel_is_wanted(search)) {
        result = run_on_threads(search, tree_search, limit);
    }
    if (result == RUN_PAUSED) {
        result = tree_search_run(tree_search, search, UINT64_MAX);
    }
    *count = tree_search->found < limit ? tree_search->found : limit;
    return *count == limit ? RUN_SETTLED : result;
}
