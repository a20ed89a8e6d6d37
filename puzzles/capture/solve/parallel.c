// Starts, watches and ends the threads.
#include "puzzles/capture/solve/parallel.h"

#include <stdlib.h>
#include <time.h>

enum { NAP_NANOSECONDS = 500 * 1000 };

void team_nap(void) {
    nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
}

static void *serve(void *argument) {
    struct member *member = argument;
    struct team *team = member->team;
    if (team->work(member) == RUN_SETTLED) {
        atomic_store(&team->settled, true);
    }
    atomic_store(&team->done, true);
    return NULL;
}

enum run_result team_run(struct search *search, enum run_result (*work)(struct member *member),
                         void *job) {
    struct team team = {.work = work, .job = job};
    struct member *members = calloc(search->limits.threads, sizeof *members);
    size_t count = 0;
    for (; members && count < search->limits.threads && search_poll(search); count++) {
        struct member *member = &members[count];
        member->index = count;
        member->team = &team;
        member->search = search_fork(search, &team.done);
        if (pthread_create(&member->thread, NULL, serve, member) != 0) {
            break;
        }
    }
    while (count > 0 && !atomic_load(&team.done) && search_poll(search)) {
        team_nap();
    }
    atomic_store(&team.done, true);
    bool out_of_memory = false;
    for (size_t i = 0; i < count; i++) {
        pthread_join(members[i].thread, NULL);
        search->nodes += members[i].search.nodes;
        out_of_memory |= members[i].search.out_of_memory;
        tree_search_free(&members[i].tree_search);
    }
    free(members);
    if (atomic_load(&team.settled)) {
        return RUN_SETTLED;
    }
    search->out_of_memory |= out_of_memory;
    return search_poll(search) && count == 0 ? RUN_PAUSED : RUN_STOPPED;
}
