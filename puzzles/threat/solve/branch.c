// The tree search. At each node the bound narrows the domains; then one of its picks is tried, and
// afterwards ruled out. Like pieces have no identity, so no placement is met twice.
#include "puzzles/threat/solve/branch.h"

// The values come from trials on seeded boards.
enum {
    // Rounds go on while they lower the slack or narrow the domains, and a few beyond that.
    ROUNDS_FRESH = 5,
    ROUNDS_IDLE = 2,
    // What makes a pick worth trying first, beside its gain.
    WORTH_MENDED = 28,  // For each error that it mends,
    WORTH_SPOILT = -4,  // or makes.
    WORTH_STEADY = 144, // For being picked in every round.
    WORTH_RIVAL = -1,   // For each other cell that its piece might take.
};

void branch_begin(struct branch *branch, const struct threat_task *task,
                  const struct kernels *kernels) {
    branch->kernels = kernels;
    branch->bottom = 0;
    branch->top = -1;
    bound_begin(&branch->bound, task);
}

static void copy_node(const struct threat_task *task, struct node *to, const struct node *from) {
    memcpy(to, from, offsetof(struct node, domain) + (size_t)task->sort_end * sizeof *to->domain);
}

void branch_take_all(struct branch *branch) {
    const struct threat_task *task = branch->bound.task;
    struct node *root = &branch->nodes[0];
    memset(root, 0, offsetof(struct node, domain));
    root->unplaced = task->pieces;
    root->fresh = true;
    for (int sort = 1; sort < task->sort_end; sort++) {
        root->left[sort] = (uint8_t)task->sorts[sort].count;
        root->domain[sort] = task->stands;
    }
    branch->bottom = 0;
    branch->top = 0;
}

void branch_take(struct branch *branch, const struct node *node) {
    copy_node(branch->bound.task, &branch->nodes[0], node);
    branch->bottom = 0;
    branch->top = 0;
}

bool branch_shed(struct branch *branch, struct node *node) {
    // A whole placement alone would end in a find, and its part would never be called exhausted.
    if (branch->bottom >= branch->top || branch->nodes[branch->bottom + 1].unplaced == 0) {
        return false;
    }
    copy_node(branch->bound.task, node, &branch->nodes[branch->bottom++]);
    return true;
}

static bool no_errors(const struct bound *bound) {
    int16_t any = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        any |= bound->error[cell];
    }
    return any == 0;
}

// Ruling out the pick that explains most lowers the bound fastest, and trying it finds solutions.
static int worth_of(const struct bound *bound, const struct node *node, struct pick pick) {
    const struct piece_geometry *shape = bound->task->sorts[pick.sort].shape;
    const struct squares threats = geometry_threats(shape, pick.cell, node->taken);
    int worth =
        pick.gain + WORTH_RIVAL * squares_count(node->domain[pick.sort]) / node->left[pick.sort];
    for (struct squares rest = squares_and(threats, bound->judged); squares_any(rest);) {
        worth += bound->error[squares_pop(&rest)] * shape->sign < 0 ? WORTH_MENDED : WORTH_SPOILT;
    }
    return worth;
}

// Runs rounds of the bound while they pay. Returns how many, or 0 if the node has no solution.
static int run_rounds(struct branch *branch, struct node *node, struct search *search) {
    struct bound *bound = &branch->bound;
    int64_t choices = INT32_MAX;
    int64_t slack = INT32_MAX;
    int rounds = 0;
    for (int last = node->fresh ? ROUNDS_FRESH : 1; rounds < last && rounds < ROUNDS_MAX;) {
        search->nodes += bound->effort;
        if (!branch->kernels->tighten(bound, node)) {
            return 0;
        }
        memcpy(branch->picked[rounds++], bound->picked,
               (size_t)bound->task->sort_end * sizeof *bound->picked);
        if (bound->choices == node->unplaced) {
            break;
        }
        if (bound->choices < choices - choices / 32 || bound->slack < slack - slack / 8) {
            last = last > rounds + ROUNDS_IDLE ? last : rounds + ROUNDS_IDLE;
            choices = bound->choices;
            slack = bound->slack < slack ? bound->slack : slack;
        }
    }
    return rounds;
}

static struct pick choose_pick(const struct branch *branch, const struct node *node, int rounds) {
    const struct bound *bound = &branch->bound;
    struct pick choice = bound->picks[0];
    int best = INT32_MIN;
    for (int i = 0; i < bound->pick_count; i++) {
        const struct pick pick = bound->picks[i];
        int times = 0;
        for (int round = 0; round < rounds; round++) {
            times += squares_has(branch->picked[round][pick.sort], pick.cell);
        }
        const int worth = worth_of(bound, node, pick) + WORTH_STEADY * times / rounds;
        if (worth > best) {
            best = worth;
            choice = pick;
        }
    }
    return choice;
}

// Splits the top node in two: without the pick, and above that with it.
static void descend(struct branch *branch, struct pick pick) {
    const struct threat_task *task = branch->bound.task;
    struct node *parent = &branch->nodes[branch->top++];
    struct node *child = parent + 1;
    squares_remove(&parent->domain[pick.sort], pick.cell);
    copy_node(task, child, parent);
    child->placement.sort[pick.cell] = pick.sort;
    squares_add(&child->taken, pick.cell);
    child->unplaced--;
    child->fresh = true;
    for (int sort = 1; sort < task->sort_end; sort++) {
        squares_remove(&child->domain[sort], pick.cell);
    }
    if (--child->left[pick.sort] == 0) {
        child->domain[pick.sort] = (struct squares){{0, 0}};
    }
}

enum turn branch_run(struct branch *branch, struct search *search, uint64_t until,
                     struct placement *found) {
    while (!branch_idle(branch)) {
        if (search->nodes >= until || !search_add_nodes(search, 1)) {
            return TURN_PAUSED;
        }
        struct node *node = &branch->nodes[branch->top];
        bound_survey(&branch->bound, node);
        const int rounds = node->unplaced > 0 ? run_rounds(branch, node, search) : 0;
        if (rounds > 0) {
            descend(branch, choose_pick(branch, node, rounds));
            continue;
        }
        branch->top--;
        if (node->unplaced == 0 && no_errors(&branch->bound)) {
            *found = node->placement;
            return TURN_FOUND;
        }
    }
    return TURN_EXHAUSTED;
}
