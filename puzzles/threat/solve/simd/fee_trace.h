// In a round with fees, what the picks and the placed lines do, as the bound has reckoned it.
// This only steers the step, so it may be rough: a cell counts one threat of a colour from each
// direction at most, and one payment of each fee.
#pragma once

#include "puzzles/threat/solve/simd/bound_shared.h"
#include "puzzles/threat/solve/simd/set_lanes.h"

struct outcome {
    lanes threats[CELLS / LANES];  // Net, beside the sure ones.
    lanes standing[CELLS / LANES]; // How many picks.
    struct direction_sets paid;    // Where a threat from each direction ends at a piece.
    struct squares far_paid[2];    // The same for each colour's far leaps.
    struct squares picked;
};

LANES_INLINE void count_cells(lanes *counts, struct squares set, int change, int cells) {
    for (int first = 0; first < cells; first += LANES) {
        const lanes count = counts[first / LANES];
        counts[first / LANES] = lanes_select(&set, first, count + (int16_t)change, count);
    }
}

LANES_INLINE void trace_far_leaps(struct outcome *outcome, const struct bound *bound, int type,
                                  int cells) {
    const struct piece_geometry *piece = bound->task->types[type].piece;
    const int colour = piece->sign < 0;
    const struct squares ends = sets_lane(&bound->fees.ends[FAR_LEAP][colour], 0, cells);
    const struct squares hidden = squares_without(ends, bound->task->always_checked);
    for (struct squares rest = narrow(bound->picked[type], cells); squares_any(rest);) {
        const struct squares reached = piece->leaps[squares_pop(&rest)];
        outcome->far_paid[colour] =
            squares_or(outcome->far_paid[colour], squares_and(reached, ends));
        count_cells(outcome->threats, squares_without(reached, hidden), piece->sign, cells);
    }
}

// Follows one colour's near leaps and rides in the directions from lane `first` on. Stores the
// cells where their threats count, and returns those where they end at a piece.
LANES_INLINE struct set_lanes trace_directions(const struct bound *bound, struct squares picked,
                                               int colour, int first,
                                               struct direction_sets *counted, int cells) {
    const struct fees *fees = &bound->fees;
    const word_lanes all = ~(word_lanes){0};
    struct set_lanes leapers = {{0}, {0}};
    struct set_lanes riders =
        sets_without(sets_load(&fees->line_starts[colour], first), sets_where(picked, all));
    for (const uint8_t *type = bound->types_left; *type != TYPE_EMPTY; type++) {
        if ((bound->task->types[*type].piece->sign < 0) == colour) {
            const struct squares from = bound->picked[*type];
            leapers = sets_or(
                leapers, sets_where(from, word_lanes_load(fees->has_ray[*type][NEAR_LEAP], first)));
            riders = sets_or(riders,
                             sets_where(from, word_lanes_load(fees->has_ray[*type][RIDE], first)));
        }
    }
    const struct set_lanes has_next = sets_load(&fees->has_next, first);
    const struct set_lanes leap_ends = sets_load(&fees->ends[NEAR_LEAP][colour], first);
    const struct set_lanes ride_ends = sets_load(&fees->ends[RIDE][colour], first);
    const struct set_lanes rides_on = sets_without(has_next, ride_ends);
    const struct set_lanes leapt = sets_leap(sets_and(leapers, has_next), fees, first, cells);
    struct set_lanes ridden = sets_leap(sets_and(riders, has_next), fees, first, cells);
    for (int leaps = 1; leaps < fees->longest; leaps++) {
        ridden = sets_or(ridden, sets_leap(sets_and(ridden, rides_on), fees, first, cells));
    }
    const struct set_lanes paid = sets_or(sets_and(leapt, leap_ends), sets_and(ridden, ride_ends));
    const struct set_lanes hidden =
        sets_without(paid, sets_where(bound->task->always_checked, all));
    sets_store(counted, first, sets_without(sets_or(leapt, ridden), hidden), cells);
    return paid;
}

LANES_INLINE void trace_outcome(struct outcome *outcome, const struct bound *bound, int cells) {
    const struct fees *fees = &bound->fees;
    for (int first = 0; first < cells; first += LANES) {
        outcome->threats[first / LANES] = outcome->standing[first / LANES] = lanes_all(0);
    }
    outcome->picked = outcome->far_paid[0] = outcome->far_paid[1] = (struct squares){{0, 0}};
    for (const uint8_t *type = bound->types_left; *type != TYPE_EMPTY; type++) {
        outcome->picked = squares_or(outcome->picked, narrow(bound->picked[*type], cells));
        count_cells(outcome->standing, bound->picked[*type], 1, cells);
        if (fees->leaps_far[*type]) {
            trace_far_leaps(outcome, bound, *type, cells);
        }
    }
    struct direction_sets counted[2];
    for (int first = 0; first < fees->direction_count; first += SET_LANES) {
        const struct set_lanes white =
            trace_directions(bound, outcome->picked, 0, first, &counted[0], cells);
        const struct set_lanes black =
            trace_directions(bound, outcome->picked, 1, first, &counted[1], cells);
        sets_store(&outcome->paid, first, sets_or(white, black), cells);
    }
    for (int lane = 0; lane < fees->direction_count; lane++) {
        count_cells(outcome->threats, sets_lane(&counted[0], lane, cells), 1, cells);
        count_cells(outcome->threats, sets_lane(&counted[1], lane, cells), -1, cells);
    }
}
