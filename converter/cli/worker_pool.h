// The worker threads of a batch, and the bounded queue between them and the thread that reads.
// Only that thread calls these functions.
#pragma once

#include "converter/cli/batch.h"

// One thing that was read: a puzzle with its result, or a diagnostic.
struct task {
    const struct diagnostic *diagnostic; // NULL for a puzzle.
    void *result;
    atomic_bool done;
    struct puzzle puzzle;
};

struct worker_pool;

// `limits.threads` is the most workers; they start as work arrives. NULL without memory.
struct worker_pool *worker_pool_open(const struct batch_job *job, struct search_limits limits);

// Stops all work in hand.
void worker_pool_close(struct worker_pool *pool);

// Whether finished tasks must be taken out before another can be added.
bool worker_pool_is_full(const struct worker_pool *pool);

// The result block that the next puzzle added will have, or NULL without memory.
void *worker_pool_next_result(struct worker_pool *pool);

// These copy what they are given, except the name of the `input`, which lasts. False without
// memory.
bool worker_pool_add_puzzle(struct worker_pool *pool, const struct puzzle *puzzle);
bool worker_pool_add_diagnostic(struct worker_pool *pool, const struct diagnostic *diagnostic,
                                const char *input);

// Says that nothing more will be added.
void worker_pool_end_input(struct worker_pool *pool);

bool worker_pool_is_empty(const struct worker_pool *pool);

// Takes the oldest task out if it is finished, or returns NULL. It lasts until the next call.
struct task *worker_pool_take(struct worker_pool *pool);

// Waits until a run of tasks is finished, or for a short while. False if that while ran out.
bool worker_pool_wait(struct worker_pool *pool);
