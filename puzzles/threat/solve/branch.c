// The tree search. At each node the bound narrows the domains; then one of its picks is tried, and
// afterwards ruled out. Like pieces have no identity, so no placement is found twice.
#include "puzzles/threat/solve/branch.h"

// Rounds go on while they lower the slack or narrow the domains, and a few beyond that.
static const struct round_rule {
    int fresh; // The least for a node that has just had a piece.
    int idle;
    int slack_parts; // A round must take off one part in so many.
} PLAIN_ROUNDS = {5, 2, 8}, FEE_ROUNDS = {1, 3, 4};

void branch_begin(struct branch *branch, const struct threat_task *task,
                  const struct kernels *kernels) {
    branch->kernels = kernels;
    branch->bottom = 0;
    branch->top = -1;
    branch->shallowest = task->pieces;
    bound_begin(&branch->bound, task);
}

static void copy_node(const struct threat_task *task, struct branch_node *to,
                      const struct branch_node *from) {
    memcpy(to, from,
           offsetof(struct branch_node, domain) + (size_t)task->type_end * sizeof *to->domain);
    if (from->fee_count > 0) {
        memcpy(to->fee, from->fee, from->fee_count * sizeof *to->fee);
        memcpy(to->share, from->share, (size_t)task->type_end * sizeof *to->share);
    }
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

// Runs rounds of the bound while they pay. False if the node has no solution.
static bool run_rounds(struct branch *branch, struct branch_node *node, struct search *search) {
    struct bound *bound = &branch->bound;
    struct pick_history *history = &branch->history;
    const struct round_rule rule = bound->with_fees ? FEE_ROUNDS : PLAIN_ROUNDS;
    int64_t choices = INT32_MAX;
    int64_t slack = INT32_MAX;
    history->rounds = 0;
    for (int last = node->fresh ? rule.fresh : 1;
         history->rounds < last && history->rounds < ROUNDS_MAX;) {
        search->nodes += bound->effort;
        if (!(bound->with_fees ? branch->kernels->fee_round : branch->kernels->plain_round)(bound,
                                                                                            node)) {
            return false;
        }
        if (!bound->with_fees) {
            memcpy(history->picked[history->rounds], bound->picked,
                   (size_t)bound->task->type_end * sizeof *bound->picked);
        }
        history->rounds++;
        if (bound->choices == node->unplaced) {
            break;
        }
        if (bound->choices < choices - choices / 32 ||
            bound->slack < slack - slack / rule.slack_parts) {
            last = last > history->rounds + rule.idle ? last : history->rounds + rule.idle;
            choices = bound->choices;
            slack = bound->slack < slack ? bound->slack : slack;
        }
    }
    return true;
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
        if (node->unplaced > 0 && run_rounds(branch, node, search)) {
            descend(branch, branch->bound.with_fees
                                ? choose_for_proof(&branch->bound, node)
                                : choose_for_solution(&branch->bound, node, &branch->history));
            continue;
        }
        const int placed = branch->bound.task->pieces - node->unplaced;
        branch->shallowest = placed < branch->shallowest ? placed : branch->shallowest;
        branch->top--;
        if (node->unplaced == 0 && no_errors(&branch->bound)) {
            *found = node->placement;
            return TURN_FOUND;
        }
    }
    return TURN_EXHAUSTED;
}
