// Turns a recipe into a stream of distinct puzzles, on every core.
//
// Attempts are numbered, each has its own random numbers, and their results are taken in order. So
// the stream depends on the seed alone, and not on the number of threads.
#pragma once

#include "puzzles/kind.h"

struct product {
    bool made;
    bool out_of_time;
    bool out_of_memory;
    struct position position;
    struct solution solution;
    struct grade grade;
};

struct mill;

// NULL without memory. `limits.threads` says how many attempts run at once.
struct mill *mill_open(uint64_t seed, struct search_limits limits);
void mill_close(struct mill *mill);

// Starts on a recipe, of which `wanted` puzzles will be asked. Earlier puzzles never come again.
void mill_begin(struct mill *mill, const struct recipe *recipe, uint64_t wanted);

enum milling {
    MILLING_MADE,
    MILLING_EXHAUSTED, // Many attempts in a row gave only puzzles that we have.
    MILLING_BARREN,    // Many attempts in a row gave nothing.
    MILLING_OUT_OF_TIME,
    MILLING_OUT_OF_MEMORY,
};

// Gives up after `patience` fruitless attempts in a row. The product lasts until the next call.
enum milling mill_next(struct mill *mill, uint64_t patience, const struct product **product);
