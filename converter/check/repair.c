// Tries each edit, and ranks those that work by how common the typo is and by how much the result
// looks like a published puzzle: one that fits the box and has exactly one solution.
#include "converter/check/repair.h"

enum {
    NODES_PER_EDIT = 20 * 1000,
    NODES_IN_ALL = 400 * 1000,

    COST_UNIQUENESS_UNKNOWN = 8,
    COST_NOT_UNIQUE = 20,
    COST_NOT_PERFECT = 25,
    COST_OVER_INVENTORY = 25,
};

struct repair_finder {
    struct search *search;
    const struct position *original;
    struct stored_answers answers;
    enum goal_reached least;
    uint64_t nodes;
    size_t wanted;
    size_t count;
    struct repair *repairs;
};

// Whether the edited board is solvable and agrees with the stored answers. If so, the cost rises
// for a solution that is not perfect or not unique.
static bool score_edit(const struct repair_finder *finder, const struct position *edited,
                       int *cost) {
    struct facts facts;
    struct error error;
    facts_begin(&facts, finder->search, edited, finder->answers, true);
    const bool has_stored = finder->answers.solution != NULL;
    if ((has_stored && facts_play_solution(&facts) < finder->least) ||
        facts_starts_solved(edited)) {
        return false;
    }
    // With no stored solution only the best goal will do: too many edits reach a lesser one.
    if ((!has_stored && facts_solvable(&facts, GOAL_PERFECT) != VERDICT_SOLVABLE) ||
        facts_hints_hold(&facts, &error) != VERDICT_SOLVABLE) {
        return false;
    }
    if (has_stored && facts_play_solution(&facts) != REACHED_BEST) {
        *cost += COST_NOT_PERFECT;
        return true;
    }
    const enum verdict second = facts_second_solution(&facts);
    *cost += second == VERDICT_SOLVABLE ? COST_NOT_UNIQUE : 0;
    *cost += second == VERDICT_UNKNOWN ? COST_UNIQUENESS_UNKNOWN : 0;
    return true;
}

static bool could_rank(const struct repair_finder *finder, int cost) {
    return finder->count < finder->wanted || cost < finder->repairs[finder->count - 1].cost;
}

static bool is_known(const struct repair_finder *finder, const struct position *edited) {
    for (size_t i = 0; i < finder->count; i++) {
        if (position_equal(&finder->repairs[i].position, edited)) {
            return true;
        }
    }
    return position_equal(finder->original, edited);
}

static void rank(struct repair_finder *finder, const struct repair *repair) {
    finder->count += finder->count < finder->wanted;
    size_t at = finder->count - 1;
    for (; at > 0 && finder->repairs[at - 1].cost > repair->cost; at--) {
        finder->repairs[at] = finder->repairs[at - 1];
    }
    finder->repairs[at] = *repair;
}

static bool try_edit(void *context, const struct typo_edit *edit, struct position *edited) {
    struct repair_finder *finder = context;
    struct search *search = finder->search;
    struct error error;
    if (!could_rank(finder, edit->cost) || !position_validate(edited, &error)) {
        return true;
    }
    char excess = 0;
    int cost = edit->cost + (position_fits_inventory(edited, &excess) ? 0 : COST_OVER_INVENTORY);
    if (!could_rank(finder, cost) || is_known(finder, edited)) {
        return true;
    }
    search_begin(search);
    if (score_edit(finder, edited, &cost) && could_rank(finder, cost)) {
        rank(finder, &(struct repair){*edit, cost, *edited});
    }
    finder->nodes += search->nodes;
    return finder->nodes < NODES_IN_ALL && repair_may_go_on(search);
}

struct search_limits repair_bound_search(struct search *search, uint64_t nodes) {
    const struct search_limits old = search->limits;
    search->limits.seconds = 0;
    search->limits.threads = 1;
    search->limits.nodes = nodes;
    return old;
}

bool repair_may_go_on(const struct search *search) {
    return !search->out_of_memory && !(search->limits.stop && atomic_load(search->limits.stop));
}

size_t repair_find(struct search *search, const struct position *position,
                   struct stored_answers answers, enum goal_reached least, size_t wanted,
                   struct repair repairs[REPAIRS_MOST]) {
    const struct search_limits limits = repair_bound_search(search, NODES_PER_EDIT);
    struct repair_finder finder = {search, position,         answers,
                                   least,  .wanted = wanted, .repairs = repairs};
    if (wanted > 0) {
        typos_walk(position, ~0U, answers.solution != NULL, try_edit, &finder);
    }
    search->limits = limits;
    return finder.count;
}
