// Runs the three methods in turns, since none wins everywhere, and on a hard puzzle in threads.
// Turns are measured in nodes, never in time, so one thread always takes the same course.
#include "puzzles/threat/solve/solve.h"

#include "puzzles/threat/rules.h"
#include "puzzles/threat/solve/local_search.h"
#include "puzzles/threat/solve/sat_search.h"
#include "puzzles/threat/solve/shared_state.h"

#include <stdlib.h>

// A node is about a microsecond.
enum {
    TURN_NODES = 64,
    LEARN_TURN_NODES = 8192, // Each turn restarts the learner's search.
    // Most puzzles end within the tree's first turns, so the others start with this much owed.
    WANDER_AFTER = 2048, // Only when counting, which the tree must finish anyway.
    LEARN_AFTER = 16384,
    THREADS_AFTER = 16384,
    THREADS_MAX = 256,
    STACK_SIZE = 1 << 20,
    SHARE_WHOLE = 64,
};

struct worker {
    const struct threat_task *task;
    struct shared_state *shared;
    struct threat_plan plan;
    struct threat_sat *sat; // Only the first worker has one.
    uint64_t learner_part;
    size_t threads;
    uint64_t owed[THREAT_METHODS]; // Nodes spent, each divided by its method's share of the time.
    bool wandering;
    uint64_t seed;
    struct local_search local;
    struct branch branch;
};

struct helper {
    pthread_t thread;
    struct search search;
    struct worker worker;
};

// All that a search keeps between puzzles. Little of it is touched by a small one.
struct threat_solver {
    struct threat_task task;
    struct shared_state shared;
    struct worker worker;
    struct geometry geometry;
    struct threat_sat sat;
};

static void release_solver(void *memory) {
    struct threat_solver *solver = memory;
    geometry_free(&solver->geometry);
}

// The learner's part, in sixteenths, of the time for proving. The tree has the rest.
static uint64_t learner_part(const struct threat_task *task) {
    const int minority = 2 * task->black < task->pieces ? task->black : task->pieces - task->black;
    if (8 * minority <= task->pieces) {
        return 12; // Few threats cancel, so conflicts are short and local.
    }
    // The bound is weak where most cells that could hold a piece do, and on routes.
    const bool crowded = task->pieces > 2 * task->sorts[SORT_EMPTY].count;
    return crowded ? 10 : task->regular ? 2 : 4;
}

static void worker_begin(struct worker *worker, const struct threat_task *task,
                         struct shared_state *shared, struct threat_plan plan, uint64_t seed) {
    worker->task = task;
    worker->shared = shared;
    worker->plan = plan;
    worker->sat = NULL;
    worker->learner_part = learner_part(task);
    worker->threads = 1;
    memset(worker->owed, 0, sizeof worker->owed);
    worker->wandering = false;
    worker->seed = seed;
    branch_begin(&worker->branch, task, plan.portable ? &KERNELS_PORTABLE : kernels_best());
}

// A method's share of the time, out of SHARE_WHOLE.
static uint64_t share_of(const struct worker *worker, enum threat_method method) {
    const struct shared_state *shared = worker->shared;
    // Most puzzles have a solution and few have two, so once one is known, work on the proof.
    const bool seeking = shared->known_count == 0 && shared->limit <= SHARED_KNOWN_MAX;
    const bool learning = worker->sat && !worker->sat->retired;
    const uint64_t proving = seeking ? 1 : 4;
    if (worker->plan.without[method]) {
        return 0;
    }
    switch (method) {
    case THREAT_WANDER:
        return shared->limit > SHARED_KNOWN_MAX ? 0 : seeking ? 48 : 8;
    case THREAT_BRANCH:
        return branch_idle(&worker->branch) ? 0 : proving * (16 - worker->learner_part);
    default:
        return learning ? proving * worker->learner_part * worker->threads : 0;
    }
}

