// The limits of a search, and the memory that it keeps between puzzles.
#include "puzzles/search.h"

#include "puzzles/base/ascii.h"

#include <assert.h>
#include <stdlib.h>
#include <time.h>

enum { NODES_BETWEEN_POLLS = 256 };

double search_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static bool out_of_time(struct search *search) {
    if (search->limits.seconds <= 0) {
        return false;
    }
    const double now = search_clock();
    if (search->deadline == 0) {
        search->deadline = now + search->limits.seconds;
    }
    return now >= search->deadline;
}

bool search_poll(struct search *search) {
    const struct search_limits *limits = &search->limits;
    search->stopped = search->stopped || (limits->nodes > 0 && search->nodes >= limits->nodes) ||
                      (limits->stop && atomic_load(limits->stop)) || out_of_time(search);
    search->next_poll = search->stopped ? 0 : search->nodes + NODES_BETWEEN_POLLS;
    if (limits->nodes > 0 && search->next_poll > limits->nodes) {
        search->next_poll = limits->nodes;
    }
    return !search->stopped;
}

struct search search_fork(struct search *parent, const atomic_bool *stop) {
    out_of_time(parent); // Fixes the deadline.
    struct search child = {.goal = parent->goal, .limits = parent->limits};
    child.limits.threads = 1;
    child.limits.stop = stop;
    child.deadline = parent->deadline;
    return child;
}

void *search_workspace(struct search *search, size_t size, void (*release)(void *memory)) {
    struct workspace *workspace = search->workspaces;
    while (workspace->memory && workspace->release != release) {
        workspace++;
        assert(workspace < search->workspaces + SEARCH_WORKSPACES);
    }
    if (!workspace->memory) {
        *workspace = (struct workspace){calloc(1, size), release};
        search->out_of_memory |= !workspace->memory;
    }
    return workspace->memory;
}

void search_free(struct search *search) {
    for (size_t i = 0; i < SEARCH_WORKSPACES; i++) {
        struct workspace *workspace = &search->workspaces[i];
        if (workspace->memory) {
            workspace->release(workspace->memory);
            free(workspace->memory);
        }
        *workspace = (struct workspace){0};
    }
}

const char *verdict_name(enum verdict verdict) {
    static const char *const NAMES[] = {
        [VERDICT_SOLVABLE] = "solvable",
        [VERDICT_UNSOLVABLE] = "unsolvable",
        [VERDICT_UNKNOWN] = "unknown",
    };
    return NAMES[verdict];
}

bool goal_read(const char *name, enum goal *goal) {
    const bool valid = ascii_equal(name, "valid");
    if (!valid && !ascii_equal(name, "perfect")) {
        return false;
    }
    *goal = valid ? GOAL_VALID : GOAL_PERFECT;
    return true;
}
