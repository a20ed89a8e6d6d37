// A long census is shared among threads: a busy one splits off a part whenever another is idle.
#include "puzzles/capture/census.h"

#include "puzzles/capture/team.h"

#include <stdlib.h>

// The nodes searched before threads start, and between two looks for an idle thread.
enum { ALONE_NODES = 20000, SPELL_NODES = 256 };

struct census {
    const struct web *web;
    const struct find *guide;
    uint64_t limit;
    pthread_mutex_t lock; // Guards all below.
    uint64_t count;
    struct grower *begun; // The count so far, until a thread takes it over.
    struct sketch *part;  // Split off, and waiting for a thread if `offered`.
    bool offered;
    size_t busy;
};

// Books a spell's solutions and keeps a part on offer. Returns whether the census is complete.
static bool report(struct census *census, struct grower *grower, enum outcome outcome) {
    pthread_mutex_lock(&census->lock);
    census->count += grower->found;
    grower->found = 0;
    census->busy -= outcome == OUTCOME_SETTLED;
    if (outcome == OUTCOME_PAUSED && !census->offered) {
        census->offered = grower_split(grower, census->part);
    }
    const bool complete = census->count >= census->limit || (census->busy == 0 && !census->offered);
    pthread_mutex_unlock(&census->lock);
    return complete;
}

// A grower with work to do, or NULL if there is none just now.
static struct grower *take_work(struct census *census, struct member *member) {
    pthread_mutex_lock(&census->lock);
    struct grower *grower = census->begun;
    census->begun = NULL;
    if (!grower && census->offered) {
        if (grower_begin_census(&member->grower, census->web, census->guide, census->part)) {
            grower = &member->grower;
            census->offered = false;
        } else {
            member->search.out_of_memory = true;
        }
    }
    census->busy += grower != NULL;
    pthread_mutex_unlock(&census->lock);
    return grower;
}

static enum outcome work(struct member *member) {
    struct census *census = member->team->job;
    struct search *search = &member->search;
    while (!search->out_of_memory && search_look(search)) {
        struct grower *grower = take_work(census, member);
        if (!grower) {
            team_nap();
        }
        for (enum outcome outcome = OUTCOME_PAUSED; grower && outcome == OUTCOME_PAUSED;) {
            outcome = grower_run(grower, search, SPELL_NODES);
            if (report(census, grower, outcome)) {
                return OUTCOME_SETTLED;
            }
        }
    }
    return OUTCOME_STOPPED;
}

// Leaves the whole count in the grower.
static enum outcome share_out(struct search *search, struct grower *grower, uint64_t limit) {
    struct census census = {.web = grower->web, .guide = grower->guide, .limit = limit};
    enum outcome outcome = OUTCOME_PAUSED;
    census.begun = grower;
    census.part = malloc(sketch_size(grower->web));
    if (census.part && pthread_mutex_init(&census.lock, NULL) == 0) {
        outcome = team_run(search, work, &census);
        grower->found += census.count;
        pthread_mutex_destroy(&census.lock);
    }
    free(census.part);
    return outcome;
}

enum outcome census_run(struct search *search, const struct web *web, struct grower *grower,
                        const struct find *guide, uint64_t limit, uint64_t *count) {
    *count = 0;
    if (!grower_begin_census(grower, web, guide, NULL)) {
        search->out_of_memory = true;
        return OUTCOME_STOPPED;
    }
    grower->wanted = limit;
    enum outcome outcome = grower_run(grower, search, ALONE_NODES);
    if (outcome == OUTCOME_PAUSED && grower->found < limit && team_is_wanted(search)) {
        outcome = share_out(search, grower, limit);
    }
    if (outcome == OUTCOME_PAUSED) {
        outcome = grower_run(grower, search, UINT64_MAX);
    }
    *count = grower->found < limit ? grower->found : limit;
    return *count == limit ? OUTCOME_SETTLED : outcome;
}
