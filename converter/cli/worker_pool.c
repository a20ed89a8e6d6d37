// The worker threads of a batch, and their queue. Tasks are queued in chunks, so that locks are
// rare. While tasks are quick, each worker takes a chunk of its own, and so shares no cache line
// with another. Slow ones are claimed one at a time from the oldest chunk, to share them out
// evenly.
//
// The reader counts as one of the threads. The last worker runs only while the reader waits, so no
// thread is put off its core while it holds the chunk that the others are waiting for.
#include "converter/cli/worker_pool.h"

#include "puzzles/base/threads.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum {
    CHUNK_TASKS = 256,
    CHUNK_TEXT = 256 << 10, // A chunk with this many bytes of text takes no more.
    RING_CHUNKS = 16,
    WAIT_NANOSECONDS = 25 * 1000 * 1000,
    CACHE_LINE = 64,
};

static const double SLOW_CHUNK_SECONDS = 0.005;

// A puzzle is started again on idle cores if it has shown itself hard, and little would be lost.
static const double RESTART_AFTER_SECONDS = 0.02;
static const double RESTART_BEFORE_SECONDS = 1.0;
static const double RESTART_BEFORE_SHARE_OF_TIMEOUT = 0.1;

struct task_chunk {
    atomic_size_t claimed;
    char padding[CACHE_LINE]; // Keeps `claimed` off the cache line of what is only read.
    size_t count;
    size_t text_size;
    size_t active_workers; // Those working on it. Under the lock.
    struct arena arena;
    char *results;
    size_t results_used; // Those ever handed out. Releasing the rest would only page them in.
    struct pool_task tasks[CHUNK_TASKS];
};

struct pool_worker {
    char padding[CACHE_LINE]; // Keeps it off the cache lines of the reader and other workers.
    struct worker_pool *pool;
    pthread_t thread;
    struct search search;
    bool busy;             // Under the lock.
    _Atomic double began;  // When it took up its puzzle.
    atomic_size_t threads; // How many it may use on that puzzle.
    atomic_bool stop;
};

struct worker_pool {
    struct batch_job job;
    struct search_limits limits;
    size_t initial_threads; // Threads that each puzzle starts with.
    atomic_bool closing;
    char padding[CACHE_LINE];

    pthread_mutex_t lock;
    pthread_cond_t work_added;
    pthread_cond_t chunk_finished;
    size_t busy_workers; // This and the next are under the lock.
    bool reader_waits;

    // Chunk numbers only grow, and oldest <= offered <= filling. The last two change under the
    // lock.
    struct task_chunk *ring[RING_CHUNKS];
    size_t oldest;
    size_t offered; // The first that may have unclaimed tasks.
    size_t filling; // The first that workers cannot see yet.
    size_t taken;   // Tasks of the oldest chunk.
    size_t added;

    size_t started;
    struct pool_worker workers[];
};

static struct task_chunk *chunk_at(const struct worker_pool *pool, size_t number) {
    return pool->ring[number % RING_CHUNKS];
}

static void work_on(struct pool_worker *worker, struct pool_task *task, double began) {
    const struct worker_pool *pool = worker->pool;
    struct search *search = &worker->search;
    atomic_store_explicit(&worker->began, began, memory_order_relaxed);
    atomic_store_explicit(&worker->threads, pool->initial_threads, memory_order_relaxed);
    search->limits = pool->limits;
    search->limits.stop = &worker->stop;
    for (;;) {
        search->goal = pool->job.goal;
        search->limits.threads = atomic_load(&worker->threads);
        search_begin(search);
        pool->job.work(pool->job.context, search, &task->puzzle, task->result);
        if (!atomic_load(&worker->stop)) {
            return;
        }
        atomic_store(&worker->stop, false);
        if (atomic_load(&pool->closing)) {
            return;
        }
        if (pool->limits.seconds > 0) {
            const double left = pool->limits.seconds - (search_clock() - began);
            const double least = pool->limits.seconds / 2;
            search->limits.seconds = left > least ? left : least;
        }
    }
}

