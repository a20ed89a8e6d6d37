// Chooses what to decide next about a sketch, and backtracks.
#include "puzzles/capture/grower.h"

#include "puzzles/capture/deduce.h"

#include <stdlib.h>

enum { BLAME_STEP = 64, BLAME_MAX = 1 << 20 };

// How much an answer to each question counts. An heir settles which piece goes on, and so far more
// follows from it than from a parent.
static const uint32_t ANSWER_WEIGHTS[] = {
    [DECIDE_PARENT] = 3, [DECIDE_HEIR] = 1, [DECIDE_ORDER] = 3};

// A deduction over this many pairs of a rider and a node counts as one more node of work.
enum { PAIRS_A_NODE = 1024 };

static struct sketch *sketch_at(const struct grower *grower, size_t depth) {
    return (struct sketch *)(void *)(grower->sketches + depth * sketch_size(grower->web));
}

static bool make_room(struct grower *grower, size_t depth) {
    const size_t needed = (depth + 1) * sketch_size(grower->web);
    if (needed > grower->capacity) {
        char *sketches = realloc(grower->sketches, 2 * needed);
        if (!sketches) {
            return false;
        }
        grower->sketches = sketches;
        grower->capacity = 2 * needed;
    }
    return true;
}

bool grower_begin(struct grower *grower, const struct web *web, struct finds *finds,
                  uint64_t seed) {
    grower->web = web;
    grower->finds = finds;
    grower->guide = NULL;
    grower->found = 0;
    grower->wanted = UINT64_MAX;
    grower->rng = (struct rng){seed};
    grower->floor = grower->depth = 0;
    for (int node = 0; node < web->count; node++) {
        grower->blame[node] = BLAME_STEP;
    }
    if (!make_room(grower, 0)) {
        return false;
    }
    sketch_begin(sketch_at(grower, 0), web);
    return true;
}

bool grower_begin_census(struct grower *grower, const struct web *web, const struct find *guide,
                         const struct sketch *part) {
    if (!grower_begin(grower, web, NULL, 0)) {
        return false;
    }
    grower->guide = guide;
    if (part) {
        sketch_copy(sketch_at(grower, 0), part, web);
    }
    return true;
}

void grower_free(struct grower *grower) {
    free(grower->sketches);
}

static void fade_blame(struct grower *grower) {
    for (int node = 0; node < grower->web->count; node++) {
        grower->blame[node] -= (grower->blame[node] - BLAME_STEP) / 4;
    }
}

void grower_restart(struct grower *grower) {
    grower->depth = 0;
    fade_blame(grower);
}

static void add_blame(struct grower *grower, node_set trouble) {
    const uint32_t share = (uint32_t)(BLAME_STEP / bits_count(trouble));
    while (trouble) {
        uint32_t *blame = &grower->blame[nodes_pop(&trouble)];
        *blame += share;
        if (*blame > BLAME_MAX) {
            fade_blame(grower);
        }
    }
}

static node_set prefer(node_set options, node_set preferred) {
    return options & preferred ? options & preferred : options;
}

static uint8_t pick(struct grower *grower, node_set options) {
    for (uint32_t skip = rng_below(&grower->rng, (uint32_t)bits_count(options)); skip > 0; skip--) {
        options &= options - 1;
    }
    return (uint8_t)nodes_first(options);
}

// Prefers the parent that asks least of the rest: one that has an heir already, and no blockers.
static uint8_t pick_parent(struct grower *grower, const struct sketch *sketch, int node,
                           node_set heirless) {
    const struct web *web = grower->web;
    node_set options = sketch_exits(sketch, node);
    if (grower->guide) {
        options = prefer(options, node_bit(grower->guide->parent[node]));
    }
    options = prefer(prefer(options, ~sketch->leaves), ~heirless);
    node_set open = 0;
    for (int i = 0; i < web->rider_count && !nodes_single(options); i++) {
        if (nodes_have(sketch->may_hold[i], node) && web->riders[i].moves) {
            open |= web->outlets[web->riders[i].sort][node].open;
        }
    }
    return pick(grower, prefer(options, open));
}

// The open question with the fewest answers for the trouble that its node has given.
struct question {
    enum decision_type type;
    uint8_t node;
    uint32_t answers;
    uint32_t blame; // 0 while there is none.
};

static void consider(const struct grower *grower, struct question *best, enum decision_type type,
                     int node, int answers) {
    const struct question other = {type, (uint8_t)node, (uint32_t)answers * ANSWER_WEIGHTS[type],
                                   grower->blame[node]};
    if (other.answers * best->blame <= best->answers * other.blame) {
        *best = other;
    }
}

// Whether pieces of several sorts could end on the root. If so, `decision` chooses one.
static bool decide_last(const struct web *web, const struct sketch *sketch,
                        struct decision *decision) {
    node_set sorts = 0;
    for (int i = 0; i < web->rider_count; i++) {
        sorts |= sketch->may_hold[i] & sketch->roots ? node_bit(web->riders[i].sort) : 0;
    }
    if (sorts & (sorts - 1)) {
        *decision = (struct decision){DECIDE_LAST, (uint8_t)nodes_first(sketch->roots),
                                      (uint8_t)nodes_first(sorts)};
        return true;
    }
    return false;
}