// Gives a turn to the method that is furthest behind its share.
static void take_turn(struct worker *worker, struct search *search) {
    enum threat_method method = THREAT_WANDER; // It fills the time while the tree is elsewhere.
    uint64_t share = 0;
    for (enum threat_method other = 0; other < THREAT_METHODS; other++) {
        const uint64_t other_share = share_of(worker, other);
        if (other_share > 0 && (share == 0 || worker->owed[other] < worker->owed[method])) {
            method = other;
            share = other_share;
        }
    }
    const uint64_t start = search->nodes;
    struct placement found;
    enum turn turn;
    if (method == THREAT_BRANCH) {
        turn = branch_run(&worker->branch, search, start + TURN_NODES, &found);
    } else if (method == THREAT_LEARN) {
        turn = threat_sat_run(worker->sat, search, start + LEARN_TURN_NODES, &found);
    } else {
        if (!worker->wandering) {
            local_search_begin(&worker->local, worker->task, worker->branch.kernels, worker->seed);
            worker->wandering = true;
        }
        turn = local_search_run(&worker->local, search, start + TURN_NODES, &found);
    }
    worker->owed[method] += share == 0 ? 0 : (search->nodes - start) * SHARE_WHOLE / share;
    shared_state_note(worker->shared, method, turn, &found);
}

static void work(struct worker *worker, struct search *search, uint64_t until) {
    while (!worker->shared->over && !search->stopped && search->nodes < until) {
        if (worker->threads > 1) {
            shared_state_share(worker->shared, &worker->branch);
        }
        take_turn(worker, search);
    }
}

static void *run_helper(void *context) {
    struct helper *helper = context;
    work(&helper->worker, &helper->search, UINT64_MAX);
    return NULL;
}

static struct helper *start_helper(const struct worker *first, struct search *search,
                                   uint64_t seed) {
    struct helper *helper = calloc(1, sizeof *helper);
    pthread_attr_t attributes;
    if (!helper || pthread_attr_init(&attributes) != 0) {
        free(helper);
        return NULL;
    }
    helper->search = search_fork(search, &first->shared->over);
    worker_begin(&helper->worker, first->task, first->shared, first->plan, seed);
    helper->worker.threads = first->threads;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    if (pthread_create(&helper->thread, &attributes, run_helper, helper) != 0) {
        free(helper);
        helper = NULL;
    }
    pthread_attr_destroy(&attributes);
    return helper;
}

// Works to the end with as many helpers as can be had.
static void work_together(struct worker *worker, struct search *search) {
    struct helper *helpers[THREADS_MAX];
    size_t count = 0;
    worker->threads = search->limits.threads < THREADS_MAX ? search->limits.threads : THREADS_MAX;
    while (count + 1 < worker->threads && !worker->shared->over && search_poll(search)) {
        helpers[count] = start_helper(worker, search, count + 1);
        if (!helpers[count]) {
            break;
        }
        count++;
    }
    work(worker, search, UINT64_MAX);
    worker->shared->over = true;
    for (size_t i = 0; i < count; i++) {
        pthread_join(helpers[i]->thread, NULL);
        search->nodes += helpers[i]->search.nodes;
        free(helpers[i]);
    }
}

static void run_methods(struct threat_solver *solver, struct search *search,
                        struct threat_plan plan) {
    struct worker *worker = &solver->worker;
    worker_begin(worker, &solver->task, &solver->shared, plan, 0);
    branch_take_all(&worker->branch);
    threat_sat_begin(&solver->sat, &solver->task, &solver->shared.over);
    worker->sat = &solver->sat;
    worker->owed[THREAT_WANDER] = plan.eager || solver->shared.limit == 1 ? 0 : WANDER_AFTER;
    worker->owed[THREAT_LEARN] = plan.eager ? 0 : LEARN_AFTER;
    // Under a node limit the answer must not depend on timing, so there is only one thread.
    if (search->limits.threads > 1 && search->limits.nodes == 0) {
        work(worker, search, search->nodes + (plan.eager ? 0 : THREADS_AFTER));
        work_together(worker, search);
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
    struct threat_solver *solver = search_workspace(search, sizeof *solver, release_solver);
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

enum verdict threat_solve(struct search *search, const struct position *position,
                          struct solution *solution) {
    solution->length = 0;
    if (status_meets(THREAT_KIND.status(position), search->goal)) {
        return VERDICT_SOLVABLE;
    }
    struct solution_count counted;
    const enum verdict verdict = threat_count(search, position, 1, &counted);
    if (counted.count > 0) {
        *solution = counted.examples[0];
    }
    return verdict;
}
