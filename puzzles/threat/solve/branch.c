// The tree search. At each node the bound narrows the domains; then one of its picks is tried, and
// afterwards ruled out. Like pieces have no identity, so no placement is found twice.
#include "puzzles/threat/solve/branch.h"

// The values come from trials on seeded boards.
enum {
    // What makes a pick worth trying first, beside its gain, while finding.
    FINDING_FIXED = 28,       // For each error that it fixes,
    FINDING_BROKEN = -4,      // or makes.
    FINDING_ALTERNATIVE = -1, // For each other cell that its piece might take.
    FINDING_STEADY = 144,     // For being picked in every round.
    // And while proving.
    PROVING_THREAT = 8,        // For each checked cell that it threatens,
    PROVING_CLOSED = 14,       // more if that mends an error which no piece can hide,
    PROVING_DOUBLE = 24,       // or one of two or more.
    PROVING_HIDES = 20,        // For standing on an error.
    PROVING_RIDER = -16,       // For lines, which leave the most to be decided later.
    PROVING_SEVERAL = -14,     // For a type with more pieces to place.
    PROVING_STEADY = 200,      // For being picked in every round.
    LEAD_MAX = 2 * PRICE_UNIT, // The most that counts of its lead over the best cell not picked.
};

// Rounds go on while they lower the slack or narrow the domains, and a few beyond that.
static const struct {
    int fresh; // The least for a node that has just had a piece.
    int idle;
} ROUNDS[] = {[STAGE_FINDING] = {5, 2}, [STAGE_PROVING] = {1, 3}};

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
    memcpy(to->fee, from->fee, (size_t)task->type_end * sizeof *to->fee);
}

void branch_take_all(struct branch *branch) {
    const struct threat_task *task = branch->bound.task;
    struct branch_node *root = &branch->nodes[0];
    memset(root, 0, offsetof(struct branch_node, domain));
    memset(root->fee, 0, (size_t)task->type_end * sizeof *root->fee);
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
static int finding_priority(const struct bound *bound, const struct branch_node *node,
                            struct bound_pick pick) {
    const struct piece_geometry *piece = bound->task->types[pick.type].piece;
    const struct squares threats = geometry_threats(piece, pick.cell, node->occupied);
    int priority = pick.gain + FINDING_ALTERNATIVE * squares_count(node->domain[pick.type]) /
                                   node->left[pick.type];
    for (struct squares rest = squares_and(threats, bound->checked); squares_any(rest);) {
        priority +=
            bound->error[squares_pop(&rest)] * piece->sign < 0 ? FINDING_FIXED : FINDING_BROKEN;
    }
    return priority;
}

// The gain of the best cell that was not picked for a type.
static int runner_up(const struct bound *bound, int type) {
    int16_t best = INT16_MIN;
    for (int first = 0; first < bound->task->geometry->cells; first += BLOCK) {
        for (int i = 0; i < BLOCK; i++) {
            const int16_t gain = bound->gain[type][first + i];
            best = gain > best ? gain : best;
        }
    }
    return best;
}

// A proof is shortest if each pick does much, and the bound falls far without it.
static int proving_priority(const struct bound *bound, const struct branch_node *node,
                            struct bound_pick pick) {
    const struct piece_geometry *piece = bound->task->types[pick.type].piece;
    const struct squares threats =
        squares_and(geometry_threats(piece, pick.cell, node->occupied), bound->checked);
    const int lead = pick.gain - runner_up(bound, pick.type);
    int priority = pick.gain + 2 * (lead < LEAD_MAX ? lead : LEAD_MAX) / 3 -
                   squares_count(node->domain[pick.type]) * 2 / (3 * node->left[pick.type]);
    priority += PROVING_HIDES * (bound->error[pick.cell] != 0) +
                PROVING_RIDER * (piece->leap_count < piece->ray_count) +
                PROVING_SEVERAL * (node->left[pick.type] > 1);
    for (struct squares rest = threats; squares_any(rest);) {
        const uint8_t cell = squares_pop(&rest);
        const int wanted = -bound->error[cell] * piece->sign;
        priority += PROVING_THREAT + PROVING_DOUBLE * (wanted > 1) +
                    PROVING_CLOSED * (wanted > 0) * !squares_has(bound->open, cell);
    }
    return priority;
}

// Runs rounds of the bound while they pay. Returns how many, or 0 if the node has no solution.
static int run_rounds(struct branch *branch, struct branch_node *node, struct search *search) {
    struct bound *bound = &branch->bound;
    int64_t choices = INT32_MAX;
    int64_t slack = INT32_MAX;
    const int idle = ROUNDS[bound->stage].idle;
    int rounds = 0;
    for (int last = node->fresh ? ROUNDS[bound->stage].fresh : 1;
         rounds < last && rounds < ROUNDS_MAX;) {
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
            last = last > rounds + idle ? last : rounds + idle;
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
        const int priority =
            bound->stage == STAGE_FINDING
                ? finding_priority(bound, node, pick) + FINDING_STEADY * times / rounds
                : proving_priority(bound, node, pick) + PROVING_STEADY * times / rounds;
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
