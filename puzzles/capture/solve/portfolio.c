// The stages: tree search, with a greedy game at each restart, settles nearly every board. For the
// rest it takes turns with clause learning, or runs beside it when there are threads.
#include "puzzles/capture/solve/portfolio.h"

#include "puzzles/capture/solve/greedy.h"
#include "puzzles/capture/solve/parallel.h"
#include "puzzles/capture/solve/sat_search.h"

// In nodes for each piece: the shortest run between restarts, which leaves room for one descent and
// a few failures, and the first stage, which takes about as long as the SAT solver's easiest case.
enum { RUN_NODES = 3, FIRST_STAGE_NODES = 200 };

struct hunter {
    struct search *search;
    const struct capture_graph *graph;
    struct solution_set *solutions;
    struct tree_search *tree_search;
    uint64_t seed;
    uint64_t runs;
};

static enum run_result play_once(struct hunter *hunter) {
    struct node_move line[NODES_MAX];
    if (!search_add_nodes(hunter->search, (uint64_t)hunter->graph->count)) {
        return RUN_STOPPED;
    }
    const bool enough =
        greedy_wins(hunter->graph, &hunter->tree_search->rng, line) &&
        solution_set_add(hunter->solutions, hunter->graph, line) == INSERTION_ENOUGH;
    return enough ? RUN_SETTLED : RUN_PAUSED;
}

// Runs are 1, 2, 1, 4, 1, 2, 1, 8... units long, so each length gets the same share of the time,
// and some run is long enough to finish any search. One that finds solutions goes on.
static enum run_result grow_for(struct hunter *hunter, uint64_t nodes) {
    struct search *search = hunter->search;
    const uint64_t unit = RUN_NODES * (uint64_t)hunter->graph->count;
    enum run_result outcome = RUN_PAUSED;
    for (const uint64_t start = search->nodes;
         outcome == RUN_PAUSED && search->nodes - start < nodes;) {
        if (hunter->runs++ > 0 && hunter->tree_search->found == 0) {
            tree_search_restart(hunter->tree_search);
        }
        hunter->tree_search->found = 0;
        outcome =
            tree_search_run(hunter->tree_search, search, unit * (hunter->runs & -hunter->runs));
        outcome = outcome == RUN_PAUSED ? play_once(hunter) : outcome;
    }
    return outcome;
}

static bool begin(struct hunter *hunter) {
    const bool ready =
        tree_search_begin(hunter->tree_search, hunter->graph, hunter->solutions, hunter->seed);
    hunter->search->out_of_memory |= !ready;
    return ready;
}

static enum run_result take_turns(struct hunter *hunter, uint64_t turn) {
    struct capture_sat *sat = capture_sat_open(hunter->graph, hunter->solutions, hunter->search, 0);
    enum run_result outcome = RUN_PAUSED;
    for (; outcome == RUN_PAUSED; turn += turn / 2) {
        outcome = sat ? capture_sat_run(sat, turn) : RUN_PAUSED;
        outcome = outcome == RUN_PAUSED ? grow_for(hunter, turn) : outcome;
    }
    capture_sat_close(sat);
    return outcome;
}

// Every other thread learns clauses, for as long as it can. Each starts from a seed of its own.
static enum run_result work(struct member *member) {
    struct hunter hunter = *(const struct hunter *)member->team->job;
    hunter.search = &member->search;
    hunter.tree_search = &member->tree_search;
    hunter.seed = 1 + member->index;
    hunter.runs = 0;
    if (member->index % 2 == 1) {
        struct capture_sat *sat =
            capture_sat_open(hunter.graph, hunter.solutions, hunter.search, member->index / 2);
        const enum run_result outcome = sat ? capture_sat_run(sat, UINT64_MAX) : RUN_PAUSED;
        capture_sat_close(sat);
        if (outcome != RUN_PAUSED) {
            return outcome;
        }
    }
    return begin(&hunter) ? grow_for(&hunter, UINT64_MAX) : RUN_STOPPED;
}

static enum run_result share_out(struct hunter *hunter) {
    pthread_mutex_t lock;
    if (pthread_mutex_init(&lock, NULL) != 0) {
        return RUN_PAUSED;
    }
    hunter->solutions->lock = &lock;
    const enum run_result outcome = team_run(hunter->search, work, hunter);
    hunter->solutions->lock = NULL;
    pthread_mutex_destroy(&lock);
    return outcome;
}

enum run_result portfolio_run(struct search *search, const struct capture_graph *graph,
                              struct solution_set *solutions, struct tree_search *tree_search) {
    struct hunter hunter = {search, graph, solutions, tree_search, 0, 0};
    const uint64_t stage = FIRST_STAGE_NODES * (uint64_t)graph->count;
    enum run_result outcome = begin(&hunter) ? grow_for(&hunter, stage) : RUN_STOPPED;
    if (outcome == RUN_PAUSED && team_is_wanted(search)) {
        outcome = share_out(&hunter);
    }
    return outcome == RUN_PAUSED ? take_turns(&hunter, stage) : outcome;
}
