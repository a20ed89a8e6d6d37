// Gathers what the methods find, and passes parts of the tree between threads.
#include "puzzles/threat/solve/shared_state.h"

bool shared_state_begin(struct shared_state *shared, uint64_t limit) {
    shared->limit = limit;
    atomic_init(&shared->finished, false);
    for (size_t method = 0; method < THREAT_METHODS; method++) {
        atomic_init(&shared->found_by[method], 0);
    }
    shared->exact = false;
    atomic_init(&shared->known_count, 0);
    shared->parts = 1;
    atomic_init(&shared->offered, false);
    return pthread_mutex_init(&shared->lock, NULL) == 0;
}

void shared_state_end(struct shared_state *shared) {
    pthread_mutex_destroy(&shared->lock);
}

static void remember(struct shared_state *shared, const struct placement *found) {
    pthread_mutex_lock(&shared->lock);
    const size_t count = shared->known_count;
    size_t same = 0;
    while (same < count && memcmp(&shared->known[same], found, sizeof *found) != 0) {
        same++;
    }
    if (same == count && count < SHARED_KNOWN_MAX) {
        shared->known[count] = *found;
        shared->known_count = count + 1;
    }
    pthread_mutex_unlock(&shared->lock);
}

void shared_state_record(struct shared_state *shared, enum threat_method method,
                         enum turn_result turn, const struct placement *found) {
    if (turn == TURN_FOUND) {
        if (shared->known_count < SHARED_KNOWN_MAX) {
            remember(shared, found);
        }
        const uint64_t count = method == THREAT_LOCAL_SEARCH ? 0 : ++shared->found_by[method];
        if (count >= shared->limit || shared->known_count >= shared->limit) {
            shared->finished = true;
        }
    } else if (turn == TURN_EXHAUSTED) {
        pthread_mutex_lock(&shared->lock);
        if (method == THREAT_SAT || --shared->parts == 0) {
            shared->exact = true;
            shared->finished = true;
        }
        pthread_mutex_unlock(&shared->lock);
    }
}

void shared_state_balance(struct shared_state *shared, struct branch *branch) {
    const bool idle = branch_idle(branch);
    if (idle != shared->offered) {
        return;
    }
    pthread_mutex_lock(&shared->lock);
    if (idle && shared->offered) {
        branch_take(branch, &shared->offer);
        shared->offered = false;
    } else if (!idle && !shared->offered && branch_split(branch, &shared->offer)) {
        shared->parts++;
        shared->offered = true;
    }
    pthread_mutex_unlock(&shared->lock);
}

uint64_t shared_state_count(const struct shared_state *shared) {
    // No count is ever above the true one, and a method that is exhausted has reached it.
    uint64_t count = shared->known_count;
    for (size_t method = 0; method < THREAT_METHODS; method++) {
        count = shared->found_by[method] > count ? shared->found_by[method] : count;
    }
    return count < shared->limit ? count : shared->limit;
}
