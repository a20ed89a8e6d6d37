// In a round with fees, what the picks and the placed lines do, as the bound has reckoned it.
// This only steers the step, so it may be rough: a cell counts one payment of a fee at most.
#pragma once

#include "puzzles/threat/solve/simd/bound_shared.h"

struct outcome {
    lanes threats[CELLS / LANES];    // Net, beside the sure ones.
    lanes standing[CELLS / LANES];   // How many picks.
    struct squares ends[FEES_MAX];   // Where a threat that pays each fee ends at a piece,
    struct squares passes[FEES_MAX]; // and where it finds none.
};

LANES_INLINE void find_ends(struct arrival *arrival, int cells) {
    lanes ends[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        ends[first / LANES] =
            lanes_load(arrival->gain.at + first) == lanes_load(arrival->halt.at + first);
    }
    arrival->ends = lanes_to_set(ends, cells);
}

// The cells that a ride reaches.
LANES_INLINE struct squares ride_from(const struct arrival *arrival, uint8_t from, int cells) {
    const struct squares line = narrow(arrival->rides->line[from], cells);
    return narrow(cells_up_to(line, arrival->ends, arrival->rides->offset), cells);
}

// Notes the fees paid on the cells that a ray reaches. Returns those that it takes to be empty.
LANES_INLINE struct squares pay_fees(struct outcome *outcome, const struct arrival *arrival,
                                     struct squares reached, int cells) {
    const struct squares passed = squares_without(reached, arrival->ends);
    for (int word = 0; word < cells / WORD_CELLS; word++) {
        outcome->ends[arrival->fee].word[word] |= reached.word[word] ^ passed.word[word];
        outcome->passes[arrival->fee].word[word] |= passed.word[word];
    }
    return passed;
}

LANES_INLINE void add_threats(struct outcome *outcome, const struct threat_task *task,
                              struct squares reached, struct squares passed, int sign, int cells) {
    const struct squares counted = squares_or(passed, squares_and(reached, task->always_checked));
    for (int first = 0; first < cells; first += LANES) {
        outcome->threats[first / LANES] += lanes_of_set(&counted, first) & (int16_t)sign;
    }
}

LANES_INLINE void trace_pick(struct outcome *outcome, const struct bound *bound,
                             struct bound_pick pick, int cells) {
    const struct piece_geometry *piece = bound->task->types[pick.type].piece;
    struct arrival *const *arrivals = bound->fees.of_ray[pick.type];
    const size_t leap_count = piece->leap_count;
    const size_t ray_count = piece->ray_count;
    const struct squares leaps = narrow(piece->leaps[pick.cell], cells);
    struct squares reached = leaps;
    struct squares passed = {{0, 0}};
    for (size_t i = 0; i < leap_count; i++) {
        // Two leaps along one line are taken for each other, which does no harm.
        const struct squares leap = squares_and(leaps, piece->rays[i].direction->line[pick.cell]);
        passed = squares_or(passed, pay_fees(outcome, arrivals[i], leap, cells));
    }
    for (size_t i = leap_count; i < ray_count; i++) {
        const struct squares line = ride_from(arrivals[i], pick.cell, cells);
        reached = squares_or(reached, line);
        passed = squares_or(passed, pay_fees(outcome, arrivals[i], line, cells));
    }
    add_threats(outcome, bound->task, reached, passed, piece->sign, cells);
}

LANES_INLINE void trace_outcome(struct outcome *outcome, struct bound *bound, int cells) {
    const struct fees *fees = &bound->fees;
    for (int i = 0; i < fees->needed_count; i++) {
        find_ends(fees->needed[i], cells);
    }
    for (int first = 0; first < cells; first += LANES) {
        outcome->threats[first / LANES] = outcome->standing[first / LANES] = lanes_all(0);
    }
    memset(outcome->ends, 0, (size_t)fees->count * sizeof *outcome->ends);
    memset(outcome->passes, 0, (size_t)fees->count * sizeof *outcome->passes);
    for (int i = 0; i < bound->pick_count; i++) {
        trace_pick(outcome, bound, bound->picks[i], cells);
    }
    struct squares picked = {{0, 0}};
    for (int type = 1; type < bound->task->type_end; type++) {
        picked = squares_or(picked, narrow(bound->picked[type], cells));
        for (int first = 0; first < cells; first += LANES) {
            outcome->standing[first / LANES] -= lanes_of_set(&bound->picked[type], first);
        }
    }
    for (size_t i = 0; i < bound->line_count; i++) {
        const struct bound_line *line = &bound->lines[i];
        if (!squares_has(picked, line->cells[0])) {
            const struct arrival *arrival = fees_line_arrival(fees, line);
            const struct squares reached = ride_from(arrival, line->cells[0], cells);
            const struct squares passed = pay_fees(outcome, arrival, reached, cells);
            add_threats(outcome, bound->task, reached, passed, line->sign, cells);
        }
    }
}
