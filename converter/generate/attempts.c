// Runs a generator's attempts in parallel rounds, and drops the puzzles that it has made before.
#include "converter/generate/attempts.h"

#include "puzzles/base/hash.h"
#include "puzzles/base/threads.h"
#include "puzzles/symmetry.h"

#include <stdlib.h>

enum { LONGEST_ROUND = 256, MOST_WORKERS = 64 };

// After MANY_PUZZLES, a recipe is running out when under FEW_NEW of the last WINDOW puzzles were
// new.
enum { MANY_PUZZLES = 10000, WINDOW = 4096, FEW_NEW = WINDOW / 8 };

static const double ROUND_SECONDS = 0.2;

struct attempt_worker {
    struct attempts *attempts;
    struct search search;
    pthread_t thread;
};

struct attempts {
    uint64_t seed;
    void (*on_progress)(void *context);
    void *context;
    struct recipe recipe;
    uint64_t wanted; // How many more.
    uint64_t found;
    uint64_t window_made;
    uint64_t window_start;  // What had been found when the window opened.
    uint64_t first_attempt; // The number of the round's first.
    size_t round_size;
    double round_deadline; // Past it, a worker takes no further attempt.
    size_t taken;
    atomic_size_t next_attempt; // Within the round.
    struct attempt round[LONGEST_ROUND];
    struct attempt_worker workers[MOST_WORKERS];
    size_t worker_count;

    struct hash_set seen; // The puzzles made so far, up to symmetry.
};

struct attempts *attempts_open(uint64_t seed, struct search_limits limits,
                               void (*on_progress)(void *context), void *context) {
    struct attempts *attempts = calloc(1, sizeof *attempts);
    if (!attempts) {
        return NULL;
    }
    attempts->seed = seed;
    attempts->on_progress = on_progress;
    attempts->context = context;
    attempts->worker_count = limits.threads < MOST_WORKERS ? limits.threads : MOST_WORKERS;
    limits.threads = 1;
    for (size_t i = 0; i < attempts->worker_count; i++) {
        attempts->workers[i] =
            (struct attempt_worker){.attempts = attempts, .search = {.limits = limits}};
    }
    return attempts;
}

void attempts_close(struct attempts *attempts) {
    if (attempts) {
        for (size_t i = 0; i < attempts->worker_count; i++) {
            search_free(&attempts->workers[i].search);
        }
        hash_set_free(&attempts->seen);
    }
    free(attempts);
}

void attempts_begin(struct attempts *attempts, const struct recipe *recipe, uint64_t wanted) {
    attempts->recipe = *recipe;
    attempts->wanted = wanted;
    attempts->found = attempts->window_made = attempts->window_start = 0;
    attempts->first_attempt = (uint64_t)(recipe->levels.least * LEVEL_TOP + recipe->levels.most)
                              << 48;
    attempts->round_size = 0;
    attempts->taken = 0;
}

static void *make_attempts(void *context) {
    struct attempt_worker *worker = context;
    struct attempts *attempts = worker->attempts;
    for (size_t i = 0; (i = atomic_fetch_add(&attempts->next_attempt, 1)) < attempts->round_size;) {
        struct attempt *attempt = &attempts->round[i];
        struct rng rng = rng_stream(attempts->seed, attempts->first_attempt + i);
        search_begin(&worker->search);
        attempt->made = attempts->recipe.variant->kind->generate(
            &worker->search, &attempts->recipe, &rng, &attempt->position, &attempt->solution,
            &attempt->grade);
        if (attempt->made && attempts->recipe.no_trial) {
            const char *hardest =
                explanation_hardest_needed(&worker->search, &attempt->position, GOAL_PERFECT);
            attempt->made = hardest && strcmp(hardest, TECHNIQUE_TRIAL) != 0;
        }
        attempt->out_of_memory = worker->search.out_of_memory;
        attempt->out_of_time = worker->search.stopped && !attempt->out_of_memory;
        if (attempt->out_of_time || search_clock() > attempts->round_deadline) {
            break;
        }
    }
    return NULL;
}

// Keeps the attempts before the first that was not made or not finished. The next round repeats the
// rest.
static void close_round(struct attempts *attempts) {
    const size_t begun = atomic_load(&attempts->next_attempt);
    size_t whole = 0;
    while (whole < attempts->round_size && whole < begun && !attempts->round[whole].out_of_time) {
        whole++;
    }
    attempts->round_size = whole;
}

static void run_round(struct attempts *attempts, double seconds) {
    for (size_t i = 0; i < attempts->worker_count; i++) {
        attempts->workers[i].search.limits.seconds = seconds;
    }
    attempts->round_deadline = search_clock() + ROUND_SECONDS;
    attempts->first_attempt += attempts->round_size;
    const uint64_t size =
        attempts->wanted > attempts->worker_count ? attempts->wanted : attempts->worker_count;
    attempts->round_size = size < LONGEST_ROUND ? (size_t)size : LONGEST_ROUND;
    attempts->taken = 0;
    atomic_store(&attempts->next_attempt, 0);
    // A thread that cannot start leaves its share to the others.
    struct attempt_worker *workers = attempts->workers;
    size_t started = 1;
    while (started < attempts->worker_count &&
           thread_start(&workers[started].thread, make_attempts, &workers[started])) {
        started++;
    }
    make_attempts(&workers[0]);
    for (size_t i = 1; i < started; i++) {
        thread_join(workers[i].thread);
    }
    close_round(attempts);
    if (attempts->on_progress) {
        attempts->on_progress(attempts->context);
    }
}

// Counts a puzzle, new or not. A recipe's last puzzles take long to find, which is no use when more
// are still wanted than have been found.
static bool is_running_out(struct attempts *attempts) {
    if (++attempts->window_made < WINDOW) {
        return false;
    }
    const uint64_t fresh = attempts->found - attempts->window_start;
    attempts->window_made = 0;
    attempts->window_start = attempts->found;
    return attempts->found >= MANY_PUZZLES && fresh < FEW_NEW && attempts->wanted > attempts->found;
}

enum attempts_result attempts_next(struct attempts *attempts, struct attempt_limits limits,
                                   const struct attempt **attempt) {
    const double deadline = search_clock() + limits.seconds;
    for (uint64_t tried = 0; tried < limits.attempts; tried++) {
        while (attempts->taken == attempts->round_size) {
            const double left = deadline - search_clock();
            if (limits.seconds > 0 && left <= 0) {
                return ATTEMPTS_OUT_OF_TIME;
            }
            run_round(attempts, limits.seconds > 0 ? left : 0);
        }
        const struct attempt *next = &attempts->round[attempts->taken++];
        if (next->out_of_memory) {
            return ATTEMPTS_OUT_OF_MEMORY;
        }
        if (!next->made) {
            continue;
        }
        if (is_running_out(attempts)) {
            return ATTEMPTS_EXHAUSTED;
        }
        const enum hash_set_result added =
            hash_set_add(&attempts->seen, symmetry_hash(&next->position));
        if (added == HASH_NO_MEMORY) {
            return ATTEMPTS_OUT_OF_MEMORY;
        }
        if (added == HASH_ADDED) {
            attempts->found++;
            attempts->wanted -= attempts->wanted > 0;
            *attempt = next;
            return ATTEMPTS_MADE;
        }
    }
    return ATTEMPTS_EXHAUSTED;
}
