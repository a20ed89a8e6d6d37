// Tasks travel in chunks, so that locks are rare. Workers still claim them one at a time, so a run
// of hard puzzles is shared out as evenly as a run of easy ones.
#include "converter/batch/crew.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum {
    CHUNK_TASKS = 256,
    CHUNK_TEXT = 256 << 10, // A chunk with this many bytes of text takes no more.
    RING_CHUNKS = 16,
    WORKER_STACK = 8 << 20,
    WAIT_NANOSECONDS = 25 * 1000 * 1000,
    CACHE_LINE = 64,
};

// A puzzle is started again on idle cores if it has shown itself hard, and little would be lost.
static const double RESTART_AFTER_SECONDS = 0.02;
static const double RESTART_BEFORE_SECONDS = 1.0;
static const double RESTART_BEFORE_SHARE_OF_TIMEOUT = 0.1;

struct chunk {
    atomic_size_t claimed;
    char apart[CACHE_LINE]; // Keeps what workers write from what they only read.
    size_t count;
    size_t text_size;
    size_t visitors; // Workers inside. Under the lock.
    struct arena arena;
    char *results;
    struct task tasks[CHUNK_TASKS];
};

struct worker {
    struct crew *crew;
    pthread_t thread;
    struct search search;
    bool busy;             // Under the lock.
    _Atomic double began;  // When it took up its puzzle.
    atomic_size_t threads; // How many it may use on that puzzle.
    atomic_bool stop;
    char apart[CACHE_LINE];
};

struct crew {
    struct batch_job job;
    struct search_limits limits;
    size_t first_share; // Threads that each puzzle starts with.
    atomic_bool closing;
    char apart[CACHE_LINE];

    pthread_mutex_t lock;
    pthread_cond_t work_came;
    pthread_cond_t chunk_left;

    // Chunks are numbered for ever: oldest <= offered <= filling. The last two change under the
    // lock.
    struct chunk *ring[RING_CHUNKS];
    size_t oldest;
    size_t offered; // The first that may have unclaimed tasks.
    size_t filling; // The first that workers cannot see yet.
    size_t taken;   // Tasks of the oldest chunk.
    size_t added;

    size_t hired;
    struct worker workers[];
};

static struct chunk *chunk_at(const struct crew *crew, size_t number) {
    return crew->ring[number % RING_CHUNKS];
}

static void work_on(struct worker *worker, struct task *task) {
    const struct crew *crew = worker->crew;
    struct search *search = &worker->search;
    const double began = search_clock();
    atomic_store_explicit(&worker->began, began, memory_order_relaxed);
    atomic_store_explicit(&worker->threads, crew->first_share, memory_order_relaxed);
    search->limits = crew->limits;
    search->limits.stop = &worker->stop;
    for (;;) {
        search->goal = crew->job.goal;
        search->limits.threads = atomic_load(&worker->threads);
        search_begin(search);
        crew->job.work(crew->job.context, search, &task->puzzle, task->result);
        if (!atomic_load(&worker->stop)) {
            return;
        }
        atomic_store(&worker->stop, false);
        if (atomic_load(&crew->closing)) {
            return;
        }
        if (crew->limits.seconds > 0) {
            const double left = crew->limits.seconds - (search_clock() - began);
            const double least = crew->limits.seconds / 2;
            search->limits.seconds = left > least ? left : least;
        }
    }
}

static void work_through(struct worker *worker, struct chunk *chunk) {
    while (!atomic_load(&worker->crew->closing)) {
        const size_t index = atomic_fetch_add(&chunk->claimed, 1);
        if (index >= chunk->count) {
            return;
        }
        struct task *task = &chunk->tasks[index];
        if (!task->diagnostic) {
            work_on(worker, task);
        }
        atomic_store_explicit(&task->done, true, memory_order_release);
    }
}

// The chunk that a worker should join, or NULL. Under the lock.
static struct chunk *find_work(struct crew *crew) {
    for (; crew->offered < crew->filling; crew->offered++) {
        struct chunk *chunk = chunk_at(crew, crew->offered);
        if (atomic_load(&chunk->claimed) < chunk->count) {
            return chunk;
        }
    }
    return NULL;
}

