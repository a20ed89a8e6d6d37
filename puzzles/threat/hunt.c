// Gathers what the methods find, and passes parts of the tree between threads.
#include "puzzles/threat/hunt.h"

bool hunt_begin(struct hunt *hunt, uint64_t limit) {
    hunt->limit = limit;
    atomic_init(&hunt->over, false);
    for (size_t method = 0; method < THREAT_METHODS; method++) {
        atomic_init(&hunt->met[method], 0);
    }
    hunt->exact = false;
    atomic_init(&hunt->known_count, 0);
    hunt->parts = 1;
    atomic_init(&hunt->offered, false);
    return pthread_mutex_init(&hunt->lock, NULL) == 0;
}

void hunt_end(struct hunt *hunt) {
    pthread_mutex_destroy(&hunt->lock);
}

static void remember(struct hunt *hunt, const struct placement *found) {
    pthread_mutex_lock(&hunt->lock);
    const size_t count = hunt->known_count;
    size_t same = 0;
    while (same < count && memcmp(&hunt->known[same], found, sizeof *found) != 0) {
        same++;
    }
    if (same == count && count < HUNT_KNOWN_MAX) {
        hunt->known[count] = *found;
        hunt->known_count = count + 1;
    }
    pthread_mutex_unlock(&hunt->lock);
}

void hunt_note(struct hunt *hunt, enum threat_method method, enum turn turn,
               const struct placement *found) {
    if (turn == TURN_FOUND) {
        if (hunt->known_count < HUNT_KNOWN_MAX) {
            remember(hunt, found);
        }
        const uint64_t met = method == THREAT_WANDER ? 0 : ++hunt->met[method];
        if (met >= hunt->limit || hunt->known_count >= hunt->limit) {
            hunt->over = true;
        }
    } else if (turn == TURN_EXHAUSTED) {
        pthread_mutex_lock(&hunt->lock);
        if (method == THREAT_LEARN || --hunt->parts == 0) {
            hunt->exact = true;
            hunt->over = true;
        }
        pthread_mutex_unlock(&hunt->lock);
    }
}

void hunt_share(struct hunt *hunt, struct branch *branch) {
    const bool idle = branch_idle(branch);
    if (idle != hunt->offered) {
        return;
    }
    pthread_mutex_lock(&hunt->lock);
    if (idle && hunt->offered) {
        branch_take(branch, &hunt->offer);
        hunt->offered = false;
    } else if (!idle && !hunt->offered && branch_shed(branch, &hunt->offer)) {
        hunt->parts++;
        hunt->offered = true;
    }
    pthread_mutex_unlock(&hunt->lock);
}

uint64_t hunt_count(const struct hunt *hunt) {
    // No count is ever above the true one, and a method that is exhausted has reached it.
    uint64_t count = hunt->known_count;
    for (size_t method = 0; method < THREAT_METHODS; method++) {
        count = hunt->met[method] > count ? hunt->met[method] : count;
    }
    return count < hunt->limit ? count : hunt->limit;
}
