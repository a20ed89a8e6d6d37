// One round of the bound with the fees that fees.h explains: score, pick, and move the prices and
// fees against the picks. Compiled as bound_kernel.h is.
//
// A step is Polyak's, along a heading: the subgradient, plus enough of the last heading not to undo
// it (the deflection of Camerini, Fratta and Maffioli).
#pragma once

#include "puzzles/threat/solve/simd/fee_score.h"
#include "puzzles/threat/solve/simd/fee_trace.h"

#include <math.h>

enum { HEADING_UNIT = 64 }; // Stands for 1, so that a heading can hold fractions.

// The values come from trials on seeded boards.
enum { FEE_NUDGE = 22 }; // What a new node adds to its parent's prices, against each error.
static const float FEE_WEIGHT = 0.55F;  // How far fees move, beside prices.
static const float STEP_FACTOR = 1.54F; // Times the step that would just use up the slack,
static const float STEP_MARGIN = 8;     // and this much more.
static const float STEP_LEAST = 0.6F;   // A smaller one would be lost in rounding.
static const float DEFLECTION = 1.12F;  // Times the part of the last heading that would be undone,
static const float MOMENTUM = 0.08F;    // and this share of it in any case.
static const float PRICE_LENGTH = 1.2F; // The vector of prices is kept this many times `most` long.

// A subgradient's products with itself and with the last heading.
struct products {
    wide_lanes itself;
    wide_lanes heading;
};

LANES_INLINE void note_subgradient(lanes change, int16_t *subgradient, const int16_t *heading,
                                   struct products *products) {
    change = lanes_clamp(change, SUBGRADIENT_MAX);
    lanes_store(subgradient, change);
    products->itself += lanes_products(change, change);
    products->heading += lanes_products(change, lanes_load(heading));
}

// The errors, if the outcome came true.
LANES_INLINE struct products price_subgradient(struct bound *bound, const struct outcome *outcome,
                                               int cells) {
    struct products products = {{0}, {0}};
    for (int first = 0; first < cells; first += LANES) {
        const lanes hiding =
            outcome->standing[first / LANES] & lanes_of_set(&bound->task->checked_if_empty, first);
        const lanes error = lanes_load(bound->fees.sure_error + first) * (1 - hiding) +
                            outcome->threats[first / LANES];
        note_subgradient(error & lanes_of_set(&bound->checked, first), bound->subgradient + first,
                         bound->fees.price_heading + first, &products);
    }
    return products;
}

// How often each fee is gained, less how often it is paid. One that is zero moves only if it is
// due.
LANES_INLINE struct products fee_subgradient(struct bound *bound, const struct branch_node *node,
                                             const struct outcome *outcome, int cells) {
    struct fees *fees = &bound->fees;
    struct products products = {{0}, {0}};
    const lanes zero = {0};
    lanes open[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        open[first / LANES] = lanes_of_set(&bound->open, first);
    }
    for (int i = 0; i < fees->count; i++) {
        const lanes payers = lanes_all(fees->payers[i]);
        for (int first = 0; first < cells; first += LANES) {
            const lanes fee = lanes_load(node->fee[i] + first);
            const lanes gains = outcome->standing[first / LANES] * payers;
            const lanes ending = gains + lanes_of_set(&outcome->ends[i], first);
            const lanes passing = gains - payers - lanes_of_set(&outcome->passes[i], first);
            const lanes change = (~(fee < 0) & lanes_min(ending, lanes_max(fee, zero))) +
                                 (~(fee > 0) & lanes_max(passing, lanes_min(fee, zero)));
            note_subgradient(change & open[first / LANES], fees->subgradient[i] + first,
                             fees->fee_heading[i] + first, &products);
        }
    }
    return products;
}

// The share of the last heading that the new one keeps, and the size of a step along that.
struct fee_step {
    float kept;
    float size;
};

