// Runs the three methods in turns, since none wins everywhere, and on a hard puzzle in threads.
// Turns are measured in nodes, never in time, so one thread always takes the same course.
#include "puzzles/threat/solve/solve.h"

#include "puzzles/base/threads.h"
#include "puzzles/threat/rules.h"
#include "puzzles/threat/solve/local_search.h"
#include "puzzles/threat/solve/sat_search.h"
#include "puzzles/threat/solve/shared_state.h"

#include <stdlib.h>

// A node is about a microsecond.
enum {
    TURN_NODES = 64,
    SAT_TURN_NODES = 8192, // Each turn restarts the SAT solver's search.
    // Most puzzles end within the tree search's first turns, so the others start this much later.
    LOCAL_SEARCH_AFTER = 2048, // Only when counting, which the tree must finish anyway.
    SAT_AFTER = 16384,
    THREADS_AFTER = 16384,
    PROVING_AFTER = 256, // Of the tree search. It then uses fees, if it can.
    // A proof is likely to end with so few pieces, or once a subtree so near the root has ended.
    PROVABLE_PIECES = 16,
    PROVABLE_DEPTH = 3,
    THREADS_MAX = 256,
    TIME_WHOLE = 64,
};

// A search starts by looking for a solution, which most puzzles have. If one is known or none turns
// up, most of the time goes to the methods that can prove.
enum search_stage { STAGE_FINDING, STAGE_PROVING };

// One thread's state for each of the methods.
struct threat_worker {
    const struct threat_task *task;
    struct shared_state *shared;
    struct threat_plan plan;
    enum search_stage stage;
    struct threat_sat *sat; // Only the first worker has one.
    uint64_t sat_share;
    size_t threads;
    uint64_t virtual_time[THREAT_METHODS]; // Nodes spent, divided by the method's share.
    uint64_t spent[THREAT_METHODS];        // Nodes.
    bool local_started;
    uint64_t seed;
    struct local_search local;
    struct branch branch;
};

struct helper_thread {
    void *block; // The allocation that holds this.
    pthread_t thread;
    struct search search;
    struct threat_worker worker;
};

// All that a search keeps between puzzles. Little of it is touched by a small one.
struct threat_solver {
    struct shared_state shared;
    struct threat_worker worker;
    struct geometry geometry;
    struct threat_task task;
    struct threat_sat sat;
};

// The first address that suits vectors, in a block that has VECTOR_BYTES to spare.
static void *align_block(void *block) {
    return block ? (char *)block + (VECTOR_BYTES - (uintptr_t)block % VECTOR_BYTES) : NULL;
}

static void release_solver(void *memory) {
    struct threat_solver *solver = align_block(memory);
    geometry_free(&solver->geometry);
}

// The SAT solver's share, out of TIME_WHOLE, of the time for proving. The tree search has the rest.
static uint64_t sat_share(const struct threat_task *task, enum search_stage stage) {
    const int minority = 2 * task->black < task->pieces ? task->black : task->pieces - task->black;
    if (8 * minority <= task->pieces) {
        return 48; // Few threats cancel, so conflicts are short and local.
    }
    // The bound is weak where most cells that could hold a piece do, and on routes.
    const bool crowded = task->pieces > 2 * task->types[TYPE_EMPTY].count;
    return crowded                  ? 40
           : !task->regular         ? 16
           : stage == STAGE_FINDING ? 8
           : task->unlimited        ? 1
                                    : 4;
}

// The nodes within which local search nearly always solves a sound puzzle of this size. After them
// the puzzle probably has no solution, and the time is better spent on the proof.
static uint64_t local_search_patience(const struct threat_task *task) {
    return (uint64_t)64 << task->pieces / 2;
}

static void worker_begin(struct threat_worker *worker, const struct threat_task *task,
                         struct shared_state *shared, struct threat_plan plan, uint64_t seed) {
    worker->task = task;
    worker->shared = shared;
    worker->plan = plan;
    worker->stage = STAGE_FINDING;
    worker->sat = NULL;
    worker->sat_share = sat_share(task, STAGE_FINDING);
    worker->threads = 1;
    memset(worker->virtual_time, 0, sizeof worker->virtual_time);
    memset(worker->spent, 0, sizeof worker->spent);
    worker->local_started = false;
    worker->seed = seed;
    branch_begin(&worker->branch, task, kernels_best(plan.widest));
}

// Most puzzles have a solution and few have two, so once one is known, work on the proof.
static bool lacks_solution(const struct shared_state *shared) {
    return shared->known_count == 0 && shared->limit <= SHARED_KNOWN_MAX;
}

