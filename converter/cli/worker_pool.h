// The worker threads of a batch, and the bounded queue between them and the thread that reads.
// Only that thread calls these functions.
#pragma once

#include "converter/cli/batch.h"

// One thing that was read: a puzzle with its result, or a diagnostic.
struct pool_task {
    const struct diagnostic *diagnostic; // NULL for a puzzle.
    void *result;
    atomic_bool done;
    struct puzzle puzzle;
};

struct worker_pool;

// Makes a pool of at most `limits.threads` workers, which start as work arrives. NULL without
// memory.
struct worker_pool *worker_pool_open(const struct batch_job *job, struct search_limits limits);

// Stops any work in progress, waits for the workers and frees the pool.
void worker_pool_close(struct worker_pool *pool);

// Whether finished tasks must be taken out before another can be added.
bool worker_pool_is_full(const struct worker_pool *pool);

// The result block that the next puzzle added will have, or NULL without memory.
void *worker_pool_next_result(struct worker_pool *pool);

// Queues a copy of the puzzle. False without memory.
bool worker_pool_add_puzzle(struct worker_pool *pool, const struct puzzle *puzzle);

// Queues a copy of the diagnostic, so that it keeps its place among the puzzles. A file name that
// is `input` itself is not copied, and must outlast the pool. False without memory.
bool worker_pool_add_diagnostic(struct worker_pool *pool, const struct diagnostic *diagnostic,
                                const char *input);

// Says that nothing more is coming for now, so that workers start on the last tasks. With
// `may_block`, a lone task is done at once on the caller's thread.
void worker_pool_flush(struct worker_pool *pool, bool may_block);

// Whether any task that the workers were given has yet to be taken out.
bool worker_pool_has_tasks(const struct worker_pool *pool);

// Takes the oldest task out if it is finished, or returns NULL. It lasts until the next call.
struct pool_task *worker_pool_take(struct worker_pool *pool);

// Waits until the oldest chunk of tasks is finished. False if that takes more than a moment; idle
// cores are then lent to the puzzles still being worked on.
bool worker_pool_wait(struct worker_pool *pool);
