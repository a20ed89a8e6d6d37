// The tree search. At each node the bound narrows the domains; then one of its picks is tried, and
// afterwards ruled out. Like pieces have no identity, so no placement is met twice.
#include "puzzles/threat/branch.h"

enum {
    ROUNDS_FRESH = 10,
    ROUNDS_AGAIN = 3, // After a pick has been ruled out, when the prices are nearly right.
    ROUNDS_LAST = 2,
    // What makes a pick worth trying first, beside its gain.
    WORTH_MENDED = 64,
    WORTH_SPOILT = -13,
    WORTH_VOTE = 20,
    WORTH_NARROW = 0,
    WORTH_REACH = 0,
};

void branch_begin(struct branch *branch, const struct task *task, const struct kernels *kernels) {
    branch->kernels = kernels;
    branch->bottom = 0;
    branch->top = -1;
    bound_begin(&branch->bound, task);
}

static void copy_node(const struct task *task, struct node *to, const struct node *from) {
    memcpy(to, from, offsetof(struct node, domain) + (size_t)task->sort_end * sizeof *to->domain);
}

void branch_take_all(struct branch *branch) {
    const struct task *task = branch->bound.task;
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
    if (branch->bottom >= branch->top) {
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
    const struct shape *shape = bound->task->sorts[pick.sort].shape;
    const struct squares threats =
        layout_threats(bound->task->layout, shape, pick.cell, node->taken);
    int worth = pick.gain + WORTH_REACH * shape->reach -
                WORTH_NARROW * squares_count(node->domain[pick.sort]) / node->left[pick.sort] / 4;
    for (struct squares rest = squares_and(threats, bound->judged); squares_any(rest);) {
        worth += bound->error[squares_pop(&rest)] * shape->sign < 0 ? WORTH_MENDED : WORTH_SPOILT;
    }
    return worth;
}

// Runs the bound's rounds and chooses the pick to try. False if the node has no solution.
static bool examine(struct branch *branch, struct node *node, struct search *search,
                    struct pick *choice) {
    struct bound *bound = &branch->bound;
    struct squares picked[32][SORTS];
    const int rounds = node->unplaced == 1 ? ROUNDS_LAST
                       : node->fresh       ? ROUNDS_FRESH
                                           : ROUNDS_AGAIN;
    for (int round = 0; round < rounds; round++) {
        search->nodes += bound->effort;
        if (!branch->kernels->tighten(bound, node)) {
            return false;
        }
        memcpy(picked[round], bound->picked, (size_t)bound->task->sort_end * sizeof **picked);
    }
    int best = INT32_MIN;
    for (int i = 0; i < bound->pick_count; i++) {
        const struct pick pick = bound->picks[i];
        int worth = worth_of(bound, node, pick);
        for (int round = 0; round < rounds; round++) {
            worth += squares_has(picked[round][pick.sort], pick.cell) ? WORTH_VOTE : 0;
        }
        if (worth > best) {
            best = worth;
            *choice = pick;
        }
    }
    return true;
}

// Splits the top node in two: without the pick, and above that with it.
static void descend(struct branch *branch, struct pick pick) {
    const struct task *task = branch->bound.task;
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
        if (search->nodes >= until || !search_spend(search, 1)) {
            return TURN_PAUSED;
        }
        struct node *node = &branch->nodes[branch->top];
        struct pick pick = {0};
        bound_survey(&branch->bound, node);
        if (node->unplaced > 0 && examine(branch, node, search, &pick)) {
            descend(branch, pick);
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
