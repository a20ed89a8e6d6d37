// The tree search. At each node the bound narrows the domains; then one of its picks is tried, and
// afterwards ruled out. Like pieces have no identity, so no placement is found twice.
#include "puzzles/threat/solve/branch.h"

// The values come from trials on seeded boards.
enum {
    // Rounds go on while they lower the slack or narrow the domains, and a few beyond that.
    ROUNDS_FRESH = 5,
    ROUNDS_IDLE = 2,
    // What makes a pick worth trying first, beside its gain.
    PRIORITY_FIXED = 28,       // For each error that it fixes,
    PRIORITY_BROKEN = -4,      // or makes.
    PRIORITY_STEADY = 144,     // For being picked in every round.
    PRIORITY_ALTERNATIVE = -1, // For each other cell that its piece might take.
};

void branch_begin(struct branch *branch, const struct threat_task *task,
                  const struct kernels *kernels) {
    branch->kernels = kernels;
    branch->bottom = 0;
    branch->top = -1;
    bound_begin(&branch->bound, task);
}

static void copy_node(const struct threat_task *task, struct branch_node *to,
                      const struct branch_node *from) {
    memcpy(to, from,
           offsetof(struct branch_node, domain) + (size_t)task->type_end * sizeof *to->domain);
}

void branch_take_all(struct branch *branch) {
    const struct threat_task *task = branch->bound.task;
    struct branch_node *root = &branch->nodes[0];
    memset(root, 0, offsetof(struct branch_node, domain));
    root->unplaced = task->pieces;
    root->fresh = true;
    for (int type = 1; type < task->type_end; type++) {
        root->left[type] = (uint8_t)task->types[type].count;
        root->domain[type] = task->allowed;
    }
    branch->bottom = 0;
    branch->top = 0;
}

void branch_take(struct branch *branch, const struct branch_node *node) {
    copy_node(branch->bound.task, &branch->nodes[0], node);
    branch->bottom = 0;
    branch->top = 0;
}

bool branch_split(struct branch *branch, struct branch_node *node) {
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
static int priority_of(const struct bound *bound, const struct branch_node *node,
                       struct bound_pick pick) {
    const struct piece_geometry *piece = bound->task->types[pick.type].piece;
    const struct squares threats = geometry_threats(piece, pick.cell, node->occupied);
    int priority = pick.gain + PRIORITY_ALTERNATIVE * squares_count(node->domain[pick.type]) /
                                   node->left[pick.type];
    for (struct squares rest = squares_and(threats, bound->checked); squares_any(rest);) {
        priority +=
            bound->error[squares_pop(&rest)] * piece->sign < 0 ? PRIORITY_FIXED : PRIORITY_BROKEN;
    }
    return priority;
}

// Runs rounds of the bound while they pay. Returns how many, or 0 if the node has no solution.
static int run_rounds(struct branch *branch, struct branch_node *node, struct search *search) {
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
               (size_t)bound->task->type_end * sizeof *bound->picked);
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

static struct bound_pick choose_pick(const struct branch *branch, const struct branch_node *node,
                                     int rounds) {
    const struct bound *bound = &branch->bound;
    struct bound_pick choice = bound->picks[0];
    int best = INT32_MIN;
    for (int i = 0; i < bound->pick_count; i++) {
        const struct bound_pick pick = bound->picks[i];
        int times = 0;
        for (int round = 0; round < rounds; round++) {
            times += squares_has(branch->picked[round][pick.type], pick.cell);
        }
        const int priority = priority_of(bound, node, pick) + PRIORITY_STEADY * times / rounds;
        if (priority > best) {
            best = priority;
            choice = pick;
        }
    }
    return choice;
}

// Splits the top node in two: without the pick, and above that with it.
static void descend(struct branch *branch, struct bound_pick pick) {
    const struct threat_task *task = branch->bound.task;
    struct branch_node *parent = &branch->nodes[branch->top++];
    struct branch_node *child = parent + 1;
    squares_remove(&parent->domain[pick.type], pick.cell);
    copy_node(task, child, parent);
    child->placement.type[pick.cell] = pick.type;
    squares_add(&child->occupied, pick.cell);
    child->unplaced--;
    child->fresh = true;
    for (int type = 1; type < task->type_end; type++) {
        squares_remove(&child->domain[type], pick.cell);
    }
    if (--child->left[pick.type] == 0) {
        child->domain[pick.type] = (struct squares){{0, 0}};
    }
}

enum turn_result branch_run(struct branch *branch, struct search *search, uint64_t until,
                            struct placement *found) {
    while (!branch_idle(branch)) {
        if (search->nodes >= until || !search_add_nodes(search, 1)) {
            return TURN_PAUSED;
        }
        struct branch_node *node = &branch->nodes[branch->top];
        bound_prepare(&branch->bound, node);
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
