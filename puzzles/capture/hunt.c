// The stages: tree search, with a greedy game at each restart, settles nearly every board. For the
// rest it takes turns with clause learning, or runs beside it when there are threads.
#include "puzzles/capture/hunt.h"

#include "puzzles/capture/learner.h"
#include "puzzles/capture/playout.h"
#include "puzzles/capture/team.h"

// In nodes for each piece: the shortest run between restarts, which leaves room for one descent and
// a few failures, and the first stage, which takes about as long as the SAT solver's easiest case.
enum { RUN_NODES = 3, FIRST_STAGE_NODES = 200 };

struct hunter {
    struct search *search;
    const struct web *web;
    struct finds *finds;
    struct grower *grower;
    uint64_t seed;
    uint64_t runs;
};

static enum outcome play_once(struct hunter *hunter) {
    struct step line[NODES_MAX];
    if (!search_spend(hunter->search, (uint64_t)hunter->web->count)) {
        return OUTCOME_STOPPED;
    }
    const bool enough = playout_wins(hunter->web, &hunter->grower->rng, line) &&
                        finds_add(hunter->finds, hunter->web, line) == FINDING_ENOUGH;
    return enough ? OUTCOME_SETTLED : OUTCOME_PAUSED;
}

// Runs are 1, 2, 1, 4, 1, 2, 1, 8... units long, so each length gets the same share of the time,
// and some run is long enough to finish any search. One that finds solutions goes on.
static enum outcome grow_for(struct hunter *hunter, uint64_t nodes) {
    struct search *search = hunter->search;
    const uint64_t unit = RUN_NODES * (uint64_t)hunter->web->count;
    enum outcome outcome = OUTCOME_PAUSED;
    for (const uint64_t start = search->nodes;
         outcome == OUTCOME_PAUSED && search->nodes - start < nodes;) {
        if (hunter->runs++ > 0 && hunter->grower->found == 0) {
            grower_restart(hunter->grower);
        }
        hunter->grower->found = 0;
        outcome = grower_run(hunter->grower, search, unit * (hunter->runs & -hunter->runs));
        outcome = outcome == OUTCOME_PAUSED ? play_once(hunter) : outcome;
    }
    return outcome;
}

static bool begin(struct hunter *hunter) {
    const bool ready = grower_begin(hunter->grower, hunter->web, hunter->finds, hunter->seed);
    hunter->search->out_of_memory |= !ready;
    return ready;
}

static enum outcome take_turns(struct hunter *hunter, uint64_t turn) {
    struct learner *learner = learner_open(hunter->web, hunter->finds, hunter->search, 0);
    enum outcome outcome = OUTCOME_PAUSED;
    for (; outcome == OUTCOME_PAUSED; turn += turn / 2) {
        outcome = learner ? learner_run(learner, turn) : OUTCOME_PAUSED;
        outcome = outcome == OUTCOME_PAUSED ? grow_for(hunter, turn) : outcome;
    }
    learner_close(learner);
    return outcome;
}

// Every other thread learns clauses, for as long as it can. Each starts from a seed of its own.
static enum outcome work(struct member *member) {
    struct hunter hunter = *(const struct hunter *)member->team->job;
    hunter.search = &member->search;
    hunter.grower = &member->grower;
    hunter.seed = 1 + member->index;
    hunter.runs = 0;
    if (member->index % 2 == 1) {
        struct learner *learner =
            learner_open(hunter.web, hunter.finds, hunter.search, member->index / 2);
        const enum outcome outcome = learner ? learner_run(learner, UINT64_MAX) : OUTCOME_PAUSED;
        learner_close(learner);
        if (outcome != OUTCOME_PAUSED) {
            return outcome;
        }
    }
    return begin(&hunter) ? grow_for(&hunter, UINT64_MAX) : OUTCOME_STOPPED;
}

static enum outcome share_out(struct hunter *hunter) {
    pthread_mutex_t lock;
    if (pthread_mutex_init(&lock, NULL) != 0) {
        return OUTCOME_PAUSED;
    }
    hunter->finds->lock = &lock;
    const enum outcome outcome = team_run(hunter->search, work, hunter);
    hunter->finds->lock = NULL;
    pthread_mutex_destroy(&lock);
    return outcome;
}

enum outcome hunt_run(struct search *search, const struct web *web, struct finds *finds,
                      struct grower *grower) {
    struct hunter hunter = {search, web, finds, grower, 0, 0};
    const uint64_t stage = FIRST_STAGE_NODES * (uint64_t)web->count;
    enum outcome outcome = begin(&hunter) ? grow_for(&hunter, stage) : OUTCOME_STOPPED;
    if (outcome == OUTCOME_PAUSED && team_is_wanted(search)) {
        outcome = share_out(&hunter);
    }
    return outcome == OUTCOME_PAUSED ? take_turns(&hunter, stage) : outcome;
}
