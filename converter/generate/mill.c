// Runs a generator's attempts in rounds, and keeps back the puzzles that it has made before.
#include "converter/generate/mill.h"

#include "puzzles/symmetry.h"

#include <pthread.h>
#include <stdlib.h>

enum { LONGEST_ROUND = 256, MOST_HANDS = 64, FIRST_CAPACITY = 1024, THREAD_STACK = 8 << 20 };

// A large stock is running out when so few of the last WINDOW puzzles were new.
enum { LARGE_STOCK = 10000, WINDOW = 4096, FEW_NEW = WINDOW / 8 };

static const double ROUND_SECONDS = 0.2;

struct hand {
    struct mill *mill;
    struct search search;
    pthread_t thread;
};

struct mill {
    uint64_t seed;
    void (*pulse)(void *context);
    void *context;
    struct recipe recipe;
    uint64_t wanted; // How many more.
    uint64_t found;
    uint64_t window_made;
    uint64_t window_start;  // What had been found when the window opened.
    uint64_t first_attempt; // The number of the round's first.
    size_t round_size;
    double round_deadline; // Past it, a hand takes no further attempt.
    size_t taken;
    atomic_size_t next_attempt; // Within the round.
    struct product round[LONGEST_ROUND];
    struct hand hands[MOST_HANDS];
    size_t hand_count;

    uint64_t *seen; // An open hash table, in which 0 is a free slot.
    size_t seen_count;
    size_t seen_capacity;
};

struct mill *mill_open(uint64_t seed, struct search_limits limits, void (*pulse)(void *context),
                       void *context) {
    struct mill *mill = calloc(1, sizeof *mill);
    if (!mill) {
        return NULL;
    }
    mill->seed = seed;
    mill->pulse = pulse;
    mill->context = context;
    mill->hand_count = limits.threads < MOST_HANDS ? limits.threads : MOST_HANDS;
    limits.threads = 1;
    for (size_t i = 0; i < mill->hand_count; i++) {
        mill->hands[i] = (struct hand){.mill = mill, .search = {.limits = limits}};
    }
    return mill;
}

void mill_close(struct mill *mill) {
    if (mill) {
        for (size_t i = 0; i < mill->hand_count; i++) {
            search_free(&mill->hands[i].search);
        }
        free(mill->seen);
    }
    free(mill);
}

void mill_begin(struct mill *mill, const struct recipe *recipe, uint64_t wanted) {
    mill->recipe = *recipe;
    mill->wanted = wanted;
    mill->found = mill->window_made = mill->window_start = 0;
    mill->first_attempt = (uint64_t)(recipe->levels.least * LEVEL_TOP + recipe->levels.most) << 48;
    mill->round_size = 0;
    mill->taken = 0;
}

static void *make_attempts(void *context) {
    struct hand *hand = context;
    struct mill *mill = hand->mill;
    for (size_t i = 0; (i = atomic_fetch_add(&mill->next_attempt, 1)) < mill->round_size;) {
        struct product *product = &mill->round[i];
        struct rng rng = rng_stream(mill->seed, mill->first_attempt + i);
        search_begin(&hand->search);
        product->made = mill->recipe.variant->kind->generate(&hand->search, &mill->recipe, &rng,
                                                             &product->position, &product->solution,
                                                             &product->grade);
        product->out_of_memory = hand->search.out_of_memory;
        product->out_of_time = hand->search.stopped && !product->out_of_memory;
        if (product->out_of_time || search_clock() > mill->round_deadline) {
            break;
        }
    }
    return NULL;
}

// Keeps the attempts before the first that was not made or not finished. The rest come again.
static void close_round(struct mill *mill) {
    const size_t begun = atomic_load(&mill->next_attempt);
    size_t whole = 0;
    while (whole < mill->round_size && whole < begun && !mill->round[whole].out_of_time) {
        whole++;
    }
    mill->round_size = whole;
}

static void run_round(struct mill *mill, double seconds) {
    for (size_t i = 0; i < mill->hand_count; i++) {
        mill->hands[i].search.limits.seconds = seconds;
    }
    mill->round_deadline = search_clock() + ROUND_SECONDS;
    mill->first_attempt += mill->round_size;
    const uint64_t size = mill->wanted > mill->hand_count ? mill->wanted : mill->hand_count;
    mill->round_size = size < LONGEST_ROUND ? (size_t)size : LONGEST_ROUND;
    mill->taken = 0;
    atomic_store(&mill->next_attempt, 0);
    // A thread that cannot start leaves its share to the others.
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK);
    size_t started = 1;
    while (started < mill->hand_count &&
           pthread_create(&mill->hands[started].thread, &attributes, make_attempts,
                          &mill->hands[started]) == 0) {
        started++;
    }
    pthread_attr_destroy(&attributes);
    make_attempts(&mill->hands[0]);
    for (size_t i = 1; i < started; i++) {
        pthread_join(mill->hands[i].thread, NULL);
    }
    close_round(mill);
    if (mill->pulse) {
        mill->pulse(mill->context);
    }
}

static uint64_t *slot_for(uint64_t *table, size_t capacity, uint64_t hash) {
    size_t at = (size_t)(hash >> 1) & (capacity - 1);
    while (table[at] != 0 && table[at] != hash) {
        at = (at + 1) & (capacity - 1);
    }
    return &table[at];
}

static bool make_room(struct mill *mill) {
    if (2 * mill->seen_count < mill->seen_capacity) {
        return true;
    }
    const size_t capacity = mill->seen_capacity > 0 ? 2 * mill->seen_capacity : FIRST_CAPACITY;
    uint64_t *table = calloc(capacity, sizeof *table);
    if (!table) {
        return false;
    }
    for (size_t i = 0; i < mill->seen_capacity; i++) {
        *slot_for(table, capacity, mill->seen[i]) = mill->seen[i];
    }
    free(mill->seen);
    mill->seen = table;
    mill->seen_capacity = capacity;
    return true;
}

// Counts a puzzle, new or not. The last of a large stock take long to find, which is no use when
// more than as many again are wanted.
static bool is_running_out(struct mill *mill) {
    if (++mill->window_made < WINDOW) {
        return false;
    }
    const uint64_t fresh = mill->found - mill->window_start;
    mill->window_made = 0;
    mill->window_start = mill->found;
    return mill->found >= LARGE_STOCK && fresh < FEW_NEW && mill->wanted > mill->found;
}

enum milling mill_next(struct mill *mill, struct patience patience,
                       const struct product **product) {
    const double deadline = search_clock() + patience.seconds;
    for (uint64_t attempts = 0; attempts < patience.attempts; attempts++) {
        while (mill->taken == mill->round_size) {
            const double left = deadline - search_clock();
            if (patience.seconds > 0 && left <= 0) {
                return MILLING_OUT_OF_TIME;
            }
            run_round(mill, patience.seconds > 0 ? left : 0);
        }
        const struct product *next = &mill->round[mill->taken++];
        if (next->out_of_memory || !make_room(mill)) {
            return MILLING_OUT_OF_MEMORY;
        }
        if (!next->made) {
            continue;
        }
        if (is_running_out(mill)) {
            return MILLING_BARREN;
        }
        const uint64_t hash = symmetry_hash(&next->position) | 1;
        uint64_t *slot = slot_for(mill->seen, mill->seen_capacity, hash);
        if (*slot == 0) {
            *slot = hash;
            mill->seen_count++;
            mill->found++;
            mill->wanted -= mill->wanted > 0;
            *product = next;
            return MILLING_MADE;
        }
    }
    return MILLING_BARREN;
}