LANES_INLINE struct fee_step plan_step(struct bound *bound, const struct products *of_prices,
                                       const struct products *of_fees) {
    const float last = bound->fees.heading_size;
    const float itself = (float)wide_lanes_sum(of_prices->itself) +
                         FEE_WEIGHT * (float)wide_lanes_sum(of_fees->itself);
    const float along = ((float)wide_lanes_sum(of_prices->heading) +
                         FEE_WEIGHT * (float)wide_lanes_sum(of_fees->heading)) /
                        HEADING_UNIT;
    float kept = last == 0 ? 0 : along < 0 ? MOMENTUM - DEFLECTION * along / last : MOMENTUM;
    kept = kept < 1 ? kept : 1;
    const float next = itself + kept * (2 * along + kept * last);
    bound->fees.heading_size = next > FEE_WEIGHT ? next : FEE_WEIGHT;
    const float size = STEP_FACTOR * ((float)bound->slack + STEP_MARGIN) / bound->fees.heading_size;
    return (struct fee_step){kept, size > STEP_LEAST ? size : STEP_LEAST};
}

// Converts a number of at least -1 for lanes_scale, which can scale by just under 1 at most.
static inline int16_t as_fraction(float number) {
    return number < 1 ? (int16_t)(number * LANES_WHOLE) : INT16_MAX;
}

// Turns one vector of a heading, and returns how far to move against it.
LANES_INLINE lanes turn_heading(int16_t *heading, const int16_t *subgradient, int16_t kept,
                                int16_t size) {
    const lanes next =
        lanes_load(subgradient) * (int16_t)HEADING_UNIT + lanes_scale(lanes_load(heading), kept);
    lanes_store(heading, next);
    return lanes_scale(next, size);
}

// Takes the step, and then rescales, since only the ratios of prices and fees matter.
LANES_INLINE void take_step(struct bound *bound, struct branch_node *node, struct fee_step step,
                            int cells) {
    struct fees *fees = &bound->fees;
    const int16_t kept = as_fraction(step.kept);
    const int16_t price_size = as_fraction(step.size / HEADING_UNIT);
    const int16_t fee_size = (int16_t)(FEE_WEIGHT * (float)price_size);
    lanes prices[CELLS / LANES];
    wide_lanes squares = {0};
    for (int first = 0; first < cells; first += LANES) {
        const lanes move =
            turn_heading(fees->price_heading + first, bound->subgradient + first, kept, price_size);
        prices[first / LANES] = lanes_clamp(lanes_load(node->price + first) - move, fees->most);
        squares += lanes_products(prices[first / LANES], prices[first / LANES]);
    }
    const float length = sqrtf((float)wide_lanes_sum(squares) + 1);
    const int16_t growth = as_fraction(PRICE_LENGTH * (float)fees->most / length - 1);
    for (int first = 0; first < cells; first += LANES) {
        lanes_store(node->price + first,
                    prices[first / LANES] + lanes_scale(prices[first / LANES], growth));
    }
    const lanes most = lanes_all(fees->most);
    for (int i = 0; i < fees->count; i++) {
        for (int first = 0; first < cells; first += LANES) {
            const lanes move = turn_heading(fees->fee_heading[i] + first,
                                            fees->subgradient[i] + first, kept, fee_size);
            const lanes fee = lanes_load(node->fee[i] + first);
            const lanes moved = fee + lanes_scale(fee, growth) - move;
            // A fee stops at zero, beyond which it means something else.
            lanes_store(node->fee[i] + first,
                        lanes_min(lanes_max(moved, ~(fee > 0) & -most), ~(fee < 0) & most));
        }
    }
}

LANES_INLINE bool run_fee_round(struct bound *bound, struct branch_node *node, int cells) {
    if (!begin_round(bound, node, FEE_NUDGE, bound->fees.most, cells) ||
        !pick_and_narrow(bound, node, score_with_fees(bound, node, cells), cells)) {
        return false;
    }
    struct outcome outcome;
    trace_outcome(&outcome, bound, cells);
    const struct products of_prices = price_subgradient(bound, &outcome, cells);
    const struct products of_fees = fee_subgradient(bound, node, &outcome, cells);
    take_step(bound, node, plan_step(bound, &of_prices, &of_fees), cells);
    return true;
}

// The `fee_round` of struct kernels.
LANES_CODE static bool fee_bound_round(struct bound *bound, struct branch_node *node) {
    return bound->task->geometry->cells <= WORD_CELLS ? run_fee_round(bound, node, WORD_CELLS)
                                                      : run_fee_round(bound, node, CELLS);
}
