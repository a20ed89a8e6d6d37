// One round of the bound with the fees that fees.h explains: score, pick, and move the prices and
// fees against the picks. Compiled as bound_kernel.h is.
//
// A step is Polyak's. Prices move along a heading: the subgradient, plus enough of the last heading
// not to undo it (the deflection of Camerini, Fratta and Maffioli). Fees follow the subgradient
// alone.
#pragma once

#include "puzzles/threat/solve/simd/fee_score.h"
#include "puzzles/threat/solve/simd/fee_trace.h"

#include <math.h>

enum { HEADING_UNIT = 64 }; // Stands for 1, so that a heading can hold fractions.

// The values come from trials on seeded boards.
enum { FEE_NUDGE = 22 }; // What a new node adds to its parent's prices, against each error.
static const float MOMENTUM = 0.55F;    // The share of the last heading that is kept in any case,
static const float DEFLECTION = 0.5F;   // and this many times the part that would be undone.
static const float STEP_FACTOR = 1.45F; // Times the step that would just use up the slack,
static const float STEP_MARGIN = 45;    // and this much more.
static const float FEE_WEIGHT = 0.85F;  // How far fees move, beside prices,
static const float FEE_LEAST = 2.2F;    // and this much more.
// Fees add to a heading's squared length:
static const float UNPAID_SIZE = 3;  // for each threat that ends where no pick stands,
static const float PICK_SIZE = 1.5F; // and for each pick.
// The vector of prices is kept this many times `most` long.
static const float PRICE_LENGTH = 1.45F;

// Converts a number of at least -1 for lanes_scale, which can scale by just under 1 at most.
LANES_INLINE int16_t as_fraction(float number) {
    return number < 1 ? (int16_t)(number * LANES_WHOLE) : INT16_MAX;
}

// Turns the heading towards the errors that the outcome would leave.
LANES_INLINE void turn_heading(struct bound *bound, const struct outcome *outcome, int cells) {
    struct fees *fees = &bound->fees;
    const lanes zero = {0};
    lanes errors[CELLS / LANES];
    wide_lanes squares = {0};
    wide_lanes products = {0};
    for (int first = 0; first < cells; first += LANES) {
        const int i = first / LANES;
        const lanes hiding =
            lanes_select(&bound->task->checked_if_empty, first, outcome->standing[i], zero);
        const lanes error =
            lanes_load(fees->sure_error + first) * (1 - hiding) + outcome->threats[i];
        errors[i] = lanes_select(&bound->checked, first, lanes_clamp(error, SUBGRADIENT_MAX), zero);
        squares += lanes_products(errors[i], errors[i]);
        products += lanes_products(errors[i], lanes_load(fees->heading + first));
    }
    const float last = fees->heading_size;
    const float along = (float)wide_lanes_sum(products) / HEADING_UNIT;
    float kept = last == 0 ? 0 : along < 0 ? MOMENTUM - DEFLECTION * along / last : MOMENTUM;
    kept = kept < 1 ? kept : 1;
    const float next = (float)wide_lanes_sum(squares) + kept * (2 * along + kept * last);
    fees->heading_size = next > 1 ? next : 1;
    for (int first = 0; first < cells; first += LANES) {
        const lanes before = lanes_scale(lanes_load(fees->heading + first), as_fraction(kept));
        lanes_store(fees->heading + first, errors[first / LANES] * (int16_t)HEADING_UNIT + before);
    }
}

// How far to move for each unit of the heading.
LANES_INLINE float step_size(const struct bound *bound, const struct outcome *outcome, int cells) {
    const struct squares empty = narrow(squares_without(bound->open, outcome->picked), cells);
    int unpaid = squares_count(squares_and(outcome->far_paid[0], empty)) +
                 squares_count(squares_and(outcome->far_paid[1], empty));
    for (int lane = 0; lane < bound->fees.direction_count; lane++) {
        unpaid += squares_count(squares_and(sets_lane(&outcome->paid, lane, cells), empty));
    }
    const float length = bound->fees.heading_size + UNPAID_SIZE * (float)unpaid +
                         PICK_SIZE * (float)bound->pick_count;
    const float size = STEP_FACTOR * ((float)bound->slack + STEP_MARGIN) / length;
    return size < HEADING_UNIT ? size : HEADING_UNIT;
}

