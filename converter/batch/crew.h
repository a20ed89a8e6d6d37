// The worker threads of a batch, and the bounded queue between them and the thread that reads.
// Only that thread calls these functions.
#pragma once

#include "converter/batch.h"

// One thing that was read: a puzzle with its result, or a diagnostic.
struct task {
    const struct diagnostic *diagnostic; // NULL for a puzzle.
    void *result;
    atomic_bool done;
    struct puzzle puzzle;
};

struct crew;

// `limits.threads` is the most workers; they start as work arrives. NULL without memory.
struct crew *crew_open(const struct batch_job *job, struct search_limits limits);

// Stops all work in hand.
void crew_close(struct crew *crew);

// Whether finished tasks must be taken out before another can be added.
bool crew_is_full(const struct crew *crew);

// The result block that the next puzzle added will have, or NULL without memory.
void *crew_next_result(struct crew *crew);

// These copy what they are given, except the name of the `input`, which lasts. False without
// memory.
bool crew_add_puzzle(struct crew *crew, const struct puzzle *puzzle);
bool crew_add_diagnostic(struct crew *crew, const struct diagnostic *diagnostic, const char *input);

// Says that nothing more will be added.
void crew_end_input(struct crew *crew);

bool crew_is_empty(const struct crew *crew);

// Takes the oldest task out if it is finished, or returns NULL. It lasts until the next call.
struct task *crew_take(struct crew *crew);

// Waits until a run of tasks is finished, or for a short while. False if that while ran out.
bool crew_wait(struct crew *crew);