// False if all is decided.
static bool decide(struct grower *grower, const struct sketch *sketch, struct decision *decision) {
    const struct web *web = grower->web;
    const node_set heirless = sketch_heirless(sketch, web);
    const node_set root = nodes_single(sketch->roots) ? sketch->roots : 0;
    node_set claimants[NODES_MAX];
    struct question best = {DECIDE_ROOT, 0, 1, 0};
    for (node_set rest = web->all & ~sketch->bound & ~root; rest;) {
        const int node = nodes_pop(&rest);
        consider(grower, &best, DECIDE_PARENT, node,
                 bits_count(sketch_exits(sketch, node)) + nodes_have(sketch->roots, node));
    }
    // A census settles which solution this is before it asks whether any line plays it.
    if (grower->guide && best.blame == 0 && decide_last(web, sketch, decision)) {
        return true;
    }
    if (!grower->guide || best.blame == 0) {
        const bool hurry = web->screens || (best.blame == 0 && !heirless);
        for (node_set rest = hurry ? sketch->bound & ~sketch->safe : 0; rest;) {
            consider(grower, &best, DECIDE_ORDER, nodes_pop(&rest), 2);
        }
        sketch_claimants(sketch, web, heirless, claimants);
        for (node_set rest = heirless; rest;) {
            const int node = nodes_pop(&rest);
            consider(grower, &best, DECIDE_HEIR, node, bits_count(claimants[node]));
        }
    }
    const uint8_t node = best.node;
    *decision = (struct decision){best.type, node, node};
    if (best.type == DECIDE_HEIR) {
        decision->from = pick(grower, prefer(claimants[node], sketch->bound));
    } else if (best.type == DECIDE_ORDER) {
        decision->from = pick(grower, sketch_crossing(sketch, web, node).doubts);
    } else if (grower->guide && grower->guide->parent[node] == node &&
               nodes_have(sketch->roots & ~root, node)) {
        decision->type = DECIDE_ROOT;
    } else if (best.type == DECIDE_PARENT) {
        decision->to = pick_parent(grower, sketch, node, heirless);
    }
    return best.blame > 0;
}

// Applies a decision, or its opposite.
static void apply(struct sketch *sketch, const struct web *web, struct decision decision, bool so) {
    struct sketch_node *node = &sketch->nodes[decision.from];
    const node_set from = node_bit(decision.from);
    const node_set to = so ? node_bit(decision.to) : ~node_bit(decision.to);
    switch (decision.type) {
    case DECIDE_ROOT:
        sketch->roots &= to;
        break;
    case DECIDE_PARENT:
    case DECIDE_HEIR:
        sketch->roots &= so ? ~from : web->all;
        node->heir_to &= to;
        node->drop_to &= decision.type == DECIDE_PARENT ? to : so ? 0 : web->all;
        break;
    case DECIDE_LAST:
        for (int i = 0; i < web->rider_count; i++) {
            sketch->may_hold[i] &= nodes_have(to, web->riders[i].sort) ? web->all : ~from;
        }
        break;
    case DECIDE_ORDER:
        sketch_order(sketch, so ? decision.from : decision.to, so ? decision.to : decision.from);
        break;
    }
}

bool grower_split(struct grower *grower, struct sketch *part) {
    const struct decision decision = grower->decisions[grower->floor];
    if (grower->floor == grower->depth || decision.type > DECIDE_LAST) {
        return false;
    }
    sketch_copy(part, sketch_at(grower, grower->floor++), grower->web);
    apply(part, grower->web, decision, false);
    return true;
}

// Takes in a finished sketch. Returns whether more solutions are wanted.
static bool harvest(struct grower *grower, const struct sketch *sketch) {
    if (grower->guide) {
        while (grower->depth > grower->floor &&
               grower->decisions[grower->depth - 1].type > DECIDE_LAST) {
            grower->depth--;
        }
        grower->found++;
        return true;
    }
    struct step line[NODES_MAX];
    sketch_line(sketch, line);
    const enum finding finding = finds_add(grower->finds, grower->web, line);
    grower->found += finding == FINDING_NEW;
    return finding != FINDING_ENOUGH;
}

enum outcome grower_run(struct grower *grower, struct search *search, uint64_t nodes) {
    const struct web *web = grower->web;
    const uint64_t work = 1 + (uint64_t)(web->rider_count * web->count / PAIRS_A_NODE);
    for (uint64_t spent = 0; spent < nodes && grower->found < grower->wanted; spent += work) {
        if (!make_room(grower, grower->depth + 1)) {
            search->out_of_memory = true;
            return OUTCOME_STOPPED;
        }
        if (!search_spend(search, work)) {
            return OUTCOME_STOPPED;
        }
        struct sketch *sketch = sketch_at(grower, grower->depth);
        struct decision *decision = &grower->decisions[grower->depth];
        const node_set trouble = deduce(sketch, web);
        if (trouble) {
            add_blame(grower, trouble);
        } else if (decide(grower, sketch, decision)) {
            struct sketch *next = sketch_at(grower, ++grower->depth);
            sketch_copy(next, sketch, web);
            apply(next, web, *decision, true);
            continue;
        } else if (!harvest(grower, sketch)) {
            return OUTCOME_SETTLED;
        }
        if (grower->depth == grower->floor) {
            return OUTCOME_SETTLED;
        }
        grower->depth--;
        apply(sketch_at(grower, grower->depth), web, grower->decisions[grower->depth], false);
    }
    return OUTCOME_PAUSED;
}