LANES_INLINE void move_prices(const struct bound *bound, struct branch_node *node, float size,
                              int cells) {
    for (int first = 0; first < cells; first += LANES) {
        const lanes move =
            lanes_scale(lanes_load(bound->fees.heading + first), as_fraction(size / HEADING_UNIT));
        lanes_store(node->price + first, lanes_load(node->price + first) - move);
    }
}

// Only the ratios of prices matter, so they are kept large enough for rounding to do no harm.
LANES_INLINE void rescale_prices(const struct bound *bound, struct branch_node *node, int cells) {
    wide_lanes squares = {0};
    for (int first = 0; first < cells; first += LANES) {
        const lanes price = lanes_load(node->price + first);
        squares += lanes_products(price, price);
    }
    const float length = sqrtf((float)wide_lanes_sum(squares) + 1);
    const int16_t growth = as_fraction(PRICE_LENGTH * (float)bound->fees.most / length - 1);
    for (int first = 0; first < cells; first += LANES) {
        const lanes price = lanes_load(node->price + first);
        lanes_store(node->price + first, price + lanes_scale(price, growth));
    }
}

// Raises a fee by `step` where it is paid, and lowers it by `gained` everywhere.
LANES_INLINE void move_fee(int16_t *fee, struct squares paid, int16_t step, const lanes *gained,
                           int cells) {
    for (int first = 0; first < cells; first += LANES) {
        const lanes lowered = lanes_load(fee + first) - gained[first / LANES];
        lanes_store(fee + first,
                    lanes_max(lanes_select(&paid, first, lowered + step, lowered), lanes_all(0)));
    }
}

LANES_INLINE void move_fees(const struct fees *fees, struct branch_node *node,
                            const struct outcome *outcome, float size, int cells) {
    const int16_t step = (int16_t)(FEE_WEIGHT * size + FEE_LEAST);
    lanes standing[CELLS / LANES];
    lanes gained[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        const int i = first / LANES;
        standing[i] = lanes_min(outcome->standing[i], lanes_all(SUBGRADIENT_MAX)) * step;
        gained[i] = step - standing[i];
    }
    move_fee(node->fee[STANDING_FEE], (struct squares){{0, 0}}, step, gained, cells);
    for (int lane = 0; lane < fees->direction_count; lane++) {
        move_fee(node->fee[DIRECTION_FEE + lane], sets_lane(&outcome->paid, lane, cells), step,
                 standing, cells);
    }
    for (int colour = 0; colour < 2; colour++) {
        for (int first = 0; first < cells; first += LANES) {
            gained[first / LANES] = standing[first / LANES] * fees->far_leapers[colour];
        }
        move_fee(node->fee[FAR_LEAP_FEE + colour], outcome->far_paid[colour], step, gained, cells);
    }
}

// Lets each type's shares fade, and adds its picks to them.
LANES_INLINE void note_shares(struct bound *bound, struct branch_node *node, int cells) {
    for (const uint8_t *type = bound->types_left; *type != TYPE_EMPTY; type++) {
        lanes shares[CELLS / LANES];
        for (int first = 0; first < cells; first += LANES) {
            lanes share = lanes_load(node->share[*type] + first);
            share -= share >> SHARE_HALVINGS;
            shares[first / LANES] =
                lanes_select(&bound->picked[*type], first, share + (int16_t)SHARE_STEP, share);
            lanes_store(node->share[*type] + first, shares[first / LANES]);
        }
        bound->fees.recent[*type] =
            squares_and(lanes_reaching(shares, SHARE_STEP, cells), node->domain[*type]);
    }
}

LANES_INLINE bool run_fee_round(struct bound *bound, struct branch_node *node, int cells) {
    if (!begin_round(bound, node, FEE_NUDGE, bound->fees.most, cells) ||
        !pick_and_narrow(bound, node, score_with_fees(bound, node, cells), cells)) {
        return false;
    }
    if (bound->fees.heading_size == 0) {
        rescale_prices(bound, node, cells);
    }
    struct outcome outcome;
    trace_outcome(&outcome, bound, cells);
    note_shares(bound, node, cells);
    turn_heading(bound, &outcome, cells);
    const float size = step_size(bound, &outcome, cells);
    move_prices(bound, node, size, cells);
    move_fees(&bound->fees, node, &outcome, size, cells);
    return true;
}

// The `fee_round` of struct kernels.
LANES_CODE static bool fee_bound_round(struct bound *bound, struct branch_node *node) {
    return bound->task->geometry->cells <= WORD_CELLS ? run_fee_round(bound, node, WORD_CELLS)
                                                      : run_fee_round(bound, node, CELLS);
}
