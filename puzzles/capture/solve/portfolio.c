// The stages: tree search, with a greedy game at each restart, settles nearly every board. For the
// rest it takes turns with clause learning, or runs beside it when there are threads.
#include "puzzles/capture/solve/portfolio.h"

#include "puzzles/capture/solve/greedy.h"
#include "puzzles/capture/solve/parallel.h"
#include "puzzles/capture/solve/sat_search.h"

// In nodes for each piece: the shortest run between restarts, which leaves room for one descent and
// a few failures, and the first stage, which takes about as long as the SAT solver's easiest case.
enum { RUN_NODES = 3, FIRST_STAGE_NODES = 200 };

// One thread's state.
struct portfolio {
    struct search *search;
    const struct capture_graph *graph;
    struct solution_set *solutions;
    struct tree_search *tree_search;
    uint64_t seed;
    uint64_t runs;
};

static enum run_result play_greedy(struct portfolio *portfolio) {
    struct node_move line[NODES_MAX];
    if (!search_add_nodes(portfolio->search, (uint64_t)portfolio->graph->count)) {
        return RUN_STOPPED;
    }
    const bool enough =
        greedy_wins(portfolio->graph, &portfolio->tree_search->rng, line) &&
        solution_set_add(portfolio->solutions, portfolio->graph, line) == INSERTION_FULL;
    return enough ? RUN_SETTLED : RUN_PAUSED;
}

// Runs are 1, 2, 1, 4, 1, 2, 1, 8... units long, so each length gets the same share of the time,
// and some run is long enough to finish any search. One that finds solutions goes on.
static enum run_result search_trees(struct portfolio *portfolio, uint64_t nodes) {
    struct search *search = portfolio->search;
    const uint64_t unit = RUN_NODES * (uint64_t)portfolio->graph->count;
    enum run_result result = RUN_PAUSED;
    for (const uint64_t start = search->nodes;
         result == RUN_PAUSED && search->nodes - start < nodes;) {
        if (portfolio->runs++ > 0 && portfolio->tree_search->found == 0) {
            tree_search_restart(portfolio->tree_search);
        }
        portfolio->tree_search->found = 0;
        result = tree_search_run(portfolio->tree_search, search,
                                 unit * (portfolio->runs & -portfolio->runs));
        result = result == RUN_PAUSED ? play_greedy(portfolio) : result;
    }
    return result;
}

static bool begin(struct portfolio *portfolio) {
    const bool ready = tree_search_begin(portfolio->tree_search, portfolio->graph,
                                         portfolio->solutions, portfolio->seed);
    portfolio->search->out_of_memory |= !ready;
    return ready;
}

// Alternates clause learning and tree search, in ever longer turns.
static enum run_result take_turns(struct portfolio *portfolio, uint64_t turn) {
    struct capture_sat *sat =
        capture_sat_open(portfolio->graph, portfolio->solutions, portfolio->search, 0);
    enum run_result result = RUN_PAUSED;
    for (; result == RUN_PAUSED; turn += turn / 2) {
        result = sat ? capture_sat_run(sat, turn) : RUN_PAUSED;
        result = result == RUN_PAUSED ? search_trees(portfolio, turn) : result;
    }
    capture_sat_close(sat);
    return result;
}

// Every other thread learns clauses, for as long as it can. Each starts from a seed of its own.
static enum run_result work(struct parallel_worker *worker) {
    struct portfolio portfolio = *(const struct portfolio *)worker->job;
    portfolio.search = &worker->search;
    portfolio.tree_search = &worker->tree_search;
    portfolio.seed = 1 + worker->index;
    portfolio.runs = 0;
    if (worker->index % 2 == 1) {
        struct capture_sat *sat = capture_sat_open(portfolio.graph, portfolio.solutions,
                                                   portfolio.search, worker->index / 2);
        const enum run_result result = sat ? capture_sat_run(sat, UINT64_MAX) : RUN_PAUSED;
        capture_sat_close(sat);
        if (result != RUN_PAUSED) {
            return result;
        }
    }
    return begin(&portfolio) ? search_trees(&portfolio, UINT64_MAX) : RUN_STOPPED;
}

static enum run_result run_on_threads(struct portfolio *portfolio) {
    pthread_mutex_t lock;
    if (pthread_mutex_init(&lock, NULL) != 0) {
        return RUN_PAUSED;
    }
    portfolio->solutions->lock = &lock;
    const enum run_result result = parallel_run(portfolio->search, work, portfolio);
    portfolio->solutions->lock = NULL;
    pthread_mutex_destroy(&lock);
    return result;
}

enum run_result portfolio_run(struct search *search, const struct capture_graph *graph,
                              struct solution_set *solutions, struct tree_search *tree_search) {
    struct portfolio portfolio = {search, graph, solutions, tree_search, 0, 0};
    const uint64_t stage = FIRST_STAGE_NODES * (uint64_t)graph->count;
    enum run_result result = begin(&portfolio) ? search_trees(&portfolio, stage) : RUN_STOPPED;
    if (result == RUN_PAUSED && parallel_is_wanted(search)) {
        result = run_on_threads(&portfolio);
    }
    return result == RUN_PAUSED ? take_turns(&portfolio, stage) : result;
}
