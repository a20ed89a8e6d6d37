// The parts of a round that are the same with fees and without.
#pragma once

#include "puzzles/threat/solve/bound.h"
#include "puzzles/threat/solve/simd/lane_pair.h"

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
    for (int first = 0; first < cells; first += LANES) {
        lanes price = lanes_load(node->price + first);
        if (node->fresh) {
            const lanes error = lanes_load(bound->error + first);
            price += ((error > 0) - (error < 0)) * nudge;
        }
        lanes_store(node->price + first, lanes_select(&bound->checked, first,
                                                      lanes_clamp(price, price_max), lanes_all(0)));
    }
    node->fresh = false;
    struct squares open = {{0, 0}};
    for (const uint8_t *type = bound->types_left; *type != TYPE_EMPTY; type++) {
        const struct squares domain = narrow(node->domain[*type], cells);
        if (squares_count(domain) < node->left[*type]) {
            return false;
        }
        open = squares_or(open, domain);
    }
    bound->open = open;
    return squares_count(open) >= node->unplaced;
}

// Fills the planes `pass` and `halt`, for threats that may end at a new piece on `others`. Returns
// the priced errors, still to be summed.
LANES_INLINE wide_lanes fill_planes(struct bound *bound, const struct branch_node *node,
                                    const int16_t *error, struct squares others, int cells) {
    const struct squares halts = squares_or(node->occupied, others);
    const lanes never = lanes_all(NEVER);
    wide_lanes sum = {0};
    for (int first = 0; first < cells; first += LANES) {
        const lanes price = lanes_load(node->price + first);
        sum += lanes_products(price, lanes_load(error + first));
        for (int colour = 0; colour < 2; colour++) {
            const lanes seen = colour == 0 ? price : -price;
            const lanes under_piece =
                lanes_select(&bound->task->always_checked, first, seen, lanes_all(0));
            lanes_store(bound->pass[colour].at + first,
                        lanes_select(&node->occupied, first, never, seen));
            lanes_store(bound->halt[colour].at + first,
                        lanes_select(&halts, first, under_piece, never));
        }
    }
    return sum;
}

// Adds to the gain of each cell that of the cell where a ray's first leap lands.
LANES_INLINE void add_leap(lanes *gain, const struct cell_plane *landing,
                           const struct cell_ray *ray, int cells) {
#if LANES == 32
    if (cells == WORD_CELLS) {
        const struct lane_pair there =
            pair_shift(pair_load(landing->at), ray->offset, ray->direction->has_room[0].word[0]);
        gain[0] += there.low;
        gain[1] += there.high;
        return;
    }
#endif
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
        lanes_store(
            bound->gain[type] + first,
            lanes_select(&node->domain[type], first, gain[first / LANES], lanes_all(INT16_MIN)));
    }
}

// Picks the best cells for a type's pieces and returns their gain.
LANES_INLINE int32_t pick_best(struct bound *bound, const struct branch_node *node, int type,
                               int cells) {
    lanes gain[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        gain[first / LANES] = lanes_load(bound->gain[type] + first);
    }
    int32_t sum = 0;
    struct squares picked = {{0, 0}};
    for (int left = node->left[type]; left > 0; left--) {
        lanes most = lanes_all(INT16_MIN);
        for (int first = 0; first < cells; first += LANES) {
            gain[first / LANES] =
                lanes_select(&picked, first, lanes_all(INT16_MIN), gain[first / LANES]);
            most = lanes_max(most, gain[first / LANES]);
        }
        const int16_t best = (int16_t)lanes_greatest(most);
        const uint8_t cell = squares_first(lanes_reaching(gain, best, cells));
        bound->picks[bound->pick_count++] = (struct bound_pick){(uint8_t)type, cell, best};
        picked.word[cells > WORD_CELLS ? cell / WORD_CELLS : 0] |= (uint64_t)1 << cell % WORD_CELLS;
        bound->worst_pick[type] = best;
        sum += best;
    }
    bound->picked[type] = picked;
    return sum;
}

// Removes from a type's domain the cells whose gain is too low for any solution. Returns how many
// stay.
LANES_INLINE int rule_out(const struct bound *bound, struct branch_node *node, int type,
                          int32_t slack, int cells) {
    const int32_t least = bound->worst_pick[type] - slack;
    lanes gain[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        gain[first / LANES] = lanes_load(bound->gain[type] + first);
    }
    const struct squares domain =
        lanes_reaching(gain, least > INT16_MIN ? least : INT16_MIN + 1, cells);
    node->domain[type] = domain;
    return squares_count(domain);
}

// Adds the gains of the best cells to `slack`, and rules out the hopeless ones. False if even the
// best are too little.
LANES_INLINE bool pick_and_narrow(struct bound *bound, struct branch_node *node, int32_t slack,
                                  int cells) {
    bound->pick_count = 0;
    for (const uint8_t *type = bound->types_left; *type != TYPE_EMPTY; type++) {
        slack += pick_best(bound, node, *type, cells);
    }
    if (slack < 0) {
        return false;
    }
    bound->slack = slack;
    bound->choices = 0;
    for (const uint8_t *type = bound->types_left; *type != TYPE_EMPTY; type++) {
        bound->choices += rule_out(bound, node, *type, slack, cells);
    }
    return true;
}
