// Local search, which finds solutions quickly but proves nothing.
//
// It visits one cell at a time and gives it the content that costs least, with some noise. The
// cost is the sum of the errors. It may use too many or too few pieces of a type, at a cost too,
// which spares it the high barrier of moving two pieces at once. An error or a wrong count that
// lasts builds up a price against itself, until the search is pushed out of its local minimum.
#pragma once

#include "puzzles/base/rng.h"
#include "puzzles/threat/solve/simd/kernels.h"
#include "puzzles/threat/solve/task.h"

enum {
    TYPE_LANES = 64,      // TYPES, rounded up to whole vectors.
    TYPE_BLOCKER = TYPES, // Stands on a cell and threatens nothing.
    ERROR_COST = 32,
    NOISES = 1024,
};

// One direction, as all the types use it. A line is a number of leaps, below zero for Black.
struct local_direction {
    const uint8_t *next;
    int16_t lines[TYPE_LANES]; // What each type sends.
    int16_t carried[CELLS];    // What would go on from each cell if it were empty.
};

struct local_search {
    const struct threat_task *task;
    const struct kernels *kernels;
    struct rng rng;
    uint64_t restarts;
    uint64_t sweeps_left;
    uint64_t effort; // The time that a visit to a cell takes, in leaps.
    uint64_t visits; // In this sweep.

    int site_count;
    uint8_t sites[CELLS]; // The cells that a sweep visits: those where pieces may stand.
    uint8_t skips[CELLS]; // How many more sweeps will skip each cell.
    int leap_count;       // The first directions, along which no type rides.
    int direction_count;

    struct placement placement;
    struct squares occupied;
    struct squares irregular;      // The cells with pieces that are not regular,
    struct squares threats[CELLS]; // and what each of those threatens.
    int miscount;                  // The sum of the sizes of `surplus`.
    int16_t surplus[TYPE_LANES];   // The pieces of each type placed, less those wanted.
    int16_t error[CELLS];
    int16_t checked[CELLS]; // All ones where the error counts as the pieces stand.
    int16_t price[CELLS];
    int16_t count_price[TYPE_LANES];
    int32_t fine_price[CELLS]; // The same two, with bits to spare for slow change.
    int32_t fine_count_price[TYPE_LANES];
    int16_t irregular_cost[TYPE_LANES];
    int16_t score[TYPE_LANES]; // Of each choice for the cell in hand.
    bool has_noise;            // The table lasts from one puzzle to the next.
    int16_t noise[NOISES + TYPE_LANES];
    struct local_direction directions[DIRECTIONS];
};

// Readies the search for a task. The seed decides its random choices.
void local_search_begin(struct local_search *local, const struct threat_task *task,
                        const struct kernels *kernels, uint64_t seed);

// Searches until it finds a solution, perhaps one found before, or the node count reaches `until`.
enum turn_result local_search_run(struct local_search *local, struct search *search, uint64_t until,
                                  struct placement *found);

// For the kernel: changes a cell's content, and all that follows from it.
void local_search_put(struct local_search *local, uint8_t cell, uint8_t type);

// For the kernel: sets irregular_cost to what the pieces that are not regular make of each choice
// for a cell that holds the blocker.
void local_search_cost_irregular(struct local_search *local, uint8_t cell);
