// Counts by splitting, as Lawler's method does: any other solution than the one just found agrees
// with it up to some move and lacks that move. These parts do not overlap, so each solution is met
// once and none is stored. Threads take different parts, or race on one when there are too few.
#include "puzzles/capture/solve/alternating/solve.h"

#include "puzzles/capture/solve/alternating/lines.h"
#include "puzzles/capture/solve/parallel.h"

#include <stdlib.h>

// The nodes searched before threads start, and between two looks at the list of parts.
enum { ALONE_NODES = 20000, SLICE_NODES = 1024 };

// The slots that the table of lost positions has for each node searched, and for threads to share.
enum { SLOTS_A_NODE = 4, SHARED_SLOTS = 1 << 22 };

struct open_part {
    uint64_t id;
    size_t workers;
    struct subproblem part;
};

// One puzzle's count. Its memory is kept for the next.
struct alternating_count {
    struct alternating_puzzle puzzle;
    uint64_t limit;
    pthread_mutex_t *lock; // Set while threads share all below.
    struct solution_count *counted;
    struct open_part *open; // By rising id.
    size_t open_count;
    size_t capacity;
    uint64_t last_id;
};

// One thread's share of it.
struct alternating_worker {
    struct alternating_search lines;
    uint64_t id; // Of the part that it is searching.
};

static void release(void *memory) {
    struct alternating_count *count = memory;
    lost_table_free(&count->puzzle.lost);
    free(count->open);
}

static bool make_room(struct alternating_count *count) {
    const size_t needed = count->open_count + NODES_MAX;
    if (needed > count->capacity) {
        struct open_part *open = realloc(count->open, 2 * needed * sizeof *open);
        if (!open) {
            return false;
        }
        count->open = open;
        count->capacity = 2 * needed;
    }
    return true;
}

static struct subproblem *add_part(struct alternating_count *count, const struct subproblem *part) {
    struct open_part *added = &count->open[count->open_count++];
    *added = (struct open_part){++count->last_id, 0, *part};
    return &added->part;
}

// Counts the solution that a search has found, and opens the parts that hold all its others.
static void add_solution(struct alternating_count *count, const struct alternating_search *lines) {
    const struct capture_graph *graph = count->puzzle.graph;
    struct solution_count *counted = count->counted;
    if (counted->count < LENGTH(counted->examples)) {
        capture_graph_solution(graph, lines->line, &counted->examples[counted->count]);
    }
    if (++counted->count == count->limit) {
        count->open_count = 0;
        return;
    }
    struct subproblem same = lines->part;
    for (int i = 0; i < graph->count - 1; i++) {
        const struct node_move move = lines->line[i];
        if (same.exits[move.from] != node_bit(move.to) || nodes_have(same.roots, move.from)) {
            add_part(count, &same)->exits[move.from] &= ~node_bit(move.to);
        }
        same.exits[move.from] = node_bit(move.to);
        same.roots &= ~node_bit(move.from);
    }
    same.last_types &= ~((uint64_t)1 << lines->last_type);
    if (graph->count_last_piece && same.last_types) {
        add_part(count, &same);
    }
}

// Gives the worker the newest of the parts that the fewest are searching.
static void assign_part(struct alternating_count *count, struct alternating_worker *worker) {
    struct open_part *best = &count->open[count->open_count - 1];
    for (size_t i = count->open_count; i-- > 0 && best->workers > 0;) {
        best = count->open[i].workers < best->workers ? &count->open[i] : best;
    }
    best->workers++;
    worker->id = best->id;
    alternating_search_begin(&worker->lines, &best->part);
}