// Works on the chunk until all its tasks are claimed, or for about `seconds`. False in that case.
static bool work_through(struct pool_worker *worker, struct task_chunk *chunk, double seconds) {
    const double start = search_clock();
    while (!atomic_load(&worker->pool->closing)) {
        const double now = search_clock();
        if (now - start > seconds) {
            return false;
        }
        const size_t index = atomic_fetch_add(&chunk->claimed, 1);
        if (index >= chunk->count) {
            break;
        }
        struct pool_task *task = &chunk->tasks[index];
        if (!task->diagnostic) {
            work_on(worker, task, now);
        }
        atomic_store_explicit(&task->done, true, memory_order_release);
    }
    return true;
}

static bool has_unclaimed(const struct task_chunk *chunk) {
    return atomic_load(&chunk->claimed) < chunk->count;
}

// Under the lock, as are the next three.
static bool is_finished(const struct task_chunk *chunk) {
    return chunk->active_workers == 0 && !has_unclaimed(chunk);
}

// The oldest chunk with unclaimed tasks, or NULL. With `alone`, one that has no worker comes first.
static struct task_chunk *find_work(struct worker_pool *pool, bool alone) {
    while (pool->offered < pool->filling && !has_unclaimed(chunk_at(pool, pool->offered))) {
        pool->offered++;
    }
    for (size_t number = pool->offered; alone && number < pool->filling; number++) {
        struct task_chunk *chunk = chunk_at(pool, number);
        if (chunk->active_workers == 0 && has_unclaimed(chunk)) {
            return chunk;
        }
    }
    return pool->offered < pool->filling ? chunk_at(pool, pool->offered) : NULL;
}

static bool has_idle_core(const struct worker_pool *pool) {
    return pool->busy_workers + !pool->reader_waits < pool->limits.threads;
}

// The reader is woken once there is room for a good stretch of reading.
static void wake_reader(struct worker_pool *pool) {
    if (pool->reader_waits && pool->filling - pool->offered <= RING_CHUNKS / 2 &&
        is_finished(chunk_at(pool, pool->oldest))) {
        pool->reader_waits = false;
        pthread_cond_signal(&pool->chunk_finished);
    }
}

