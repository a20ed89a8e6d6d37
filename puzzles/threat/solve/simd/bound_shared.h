// The parts of a round that are the same with fees and without.
#pragma once

#include "puzzles/threat/solve/bound.h"
#include "puzzles/threat/solve/simd/lanes.h"

enum { NEVER = -GAIN_PART }; // The gain from something that cannot happen.
enum { SUBGRADIENT_MAX = 8 };

// The same set, in a form that tells the compiler when its second word is empty.
LANES_INLINE struct squares narrow(struct squares set, int cells) {
    return (struct squares){{set.word[0], cells > WORD_CELLS ? set.word[1] : 0}};
}

// Starts a round. It limits the prices, and moves a new node's inherited ones by `nudge` against
// its errors. False if the domains are too small for the pieces that are left.
LANES_INLINE bool begin_round(struct bound *bound, struct branch_node *node, int16_t nudge,
                              int price_max, int cells) {
    nudge = node->fresh ? nudge : 0;
    for (int first = 0; first < cells; first += LANES) {
        const lanes error = lanes_load(bound->error + first);
        const lanes price = lanes_load(node->price + first) + ((error > 0) - (error < 0)) * nudge;
        lanes_store(node->price + first,
                    lanes_clamp(price, price_max) & lanes_of_set(&bound->checked, first));
    }
    node->fresh = false;
    bound->open = node_open(node, bound->task);
    for (int type = 1; type < bound->task->type_end; type++) {
        if (squares_count(narrow(node->domain[type], cells)) < node->left[type]) {
            return false;
        }
    }
    return squares_count(bound->open) >= node->unplaced;
}

// Fills the planes, for threats that may end at a new piece on `others`. Returns the priced errors.
LANES_INLINE int32_t fill_planes(struct bound *bound, const struct branch_node *node,
                                 const int16_t *error, struct squares others, int cells) {
    const struct threat_task *task = bound->task;
    const struct squares halts = squares_or(node->occupied, others);
    const lanes never = lanes_all(NEVER);
    int32_t sum = 0;
    for (int first = 0; first < cells; first += LANES) {
        const lanes price = lanes_load(node->price + first);
        const lanes always_checked = lanes_of_set(&task->always_checked, first);
        const lanes occupied = lanes_of_set(&node->occupied, first);
        const lanes may_halt = lanes_of_set(&halts, first);
        sum += lanes_dot(price, lanes_load(error + first));
        for (int colour = 0; colour < 2; colour++) {
            const lanes seen = colour == 0 ? price : -price;
            const lanes pass = lanes_choose(occupied, never, seen);
            const lanes halt = lanes_choose(may_halt, seen & always_checked, never);
            lanes_store(bound->pass[colour].at + first, pass);
            lanes_store(bound->halt[colour].at + first, halt);
            lanes_store(bound->land[colour].at + first, lanes_max(pass, halt));
            lanes_store(bound->lands[colour] + first, (pass > halt) | always_checked);
        }
    }
    return sum;
}

// Adds to the gain of each cell that of the cell where a ray's first leap lands.
LANES_INLINE void add_leap(lanes *gain, const struct cell_plane *landing,
                           const struct cell_ray *ray, int cells) {
    const int16_t *there = plane_at(landing, ray->offset);
    const int16_t *has_next = ray->direction->has_next.at;
    for (int first = 0; first < cells; first += LANES) {
        gain[first / LANES] += lanes_load(there + first) & lanes_load(has_next + first);
    }
}

// Stores a type's gains; INT16_MIN outside its domain.
LANES_INLINE void store_gains(struct bound *bound, const struct branch_node *node, int type,
                              const lanes *gain, int cells) {
    for (int first = 0; first < cells; first += LANES) {
        lanes_store(bound->gain[type] + first,
                    lanes_choose(lanes_of_set(&node->domain[type], first), gain[first / LANES],
                                 lanes_all(INT16_MIN)));
    }
}

// Picks the best cells for a type's pieces and returns their gain.
LANES_INLINE int32_t pick_best(struct bound *bound, const struct branch_node *node, int type,
                               int cells) {
    int16_t *gain = bound->gain[type];
    int32_t sum = 0;
    struct squares picked = {{0, 0}};
    for (int left = node->left[type]; left > 0; left--) {
        const uint8_t cell = (uint8_t)lanes_find_greatest(gain, cells);
        bound->picks[bound->pick_count++] = (struct bound_pick){(uint8_t)type, cell, gain[cell]};
        squares_add(&picked, cell);
        bound->worst_pick[type] = gain[cell];
        sum += gain[cell];
        // Whole vectors are written, since reading one just after a change to a part of it is slow.
        for (int first = 0; first < cells; first += LANES) {
            lanes_store(gain + first, lanes_choose(lanes_of_set(&picked, first),
                                                   lanes_all(INT16_MIN), lanes_load(gain + first)));
        }
    }
    bound->picked[type] = picked;
    return sum;
}

// Removes from a type's domain the cells whose gain is too low for any solution.
LANES_INLINE void rule_out(const struct bound *bound, struct branch_node *node, int type,
                           int32_t slack, int cells) {
    const int32_t least = bound->worst_pick[type] - slack;
    if (least <= INT16_MIN) {
        return;
    }
    lanes good[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        good[first / LANES] = lanes_load(bound->gain[type] + first) >= lanes_all(least);
    }
    node->domain[type] = squares_or(narrow(bound->picked[type], cells), lanes_to_set(good, cells));
}

// Adds the gains of the best cells to `slack`, and rules out the hopeless ones. False if even the
// best are too little.
LANES_INLINE bool pick_and_narrow(struct bound *bound, struct branch_node *node, int32_t slack,
                                  int cells) {
    bound->pick_count = 0;
    for (int type = 1; type < bound->task->type_end; type++) {
        slack += pick_best(bound, node, type, cells);
    }
    if (slack < 0) {
        return false;
    }
    bound->slack = slack;
    bound->choices = 0;
    for (int type = 1; type < bound->task->type_end; type++) {
        if (node->left[type] > 0) {
            rule_out(bound, node, type, slack, cells);
            bound->choices += squares_count(narrow(node->domain[type], cells));
        }
    }
    return true;
}
