// The first half of a round with fees: the most that a piece of each type can gain on each cell.
#pragma once

#include "puzzles/threat/solve/simd/bound_shared.h"

#include <stdlib.h>

// Fills in the base and the planes. Returns the part of the bound that does not depend on where
// the pieces go.
LANES_INLINE int32_t fill_base_with_fees(struct bound *bound, struct branch_node *node, int cells) {
    const struct fees *fees = &bound->fees;
    lanes open[CELLS / LANES];
    lanes gained[CELLS / LANES] = {{0}};
    lanes if_empty[CELLS / LANES] = {{0}};
    for (int first = 0; first < cells; first += LANES) {
        open[first / LANES] = lanes_of_set(&bound->open, first);
    }
    for (int i = 0; i < fees->count; i++) {
        const lanes payers = lanes_all(fees->payers[i]);
        for (int first = 0; first < cells; first += LANES) {
            const lanes fee = lanes_load(node->fee[i] + first) & open[first / LANES];
            lanes_store(node->fee[i] + first, fee);
            gained[first / LANES] += fee * payers;
            if_empty[first / LANES] -= lanes_min(fee * payers, lanes_all(0));
        }
    }
    int32_t sum = 0;
    for (int first = 0; first < cells; first += LANES) {
        const lanes price = lanes_load(node->price + first);
        const lanes hidden = lanes_load(fees->sure_error + first) &
                             lanes_of_set(&bound->task->checked_if_empty, first);
        lanes_store(bound->base + first, gained[first / LANES] - price * hidden);
        sum += lanes_dot(if_empty[first / LANES], lanes_all(1));
    }
    return sum + fill_planes(bound, node, fees->sure_error, bound->open, cells);
}

// Takes its fee from what a threat gains on each cell. That is all there is to a leap.
LANES_INLINE void charge_arrival(const struct bound *bound, const struct branch_node *node,
                                 struct arrival *arrival, int cells) {
    const int16_t *fees = node->fee[arrival->fee];
    const int16_t *passes = bound->pass[arrival->colour].at;
    const int16_t *halts = bound->halt[arrival->colour].at;
    for (int first = 0; first < cells; first += LANES) {
        const lanes fee = lanes_load(fees + first);
        const lanes pass = lanes_load(passes + first) + lanes_min(fee, lanes_all(0));
        const lanes halt = lanes_load(halts + first) - lanes_max(fee, lanes_all(0));
        lanes_store(arrival->halt.at + first, halt);
        if (arrival->rides) {
            lanes_store(arrival->pass.at + first, pass);
        } else {
            lanes_store(arrival->gain.at + first, lanes_max(pass, halt));
        }
    }
}

// Works backwards along a ride's lines, a vector at a time. Each lane takes `leaps` leaps to reach
// a vector that is done, or the end of its line.
LANES_INLINE void score_ride_by(struct arrival *arrival, ptrdiff_t leaps, int cells) {
    const ptrdiff_t offset = arrival->rides->offset;
    const struct cell_plane *has_next = &arrival->rides->has_next;
    const ptrdiff_t forward = offset < 0 ? LANES : -LANES;
    ptrdiff_t first = offset < 0 ? 0 : cells - LANES;
    for (int done = 0; done < cells; done += LANES, first += forward) {
        ptrdiff_t at = first + leaps * offset;
        lanes gain = lanes_load(plane_at(&arrival->gain, at));
        for (ptrdiff_t left = leaps; left > 0; left--) {
            at -= offset;
            gain = lanes_max(lanes_load(plane_at(&arrival->halt, at)),
                             lanes_load(plane_at(&arrival->pass, at)) +
                                 (gain & lanes_load(plane_at(has_next, at))));
        }
        lanes_store(arrival->gain.at + first, gain);
    }
}

LANES_INLINE void score_ride(struct arrival *arrival, int cells) {
    const int inside = (LANES - 1) / abs(arrival->rides->offset);
    const int leaps = 1 + (inside < arrival->rides->longest ? inside : arrival->rides->longest);
    // The compiler unrolls the cases that 8x8 has most.
    if (leaps == 2) {
        score_ride_by(arrival, 2, cells);
    } else if (leaps == 8) {
        score_ride_by(arrival, 8, cells);
    } else {
        score_ride_by(arrival, leaps, cells);
    }
}

// A placed line gains what lies beyond its first open cell, unless a piece stands there.
LANES_INLINE int32_t score_lines(struct bound *bound) {
    const int most = bound->fees.most;
    int32_t sum = 0;
    for (const struct bound_line *line = bound->lines; line < bound->lines + bound->line_count;
         line++) {
        const int gain = fees_line_arrival(&bound->fees, line)->gain.at[line->cells[1]];
        const int lost = gain < -most ? -most : gain > most ? most : gain;
        bound->base[line->cells[0]] = (int16_t)(bound->base[line->cells[0]] - lost);
        sum += gain > lost ? gain : lost;
    }
    return sum;
}

LANES_INLINE void score_type_with_fees(struct bound *bound, const struct branch_node *node,
                                       int type, int cells) {
    const struct piece_geometry *piece = bound->task->types[type].piece;
    lanes gain[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        gain[first / LANES] = lanes_load(bound->base + first);
    }
    for (size_t i = 0; i < piece->ray_count; i++) {
        add_leap(gain, &bound->fees.of_ray[type][i]->gain, &piece->rays[i], cells);
    }
    store_gains(bound, node, type, gain, cells);
}

// Fills in the gains. Returns the part of the bound that does not depend on them.
LANES_INLINE int32_t score_with_fees(struct bound *bound, struct branch_node *node, int cells) {
    const struct fees *fees = &bound->fees;
    int32_t sum = fill_base_with_fees(bound, node, cells);
    for (int i = 0; i < fees->needed_count; i++) {
        charge_arrival(bound, node, fees->needed[i], cells);
    }
    // Apart, since a vector is slow to read just after two that it overlaps were written.
    for (int i = 0; i < fees->needed_count; i++) {
        if (fees->needed[i]->rides) {
            score_ride(fees->needed[i], cells);
        }
    }
    sum += score_lines(bound);
    for (int type = 1; type < bound->task->type_end; type++) {
        if (node->left[type] > 0) {
            score_type_with_fees(bound, node, type, cells);
        }
    }
    return sum;
}