static void *worker_main(void *context) {
    struct pool_worker *worker = context;
    struct worker_pool *pool = worker->pool;
    bool tasks_are_quick = true;
    pthread_mutex_lock(&pool->lock);
    while (!atomic_load(&pool->closing)) {
        struct task_chunk *chunk = find_work(pool, tasks_are_quick);
        wake_reader(pool);
        if (!chunk || !has_idle_core(pool)) {
            pthread_cond_wait(&pool->work_added, &pool->lock);
            continue;
        }
        chunk->active_workers++;
        pool->busy_workers++;
        worker->busy = true;
        pthread_mutex_unlock(&pool->lock);
        tasks_are_quick = work_through(worker, chunk, SLOW_CHUNK_SECONDS);
        pthread_mutex_lock(&pool->lock);
        worker->busy = false;
        pool->busy_workers--;
        chunk->active_workers--;
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

// Starts workers while there are tasks for them. If the system refuses some, fewer do the work.
static void start_workers(struct worker_pool *pool) {
    for (; pool->started < pool->limits.threads && pool->started < pool->added; pool->started++) {
        struct pool_worker *worker = &pool->workers[pool->started];
        if (!thread_start(&worker->thread, worker_main, worker)) {
            return;
        }
    }
}

// Hands the chunk that was being filled to the workers.
static void publish(struct worker_pool *pool) {
    struct task_chunk *chunk = chunk_at(pool, pool->filling);
    pthread_mutex_lock(&pool->lock);
    pool->filling++;
    if (has_idle_core(pool)) {
        pthread_cond_signal(&pool->work_added);
    }
    pthread_mutex_unlock(&pool->lock);
    start_workers(pool);
    if (pool->started == 0) {
        work_through(&pool->workers[0], chunk, INFINITY);
    }
}

struct worker_pool *worker_pool_open(const struct batch_job *job, struct search_limits limits) {
    struct worker_pool *pool = calloc(1, sizeof *pool + limits.threads * sizeof pool->workers[0]);
    if (!pool) {
        return NULL;
    }
    *pool = (struct worker_pool){.job = *job,
                                 .limits = limits,
                                 .initial_threads = 1,
                                 .lock = PTHREAD_MUTEX_INITIALIZER,
                                 .work_added = PTHREAD_COND_INITIALIZER,
                                 .chunk_finished = PTHREAD_COND_INITIALIZER};
    for (size_t i = 0; i < limits.threads; i++) {
        pool->workers[i].pool = pool;
    }
    return pool;
}

static void chunk_free(const struct batch_job *job, struct task_chunk *chunk) {
    for (size_t i = 0; job->release && i < chunk->results_used; i++) {
        job->release(chunk->results + i * job->result_size);
    }
    arena_free(&chunk->arena);
    free(chunk->results);
    free(chunk);
}

void worker_pool_close(struct worker_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    atomic_store(&pool->closing, true);
    for (size_t i = 0; i < pool->started; i++) {
        atomic_store(&pool->workers[i].stop, true);
    }
    pthread_cond_broadcast(&pool->work_added);
    pthread_mutex_unlock(&pool->lock);
    for (size_t i = 0; i < pool->limits.threads; i++) {
        if (i < pool->started) {
            thread_join(pool->workers[i].thread);
        }
        search_free(&pool->workers[i].search);
    }
    for (size_t i = 0; i < RING_CHUNKS && pool->ring[i]; i++) {
        chunk_free(&pool->job, pool->ring[i]);
    }
    pthread_cond_destroy(&pool->chunk_finished);
    pthread_cond_destroy(&pool->work_added);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

bool worker_pool_is_full(const struct worker_pool *pool) {
    return pool->filling - pool->oldest == RING_CHUNKS;
}

void *worker_pool_next_result(struct worker_pool *pool) {
    struct task_chunk **chunk = &pool->ring[pool->filling % RING_CHUNKS];
    if (!*chunk) {
        char *results = calloc(CHUNK_TASKS, pool->job.result_size);
        *chunk = results ? calloc(1, sizeof **chunk) : NULL;
        if (!*chunk) {
            free(results);
            return NULL;
        }
        (*chunk)->results = results;
    }
    const size_t index = (*chunk)->count;
    if ((*chunk)->results_used <= index) {
        (*chunk)->results_used = index + 1;
    }
    return (*chunk)->results + index * pool->job.result_size;
}

// Adds the task that has just been filled in to the chunk, and publishes the chunk if it is full.
static void commit(struct worker_pool *pool, struct task_chunk *chunk, size_t text_size) {
    atomic_store_explicit(&chunk->tasks[chunk->count++].done, false, memory_order_relaxed);
    chunk->text_size += text_size;
    pool->added++;
    if (chunk->count == CHUNK_TASKS || chunk->text_size >= CHUNK_TEXT) {
        publish(pool);
    }
}

bool worker_pool_add_puzzle(struct worker_pool *pool, const struct puzzle *puzzle) {
    void *result = worker_pool_next_result(pool);
    if (!result) {
        return false;
    }
    struct task_chunk *chunk = chunk_at(pool, pool->filling);
    struct pool_task *task = &chunk->tasks[chunk->count];
    task->diagnostic = NULL;
    task->result = result;
    if (!puzzle_copy(&chunk->arena, &task->puzzle, puzzle)) {
        return false;
    }
    size_t text_size = strlen(puzzle->id);
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        text_size += sizeof(struct field) + strlen(puzzle->fields.items[i].value);
    }
    commit(pool, chunk, text_size);
    return true;
}

static const char *copy_optional(struct arena *arena, const char *string) {
    return string ? arena_copy(arena, string) : NULL;
}

bool worker_pool_add_diagnostic(struct worker_pool *pool, const struct diagnostic *diagnostic,
                                const char *input) {
    if (!worker_pool_next_result(pool)) {
        return false;
    }
    struct task_chunk *chunk = chunk_at(pool, pool->filling);
    struct diagnostic *copy = arena_alloc(&chunk->arena, sizeof *copy);
    if (!copy) {
        return false;
    }
    *copy = *diagnostic;
    copy->file = diagnostic->file == input ? input : copy_optional(&chunk->arena, diagnostic->file);
    copy->id = copy_optional(&chunk->arena, diagnostic->id);
    copy->rule = copy_optional(&chunk->arena, diagnostic->rule);
    copy->message = arena_copy(&chunk->arena, diagnostic->message);
    if (chunk->arena.failed) {
        return false;
    }
    chunk->tasks[chunk->count].diagnostic = copy;
    commit(pool, chunk, strlen(copy->message) + (copy->id ? strlen(copy->id) : 0));
    return true;
}

static bool has_unpublished(const struct worker_pool *pool) {
    const struct task_chunk *chunk = chunk_at(pool, pool->filling);
    return !worker_pool_is_full(pool) && chunk && chunk->count > 0;
}

void worker_pool_flush(struct worker_pool *pool, bool may_block) {
    if (!has_unpublished(pool)) {
        return;
    }
    if (pool->filling == 0 && pool->added < pool->limits.threads) {
        pool->initial_threads = pool->limits.threads / pool->added;
    }
    if (may_block && pool->added == 1) { // Starting a thread costs more than most puzzles do.
        work_through(&pool->workers[0], chunk_at(pool, pool->filling++), INFINITY);
        pool->initial_threads = 1;
    } else {
        publish(pool);
    }
}

bool worker_pool_has_tasks(const struct worker_pool *pool) {
    return pool->oldest != pool->filling;
}

// Frees the oldest chunk's place in the ring, unless a worker is still looking at it.
static bool recycle(struct worker_pool *pool, struct task_chunk *chunk) {
    pthread_mutex_lock(&pool->lock);
    const bool unused = chunk->active_workers == 0;
    if (unused && pool->offered == pool->oldest) {
        pool->offered++;
    }
    pthread_mutex_unlock(&pool->lock);
    if (unused) {
        arena_reset(&chunk->arena);
        atomic_store(&chunk->claimed, 0);
        chunk->count = chunk->text_size = pool->taken = 0;
        pool->oldest++;
    }
    return unused;
}

struct pool_task *worker_pool_take(struct worker_pool *pool) {
    while (worker_pool_has_tasks(pool)) {
        struct task_chunk *chunk = chunk_at(pool, pool->oldest);
        if (pool->taken < chunk->count) {
            struct pool_task *task = &chunk->tasks[pool->taken];
            if (!atomic_load_explicit(&task->done, memory_order_acquire)) {
                return NULL;
            }
            pool->taken++;
            return task;
        }
        if (!recycle(pool, chunk)) {
            return NULL;
        }
    }
    return NULL;
}

// Shares the cores that have nothing to do among the puzzles still being worked on. Under the lock.
static void lend_idle_cores(struct worker_pool *pool) {
    if (pool->busy_workers == 0 || find_work(pool, false)) {
        return;
    }
    const size_t share = pool->limits.threads / pool->busy_workers;
    const double now = search_clock();
    const double timeout = pool->limits.seconds;
    for (size_t i = 0; i < pool->started; i++) {
        struct pool_worker *worker = &pool->workers[i];
        const double age = now - atomic_load(&worker->began);
        const bool young = age < RESTART_BEFORE_SECONDS &&
                           (timeout == 0 || age < timeout * RESTART_BEFORE_SHARE_OF_TIMEOUT);
        if (worker->busy && age > RESTART_AFTER_SECONDS && young &&
            share >= 2 * atomic_load(&worker->threads)) {
            atomic_store(&worker->threads, share);
            atomic_store(&worker->stop, true);
        }
    }
}

bool worker_pool_wait(struct worker_pool *pool) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    const long second = 1000 * 1000 * 1000;
    until.tv_sec += (until.tv_nsec + WAIT_NANOSECONDS) / second;
    until.tv_nsec = (until.tv_nsec + WAIT_NANOSECONDS) % second;

    const struct task_chunk *chunk = chunk_at(pool, pool->oldest);
    int timed_out = 0;
    pthread_mutex_lock(&pool->lock);
    while (!timed_out && !is_finished(chunk)) {
        pool->reader_waits = true;
        if (find_work(pool, false)) {
            pthread_cond_broadcast(&pool->work_added);
        }
        timed_out = pthread_cond_timedwait(&pool->chunk_finished, &pool->lock, &until);
    }
    pool->reader_waits = false;
    if (timed_out) {
        lend_idle_cores(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return !timed_out;
}