// Whether local search has had its chance, on a puzzle whose tree looks small enough to finish.
static bool should_stop_seeking(const struct threat_worker *worker) {
    return worker->spent[THREAT_LOCAL_SEARCH] >= local_search_patience(worker->task) &&
           (worker->task->pieces <= PROVABLE_PIECES || worker->branch.shallowest <= PROVABLE_DEPTH);
}

static void update_stage(struct threat_worker *worker) {
    const bool at_once = worker->plan.stages == STAGES_PROVING;
    const bool tree_is_large = worker->spent[THREAT_BRANCH] >= PROVING_AFTER;
    if (at_once || tree_is_large) {
        bound_start_fees(&worker->branch.bound);
    }
    const bool seeking =
        lacks_solution(worker->shared) && !worker->plan.without[THREAT_LOCAL_SEARCH];
    if (at_once || (tree_is_large && (!seeking || should_stop_seeking(worker)))) {
        worker->stage = STAGE_PROVING;
        worker->sat_share = sat_share(worker->task, STAGE_PROVING);
        // The SAT solver's turns are long, so it earns its next one first.
        worker->virtual_time[THREAT_SAT] +=
            worker->plan.eager ? 0 : SAT_TURN_NODES * TIME_WHOLE / worker->sat_share;
    }
}

// A method's share of the time, out of TIME_WHOLE.
static uint64_t share_of(const struct threat_worker *worker, enum threat_method method) {
    const struct shared_state *shared = worker->shared;
    const bool finding = worker->stage == STAGE_FINDING;
    const bool seeking = finding && lacks_solution(shared);
    const bool has_sat = worker->sat && !worker->sat->disabled;
    const uint64_t divisor = seeking ? 4 : 1;
    if (worker->plan.without[method]) {
        return 0;
    }
    switch (method) {
    case THREAT_LOCAL_SEARCH:
        return shared->limit > SHARED_KNOWN_MAX ? 0 : seeking ? 48 : finding ? 8 : 2;
    case THREAT_BRANCH:
        return branch_idle(&worker->branch) ? 0 : (TIME_WHOLE - worker->sat_share) / divisor;
    default:
        return has_sat ? worker->sat_share * worker->threads / divisor : 0;
    }
}

// Gives a turn to the method that is furthest behind its share.
static void take_turn(struct threat_worker *worker, struct search *search) {
    enum threat_method method =
        THREAT_LOCAL_SEARCH; // The default, while other threads hold the whole tree.
    uint64_t share = 0;
    for (enum threat_method other = 0; other < THREAT_METHODS; other++) {
        const uint64_t other_share = share_of(worker, other);
        if (other_share > 0 &&
            (share == 0 || worker->virtual_time[other] < worker->virtual_time[method])) {
            method = other;
            share = other_share;
        }
    }
    const uint64_t start = search->nodes;
    struct placement found;
    enum turn_result turn;
    if (method == THREAT_BRANCH) {
        turn = branch_run(&worker->branch, search, start + TURN_NODES, &found);
    } else if (method == THREAT_SAT) {
        turn = threat_sat_run(worker->sat, search, start + SAT_TURN_NODES, &found);
    } else {
        if (!worker->local_started) {
            local_search_begin(&worker->local, worker->task, worker->branch.kernels, worker->seed);
            worker->local_started = true;
        }
        turn = local_search_run(&worker->local, search, start + TURN_NODES, &found);
    }
    worker->spent[method] += search->nodes - start;
    worker->virtual_time[method] += share == 0 ? 0 : (search->nodes - start) * TIME_WHOLE / share;
    shared_state_record(worker->shared, method, turn, &found);
}

static void work(struct threat_worker *worker, struct search *search, uint64_t until) {
    while (!worker->shared->finished && !search->stopped && search->nodes < until) {
        if (worker->threads > 1) {
            shared_state_balance(worker->shared, &worker->branch);
        }
        if (worker->stage == STAGE_FINDING && worker->plan.stages != STAGES_FINDING) {
            update_stage(worker);
        }
        take_turn(worker, search);
    }
}

static void *run_helper(void *context) {
    struct helper_thread *helper = context;
    work(&helper->worker, &helper->search, UINT64_MAX);
    return NULL;
}

