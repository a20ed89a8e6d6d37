// Tries each edit, and ranks those that work by how common the slip is and by how much the result
// looks like a published puzzle: one that fits the box and has exactly one solution.
#include "converter/check/repair.h"

enum {
    NODES_AN_EDIT = 20 * 1000,
    NODES_IN_ALL = 400 * 1000,

    COST_UNIQUENESS_UNKNOWN = 8,
    COST_NOT_UNIQUE = 20,
    COST_NOT_PERFECT = 25,
    COST_OVER_INVENTORY = 25,
};

struct inquiry {
    struct search *search;
    const struct position *original;
    struct claims claims;
    enum reach least;
    uint64_t nodes;
    size_t wanted;
    size_t count;
    struct repair *repairs;
};

// Whether everything agrees. If so, it adds to the cost for what is unlike a good puzzle.
static bool weigh(const struct inquiry *inquiry, const struct position *edited, int *cost) {
    struct facts facts;
    struct error error;
    facts_begin(&facts, inquiry->search, edited, inquiry->claims, true);
    const bool has_stored = inquiry->claims.solution != NULL;
    if ((has_stored && facts_stored(&facts) < inquiry->least) || facts_starts_solved(edited)) {
        return false;
    }
    // With no stored solution only the best goal will do: too many edits reach a lesser one.
    if ((!has_stored && facts_solvable(&facts, GOAL_PERFECT) != VERDICT_SOLVABLE) ||
        facts_hints(&facts, &error) != VERDICT_SOLVABLE) {
        return false;
    }
    if (has_stored && facts_stored(&facts) != REACH_BEST) {
        *cost += COST_NOT_PERFECT;
        return true;
    }
    const enum verdict second = facts_second(&facts);
    *cost += second == VERDICT_SOLVABLE ? COST_NOT_UNIQUE : 0;
    *cost += second == VERDICT_UNKNOWN ? COST_UNIQUENESS_UNKNOWN : 0;
    return true;
}

static bool could_rank(const struct inquiry *inquiry, int cost) {
    return inquiry->count < inquiry->wanted || cost < inquiry->repairs[inquiry->count - 1].cost;
}

static bool is_known(const struct inquiry *inquiry, const struct position *edited) {
    for (size_t i = 0; i < inquiry->count; i++) {
        if (position_equal(&inquiry->repairs[i].position, edited)) {
            return true;
        }
    }
    return position_equal(inquiry->original, edited);
}

static void rank(struct inquiry *inquiry, const struct repair *repair) {
    inquiry->count += inquiry->count < inquiry->wanted;
    size_t at = inquiry->count - 1;
    for (; at > 0 && inquiry->repairs[at - 1].cost > repair->cost; at--) {
        inquiry->repairs[at] = inquiry->repairs[at - 1];
    }
    inquiry->repairs[at] = *repair;
}

static bool try_edit(void *context, const struct edit *edit, struct position *edited) {
    struct inquiry *inquiry = context;
    struct search *search = inquiry->search;
    struct error error;
    if (!could_rank(inquiry, edit->cost) || !position_validate(edited, &error)) {
        return true;
    }
    char excess = 0;
    int cost = edit->cost + (position_fits_inventory(edited, &excess) ? 0 : COST_OVER_INVENTORY);
    if (!could_rank(inquiry, cost) || is_known(inquiry, edited)) {
        return true;
    }
    search_begin(search);
    if (weigh(inquiry, edited, &cost) && could_rank(inquiry, cost)) {
        rank(inquiry, &(struct repair){*edit, cost, *edited});
    }
    inquiry->nodes += search->nodes;
    return inquiry->nodes < NODES_IN_ALL && !search->out_of_memory &&
           !(search->limits.stop && atomic_load(search->limits.stop));
}

size_t repair_find(struct search *search, const struct position *position, struct claims claims,
                   enum reach least, size_t wanted, struct repair repairs[REPAIRS_MOST]) {
    const struct search_limits limits = search->limits;
    search->limits.seconds = 0;
    search->limits.threads = 1;
    search->limits.nodes = NODES_AN_EDIT;
    struct inquiry inquiry = {search, position,         claims,
                              least,  .wanted = wanted, .repairs = repairs};
    if (wanted > 0) {
        typos_walk(position, claims.solution != NULL, try_edit, &inquiry);
    }
    search->limits = limits;
    return inquiry.count;
}
