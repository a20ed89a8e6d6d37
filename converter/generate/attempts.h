// Turns a recipe into a stream of distinct puzzles, on every core.
//
// Attempts are numbered, each has its own random numbers, and their results are taken in order. So
// the stream depends on the seed alone, and not on the number of threads.
#pragma once

#include "puzzles/kind.h"

struct candidate {
    bool made;
    bool out_of_time;
    bool out_of_memory;
    struct position position;
    struct solution solution;
    struct grade grade;
};

struct attempts;

// NULL without memory. `limits.threads` says how many attempts run at once. The `pulse`, if any, is
// called several times a second while attempts are quick, whether or not they bear fruit.
struct attempts *attempts_open(uint64_t seed, struct search_limits limits,
                               void (*pulse)(void *context), void *context);
void attempts_close(struct attempts *attempts);

// Starts on a recipe, of which `wanted` puzzles will be asked. Earlier puzzles never come again.
void attempts_begin(struct attempts *attempts, const struct recipe *recipe, uint64_t wanted);

enum attempts_result {
    ATTEMPTS_MADE,
    ATTEMPTS_EXHAUSTED,
    ATTEMPTS_OUT_OF_TIME,
    ATTEMPTS_OUT_OF_MEMORY
};

// How long to go on without a new puzzle.
struct patience {
    uint64_t attempts;
    double seconds; // 0 for no limit.
};

// It also gives up once it is plain that far too many are wanted. The product lasts until the next
// call.
enum attempts_result attempts_next(struct attempts *attempts, struct patience patience,
                                   const struct candidate **candidate);