static struct helper_thread *start_helper(const struct threat_worker *first, struct search *search,
                                          uint64_t seed) {
    void *block = calloc(1, sizeof(struct helper_thread) + VECTOR_BYTES);
    struct helper_thread *helper = align_block(block);
    if (!helper) {
        return NULL;
    }
    helper->block = block;
    helper->search = search_fork(search, &first->shared->finished);
    worker_begin(&helper->worker, first->task, first->shared, first->plan, seed);
    helper->worker.threads = first->threads;
    if (!thread_start(&helper->thread, run_helper, helper)) {
        free(block);
        return NULL;
    }
    return helper;
}

// Works to the end with as many helpers as can be had.
static void work_in_parallel(struct threat_worker *worker, struct search *search) {
    struct helper_thread *helpers[THREADS_MAX];
    size_t count = 0;
    worker->threads = search->limits.threads < THREADS_MAX ? search->limits.threads : THREADS_MAX;
    while (count + 1 < worker->threads && !worker->shared->finished && search_poll(search)) {
        helpers[count] = start_helper(worker, search, count + 1);
        if (!helpers[count]) {
            break;
        }
        count++;
    }
    work(worker, search, UINT64_MAX);
    worker->shared->finished = true;
    for (size_t i = 0; i < count; i++) {
        thread_join(helpers[i]->thread);
        search->nodes += helpers[i]->search.nodes;
        free(helpers[i]->block);
    }
}

static void run_methods(struct threat_solver *solver, struct search *search,
                        struct threat_plan plan) {
    struct threat_worker *worker = &solver->worker;
    worker_begin(worker, &solver->task, &solver->shared, plan, 0);
    branch_take_all(&worker->branch);
    threat_sat_begin(&solver->sat, &solver->task, &solver->shared.finished);
    worker->sat = &solver->sat;
    worker->virtual_time[THREAT_LOCAL_SEARCH] =
        plan.eager || solver->shared.limit == 1 ? 0 : LOCAL_SEARCH_AFTER;
    worker->virtual_time[THREAT_SAT] = plan.eager ? 0 : SAT_AFTER;
    // Under a node limit the answer must not depend on timing, so there is only one thread.
    if (search->limits.threads > 1 && search->limits.nodes == 0) {
        work(worker, search, search->nodes + (plan.eager ? 0 : THREADS_AFTER));
        work_in_parallel(worker, search);
    } else {
        work(worker, search, UINT64_MAX);
    }
    threat_sat_end(&solver->sat);
}

enum verdict threat_count_by(struct search *search, const struct position *position, uint64_t limit,
                             struct threat_plan plan, struct solution_count *counted) {
    counted->count = 0;
    if (!squares_any(position->board.pieces) ||
        squares_equal(threat_stands(position), position->board.pieces)) {
        // Nothing can move, so the start is the only placement.
        const bool met = status_meets(THREAT_KIND.status(position), search->goal);
        counted->count = met && limit > 0;
        counted->examples[0].length = 0;
        return met ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
    }
    struct threat_solver *solver =
        align_block(search_workspace(search, sizeof *solver + VECTOR_BYTES, release_solver));
    if (!solver || !task_make(&solver->task, &solver->geometry, position, search->goal) ||
        !shared_state_begin(&solver->shared, limit > 0 ? limit : 1)) {
        search->out_of_memory = true;
        return VERDICT_UNKNOWN;
    }
    run_methods(solver, search, plan);
    struct shared_state *shared = &solver->shared;
    const uint64_t count = shared_state_count(shared);
    counted->count = count < limit ? count : limit;
    for (size_t i = 0; i < counted->count && i < LENGTH(counted->examples); i++) {
        const struct board goal = task_board(&solver->task, &shared->known[i]);
        threat_moves_to(position, &goal, &counted->examples[i]);
    }
    shared_state_end(shared);
    if (!shared->exact && count < shared->limit) {
        return VERDICT_UNKNOWN;
    }
    return count > 0 ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
}

enum verdict threat_count(struct search *search, const struct position *position, uint64_t limit,
                          struct solution_count *counted) {
    return threat_count_by(search, position, limit, (struct threat_plan){0}, counted);
}

enum verdict threat_solve_by(struct search *search, const struct position *position,
                             struct threat_plan plan, struct solution *solution) {
    solution->length = 0;
    if (status_meets(THREAT_KIND.status(position), search->goal)) {
        return VERDICT_SOLVABLE;
    }
    struct solution_count counted;
    const enum verdict verdict = threat_count_by(search, position, 1, plan, &counted);
    if (counted.count > 0) {
        *solution = counted.examples[0];
    }
    return verdict;
}

enum verdict threat_solve(struct search *search, const struct position *position,
                          struct solution *solution) {
    return threat_solve_by(search, position, (struct threat_plan){0}, solution);
}
