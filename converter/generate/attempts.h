// Turns a recipe into a stream of distinct puzzles, on every core.
//
// Attempts are numbered, each has its own random numbers, and their results are taken in order. So
// the stream depends on the seed alone, and not on the number of threads.
#pragma once

#include "puzzles/kind.h"

// What one call of the generator gave. The last three are set only if it made a puzzle.
struct attempt {
    bool made;
    bool out_of_time;
    bool out_of_memory;
    struct position position;
    struct solution solution;
    struct grade grade;
};

struct attempts;

// Prepares to generate, with `limits.threads` attempts at once. NULL without memory. `on_progress`,
// if given, is called several times a second while attempts are quick, even if they all fail.
struct attempts *attempts_open(uint64_t seed, struct search_limits limits,
                               void (*on_progress)(void *context), void *context);

// Frees everything. It accepts NULL.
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
struct attempt_limits {
    uint64_t attempts;
    double seconds; // 0 for no limit.
};

// Runs attempts until one gives a new puzzle, which lasts until the next call. It gives up at the
// limits, or once it is plain that the recipe has far fewer puzzles than are wanted.
enum attempts_result attempts_next(struct attempts *attempts, struct attempt_limits limits,
                                   const struct attempt **attempt);