static void *worker_main(void *context) {
    struct worker *worker = context;
    struct crew *crew = worker->crew;
    pthread_mutex_lock(&crew->lock);
    while (!atomic_load(&crew->closing)) {
        struct chunk *chunk = find_work(crew);
        if (!chunk) {
            pthread_cond_broadcast(&crew->chunk_left);
            pthread_cond_wait(&crew->work_came, &crew->lock);
            continue;
        }
        chunk->visitors++;
        worker->busy = true;
        pthread_mutex_unlock(&crew->lock);
        work_through(worker, chunk);
        pthread_mutex_lock(&crew->lock);
        worker->busy = false;
        chunk->visitors--;
        // The reader is woken once there is room for a good stretch of reading.
        if (crew->filling - crew->offered <= RING_CHUNKS / 2) {
            pthread_cond_broadcast(&crew->chunk_left);
        }
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

// Starts workers while there are tasks for them. If the system refuses some, fewer do the work.
static void hire(struct crew *crew) {
    pthread_attr_t attributes;
    if (crew->hired == crew->limits.threads || pthread_attr_init(&attributes) != 0) {
        return;
    }
    pthread_attr_setstacksize(&attributes, WORKER_STACK);
    while (crew->hired < crew->limits.threads && crew->hired < crew->added) {
        struct worker *worker = &crew->workers[crew->hired];
        if (pthread_create(&worker->thread, &attributes, worker_main, worker) != 0) {
            break;
        }
        crew->hired++;
    }
    pthread_attr_destroy(&attributes);
}

// Hands the chunk that was being filled to the workers.
static void publish(struct crew *crew) {
    struct chunk *chunk = chunk_at(crew, crew->filling);
    pthread_mutex_lock(&crew->lock);
    crew->filling++;
    pthread_cond_broadcast(&crew->work_came);
    pthread_mutex_unlock(&crew->lock);
    hire(crew);
    if (crew->hired == 0) {
        work_through(&crew->workers[0], chunk);
    }
}

static bool make_locks(struct crew *crew) {
    if (pthread_mutex_init(&crew->lock, NULL) != 0) {
        return false;
    }
    if (pthread_cond_init(&crew->work_came, NULL) == 0) {
        if (pthread_cond_init(&crew->chunk_left, NULL) == 0) {
            return true;
        }
        pthread_cond_destroy(&crew->work_came);
    }
    pthread_mutex_destroy(&crew->lock);
    return false;
}

struct crew *crew_open(const struct batch_job *job, struct search_limits limits) {
    struct crew *crew = calloc(1, sizeof *crew + limits.threads * sizeof crew->workers[0]);
    if (!crew || !make_locks(crew)) {
        free(crew);
        return NULL;
    }
    crew->job = *job;
    crew->limits = limits;
    crew->first_share = 1;
    for (size_t i = 0; i < limits.threads; i++) {
        crew->workers[i].crew = crew;
    }
    return crew;
}

static void chunk_free(const struct batch_job *job, struct chunk *chunk) {
    for (size_t i = 0; job->release && i < CHUNK_TASKS; i++) {
        job->release(chunk->results + i * job->result_size);
    }
    arena_free(&chunk->arena);
    free(chunk->results);
    free(chunk);
}

void crew_close(struct crew *crew) {
    pthread_mutex_lock(&crew->lock);
    atomic_store(&crew->closing, true);
    for (size_t i = 0; i < crew->hired; i++) {
        atomic_store(&crew->workers[i].stop, true);
    }
    pthread_cond_broadcast(&crew->work_came);
    pthread_mutex_unlock(&crew->lock);
    for (size_t i = 0; i < crew->limits.threads; i++) {
        if (i < crew->hired) {
            pthread_join(crew->workers[i].thread, NULL);
        }
        search_free(&crew->workers[i].search);
    }
    for (size_t i = 0; i < RING_CHUNKS && crew->ring[i]; i++) {
        chunk_free(&crew->job, crew->ring[i]);
    }
    pthread_cond_destroy(&crew->chunk_left);
    pthread_cond_destroy(&crew->work_came);
    pthread_mutex_destroy(&crew->lock);
    free(crew);
}

bool crew_is_full(const struct crew *crew) {
    return crew->filling - crew->oldest == RING_CHUNKS;
}

void *crew_next_result(struct crew *crew) {
    struct chunk **chunk = &crew->ring[crew->filling % RING_CHUNKS];
    if (!*chunk) {
        char *results = calloc(CHUNK_TASKS, crew->job.result_size);
        *chunk = results ? calloc(1, sizeof **chunk) : NULL;
        if (!*chunk) {
            free(results);
            return NULL;
        }
        (*chunk)->results = results;
    }
    return (*chunk)->results + (*chunk)->count * crew->job.result_size;
}

// Counts in the task that has just been written after the chunk's last.
static void commit(struct crew *crew, struct chunk *chunk, size_t text_size) {
    atomic_store_explicit(&chunk->tasks[chunk->count++].done, false, memory_order_relaxed);
    chunk->text_size += text_size;
    crew->added++;
    if (chunk->count == CHUNK_TASKS || chunk->text_size >= CHUNK_TEXT) {
        publish(crew);
    }
}

bool crew_add_puzzle(struct crew *crew, const struct puzzle *puzzle) {
    void *result = crew_next_result(crew);
    if (!result) {
        return false;
    }
    struct chunk *chunk = chunk_at(crew, crew->filling);
    struct task *task = &chunk->tasks[chunk->count];
    task->diagnostic = NULL;
    task->result = result;
    if (!puzzle_copy(&chunk->arena, &task->puzzle, puzzle)) {
        return false;
    }
    size_t text_size = strlen(puzzle->id);
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        text_size += sizeof(struct field) + strlen(puzzle->fields.items[i].value);
    }
    commit(crew, chunk, text_size);
    return true;
}

static const char *copy_optional(struct arena *arena, const char *string) {
    return string ? arena_copy(arena, string) : NULL;
}

bool crew_add_diagnostic(struct crew *crew, const struct diagnostic *diagnostic,
                         const char *input) {
    if (!crew_next_result(crew)) {
        return false;
    }
    struct chunk *chunk = chunk_at(crew, crew->filling);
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
    commit(crew, chunk, strlen(copy->message) + (copy->id ? strlen(copy->id) : 0));
    return true;
}

static bool has_unpublished(const struct crew *crew) {
    const struct chunk *chunk = chunk_at(crew, crew->filling);
    return !crew_is_full(crew) && chunk && chunk->count > 0;
}

void crew_end_input(struct crew *crew) {
    if (!has_unpublished(crew)) {
        return;
    }
    if (crew->filling == 0 && crew->added < crew->limits.threads) {
        crew->first_share = crew->limits.threads / crew->added;
    }
    publish(crew);
}

bool crew_is_empty(const struct crew *crew) {
    return crew->oldest == crew->filling;
}

// Frees the oldest chunk's place in the ring, unless a worker has yet to step out of it.
static bool recycle(struct crew *crew, struct chunk *chunk) {
    pthread_mutex_lock(&crew->lock);
    const bool vacant = chunk->visitors == 0;
    if (vacant && crew->offered == crew->oldest) {
        crew->offered++;
    }
    pthread_mutex_unlock(&crew->lock);
    if (vacant) {
        arena_reset(&chunk->arena);
        atomic_store(&chunk->claimed, 0);
        chunk->count = chunk->text_size = crew->taken = 0;
        crew->oldest++;
    }
    return vacant;
}

struct task *crew_take(struct crew *crew) {
    while (!crew_is_empty(crew)) {
        struct chunk *chunk = chunk_at(crew, crew->oldest);
        if (crew->taken < chunk->count) {
            struct task *task = &chunk->tasks[crew->taken];
            if (!atomic_load_explicit(&task->done, memory_order_acquire)) {
                return NULL;
            }
            crew->taken++;
            return task;
        }
        if (!recycle(crew, chunk)) {
            return NULL;
        }
    }
    return NULL;
}

// Shares the cores that have nothing to do among the puzzles still in hand. Under the lock.
static void lend_idle_cores(struct crew *crew) {
    size_t busy = 0;
    for (size_t i = 0; i < crew->hired; i++) {
        busy += crew->workers[i].busy;
    }
    if (busy == 0 || find_work(crew)) {
        return;
    }
    const size_t share = crew->limits.threads / busy;
    const double now = search_clock();
    const double timeout = crew->limits.seconds;
    for (size_t i = 0; i < crew->hired; i++) {
        struct worker *worker = &crew->workers[i];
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

bool crew_wait(struct crew *crew) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    const long second = 1000 * 1000 * 1000;
    until.tv_sec += (until.tv_nsec + WAIT_NANOSECONDS) / second;
    until.tv_nsec = (until.tv_nsec + WAIT_NANOSECONDS) % second;

    const struct chunk *chunk = chunk_at(crew, crew->oldest);
    int timed_out = 0;
    pthread_mutex_lock(&crew->lock);
    while (!timed_out && (chunk->visitors > 0 || atomic_load(&chunk->claimed) < chunk->count)) {
        timed_out = pthread_cond_timedwait(&crew->chunk_left, &crew->lock, &until);
    }
    if (timed_out) {
        lend_idle_cores(crew);
    }
    pthread_mutex_unlock(&crew->lock);
    return !timed_out;
}