// Takes in what a slice of work has come to, and leaves the worker with a part that is still open.
static enum run_result report(struct alternating_count *count, struct alternating_worker *worker,
                              enum run_result result) {
    size_t at = count->open_count;
    while (at > 0 && count->open[at - 1].id > worker->id) {
        at--;
    }
    const bool still_open = at > 0 && count->open[at - 1].id == worker->id;
    if (still_open && result == RUN_PAUSED) {
        return RUN_PAUSED;
    }
    if (still_open) {
        if (!make_room(count)) {
            worker->lines.search->out_of_memory = true;
            return RUN_STOPPED;
        }
        memmove(&count->open[at - 1], &count->open[at],
                (count->open_count-- - at) * sizeof *count->open);
        if (worker->lines.won) {
            add_solution(count, &worker->lines);
        }
    }
    if (count->open_count == 0) {
        return RUN_SETTLED;
    }
    assign_part(count, worker);
    return RUN_PAUSED;
}

static enum run_result work_a_slice(struct alternating_count *count,
                                    struct alternating_worker *worker) {
    enum run_result result =
        worker->id ? alternating_search_run(&worker->lines, SLICE_NODES) : RUN_PAUSED;
    if (result == RUN_STOPPED) {
        return result;
    }
    if (!count->lock) {
        return report(count, worker, result);
    }
    pthread_mutex_lock(count->lock);
    result = report(count, worker, result);
    pthread_mutex_unlock(count->lock);
    return result;
}

static enum run_result work(struct parallel_worker *thread) {
    struct alternating_count *count = thread->job;
    struct alternating_worker worker = {.lines = {.puzzle = &count->puzzle,
                                                  .search = &thread->search,
                                                  .order = {.rng = {1 + thread->index}}}};
    enum run_result result = RUN_PAUSED;
    while (result == RUN_PAUSED) {
        result = work_a_slice(count, &worker);
    }
    return result;
}

static void grow_table(struct alternating_count *count, const struct search *search,
                       uint64_t slots) {
    const size_t memory = search->limits.memory > 0 ? search->limits.memory : SEARCH_DEFAULT_MEMORY;
    lost_table_grow(&count->puzzle.lost, slots, memory);
}

static enum run_result run_on_threads(struct alternating_count *count, struct search *search) {
    pthread_mutex_t lock;
    if (pthread_mutex_init(&lock, NULL) != 0) {
        return RUN_PAUSED;
    }
    grow_table(count, search, SHARED_SLOTS);
    for (size_t i = 0; i < count->open_count; i++) {
        count->open[i].workers = 0;
    }
    count->lock = &lock;
    const enum run_result result = parallel_run(search, work, count);
    count->lock = NULL;
    pthread_mutex_destroy(&lock);
    return result;
}

static bool begin(struct alternating_count *count, const struct capture_graph *graph) {
    count->puzzle.graph = graph;
    count->open_count = 0;
    if (!lost_table_begin(&count->puzzle.lost) || !make_room(count)) {
        return false;
    }
    struct subproblem whole = {.roots = graph->all, .last_types = graph->last_types};
    for (int node = 0; node < graph->count; node++) {
        whole.exits[node] = graph->all;
    }
    add_part(count, &whole);
    return true;
}

enum run_result alternating_count(struct search *search, const struct capture_graph *graph,
                                  bool black_to_move, uint64_t limit,
                                  struct solution_count *counted) {
    // One piece is left only if the side to move has as many as the other, or one fewer.
    if (bits_count(black_to_move ? graph->black : graph->all & ~graph->black) != graph->count / 2) {
        return RUN_SETTLED;
    }
    struct alternating_count *count = search_workspace(search, sizeof *count, release);
    if (!count || !begin(count, graph)) {
        search->out_of_memory = true;
        return RUN_STOPPED;
    }
    count->puzzle.black_to_move = black_to_move;
    count->limit = limit;
    count->counted = counted;
    struct alternating_worker worker = {.lines = {.puzzle = &count->puzzle, .search = search}};
    bool threads_wanted = parallel_is_wanted(search);
    enum run_result result = RUN_PAUSED;
    for (const uint64_t first = search->nodes; result == RUN_PAUSED;) {
        if (threads_wanted && search->nodes - first >= ALONE_NODES) {
            threads_wanted = false;
            result = run_on_threads(count, search);
        } else {
            grow_table(count, search, SLOTS_A_NODE * (search->nodes - first + SLICE_NODES));
            result = work_a_slice(count, &worker);
        }
    }
    return result;
}
