// A long census is shared among threads: a busy one splits off a part whenever another is idle.
#include "puzzles/capture/solve/count.h"

#include "puzzles/capture/solve/parallel.h"

#include <stdlib.h>

// The nodes searched before threads start, and between two looks for an idle thread.
enum { ALONE_NODES = 20000, SPELL_NODES = 256 };

struct parallel_count {
    const struct capture_graph *graph;
    const struct solution_key *guide;
    uint64_t limit;
    pthread_mutex_t lock; // Guards all below.
    uint64_t count;
    struct tree_search *begun; // The count so far, until a thread takes it over.
    struct partial_tree *part; // Split off, and waiting for a thread if `offered`.
    bool offered;
    size_t busy;
};

// Books a spell's solutions and keeps a part on offer. Returns whether the census is complete.
static bool report(struct parallel_count *census, struct tree_search *tree_search,
                   enum run_result outcome) {
    pthread_mutex_lock(&census->lock);
    census->count += tree_search->found;
    tree_search->found = 0;
    census->busy -= outcome == RUN_SETTLED;
    if (outcome == RUN_PAUSED && !census->offered) {
        census->offered = tree_search_split(tree_search, census->part);
    }
    const bool complete = census->count >= census->limit || (census->busy == 0 && !census->offered);
    pthread_mutex_unlock(&census->lock);
    return complete;
}

// A grower with work to do, or NULL if there is none just now.
static struct tree_search *take_work(struct parallel_count *census, struct member *member) {
    pthread_mutex_lock(&census->lock);
    struct tree_search *tree_search = census->begun;
    census->begun = NULL;
    if (!tree_search && census->offered) {
        if (tree_search_begin_count(&member->tree_search, census->graph, census->guide,
                                    census->part)) {
            tree_search = &member->tree_search;
            census->offered = false;
        } else {
            member->search.out_of_memory = true;
        }
    }
    census->busy += tree_search != NULL;
    pthread_mutex_unlock(&census->lock);
    return tree_search;
}

static enum run_result work(struct member *member) {
    struct parallel_count *census = member->team->job;
    struct search *search = &member->search;
    while (!search->out_of_memory && search_poll(search)) {
        struct tree_search *tree_search = take_work(census, member);
        if (!tree_search) {
            team_nap();
        }
        for (enum run_result outcome = RUN_PAUSED; tree_search && outcome == RUN_PAUSED;) {
            outcome = tree_search_run(tree_search, search, SPELL_NODES);
            if (report(census, tree_search, outcome)) {
                return RUN_SETTLED;
            }
        }
    }
    return RUN_STOPPED;
}

// Leaves the whole count in the grower.
static enum run_result share_out(struct search *search, struct tree_search *tree_search,
                                 uint64_t limit) {
    struct parallel_count census = {
        .graph = tree_search->graph, .guide = tree_search->guide, .limit = limit};
    enum run_result outcome = RUN_PAUSED;
    census.begun = tree_search;
    census.part = malloc(partial_tree_size(tree_search->graph));
    if (census.part && pthread_mutex_init(&census.lock, NULL) == 0) {
        outcome = team_run(search, work, &census);
        tree_search->found += census.count;
        pthread_mutex_destroy(&census.lock);
    }
    free(census.part);
    return outcome;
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
    enum run_result outcome = tree_search_run(tree_search, search, ALONE_NODES);
    if (outcome == RUN_PAUSED && tree_search->found < limit && team_is_wanted(search)) {
        outcome = share_out(search, tree_search, limit);
    }
    if (outcome == RUN_PAUSED) {
        outcome = tree_search_run(tree_search, search, UINT64_MAX);
    }
    *count = tree_search->found < limit ? tree_search->found : limit;
    return *count == limit ? RUN_SETTLED : outcome;
}
