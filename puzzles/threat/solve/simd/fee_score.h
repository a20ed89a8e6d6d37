// The first half of a round with fees: the most that a piece of each type can gain on each cell.
#pragma once

#include "puzzles/threat/solve/simd/bound_shared.h"

#include <stdlib.h>

// Limits one vector of a fee to `most`, and returns it.
LANES_INLINE lanes limit_fee(int16_t *fee, lanes most) {
    const lanes limited = lanes_min(lanes_load(fee), most);
    lanes_store(fee, limited);
    return limited;
}

// Fills in the base and the planes. Returns the part of the bound that does not depend on where
// the pieces go.
LANES_INLINE int32_t fill_base_with_fees(struct bound *bound, struct branch_node *node, int cells) {
    const struct fees *fees = &bound->fees;
    const lanes zero = {0};
    wide_lanes sum = fill_planes(bound, node, fees->sure_error, bound->open, cells);
    lanes most[CELLS / LANES];
    lanes base[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        const int i = first / LANES;
        most[i] = lanes_select(&bound->open, first, lanes_all(fees->most), zero);
        const lanes standing = limit_fee(node->fee[STANDING_FEE] + first, most[i]);
        const lanes hidden = lanes_select(&bound->task->checked_if_empty, first,
                                          lanes_load(fees->sure_error + first), zero);
        sum += lanes_products(standing, lanes_all(1));
        base[i] = -standing - lanes_load(node->price + first) * hidden;
        for (int colour = 0; colour < 2; colour++) {
            base[i] += limit_fee(node->fee[FAR_LEAP_FEE + colour] + first, most[i]) *
                       fees->far_leapers[colour];
        }
    }
    for (int fee = DIRECTION_FEE; fee < node->fee_count; fee++) {
        for (int first = 0; first < cells; first += LANES) {
            base[first / LANES] += limit_fee(node->fee[fee] + first, most[first / LANES]);
        }
    }
    for (int first = 0; first < cells; first += LANES) {
        lanes_store(bound->base + first, base[first / LANES]);
    }
    return wide_lanes_sum(sum);
}

// Notes where an arrival's gain is that of ending at a piece.
LANES_INLINE void note_ends(struct fees *fees, const struct arrival *arrival, const lanes *gain,
                            const lanes *halt, int cells) {
    const struct squares ends = lanes_at_least(halt, gain, cells);
    for (int word = 0; word < cells / WORD_CELLS; word++) {
        fees->ends[arrival->kind][arrival->colour].word[word][arrival->lane] = ends.word[word];
    }
}

// What a threat gains by ending at a piece on the cells from `first` on, once it has paid its fee.
LANES_INLINE lanes halt_gain(const struct bound *bound, const struct branch_node *node,
                             const struct arrival *arrival, int first) {
    return lanes_load(bound->halt[arrival->colour].at + first) -
           lanes_load(node->fee[arrival->fee] + first);
}

LANES_INLINE void score_leap(struct bound *bound, const struct branch_node *node,
                             struct arrival *arrival, int cells) {
    lanes halt[CELLS / LANES];
    lanes gain[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        const int i = first / LANES;
        halt[i] = halt_gain(bound, node, arrival, first);
        gain[i] = lanes_max(lanes_load(bound->pass[arrival->colour].at + first), halt[i]);
        lanes_store(arrival->gain.at + first, gain[i]);
    }
    note_ends(&bound->fees, arrival, gain, halt, cells);
}

#if LANES == 32

LANES_INLINE void score_ride_in_registers(struct bound *bound, const struct branch_node *node,
                                          struct arrival *arrival) {
    const struct lane_pair halt = {halt_gain(bound, node, arrival, 0),
                                   halt_gain(bound, node, arrival, LANES)};
    const struct lane_pair gain =
        pair_ride(pair_load(bound->pass[arrival->colour].at), halt, arrival->direction);
    lanes_store(arrival->gain.at, gain.low);
    lanes_store(arrival->gain.at + LANES, gain.high);
    note_ends(&bound->fees, arrival, (lanes[]){gain.low, gain.high}, (lanes[]){halt.low, halt.high},
              WORD_CELLS);
}

#endif

// Scores the next vector of a ride, working backwards along its lines. Each lane takes `leaps`
// leaps to reach one of the cells that are `done`, or the end of its line.
LANES_INLINE void score_ride_vector(const struct bound *bound, struct arrival *arrival, int leaps,
                                    int done, int cells) {
    const struct cell_direction *direction = arrival->direction;
    const int first = direction->offset < 0 ? done : cells - LANES - done;
    const int16_t *halt = plane_at(&arrival->halt, first);
    const int16_t *pass = plane_at(&bound->pass[arrival->colour], first);
    const int16_t *has_next = plane_at(&direction->has_next, first);
    ptrdiff_t at = (ptrdiff_t)leaps * direction->offset;
    lanes gain = lanes_load(plane_at(&arrival->gain, first + at));
    for (int left = leaps; left > 0; left--) {
        at -= direction->offset;
        gain = lanes_max(lanes_load(halt + at),
                         lanes_load(pass + at) + (gain & lanes_load(has_next + at)));
    }
    lanes_store(arrival->gain.at + first, gain);
}

// The rides take turns, since a vector is slow to read just after two that it overlaps were
// written.
LANES_INLINE void score_rides(struct bound *bound, const struct branch_node *node, int cells) {
    struct fees *fees = &bound->fees;
    struct arrival *const *rides = fees->rides;
    const int count = fees->ride_count;
#if LANES == 32
    if (cells == WORD_CELLS) {
        for (int i = 0; i < count; i++) {
            score_ride_in_registers(bound, node, rides[i]);
        }
        return;
    }
#endif
    int leaps[2 * FEE_DIRECTIONS];
    for (int i = 0; i < count; i++) {
        const struct cell_direction *direction = rides[i]->direction;
        const int inside = (LANES - 1) / abs(direction->offset);
        leaps[i] = 1 + (inside < direction->longest ? inside : direction->longest);
        for (int first = 0; first < cells; first += LANES) {
            lanes_store(rides[i]->halt.at + first, halt_gain(bound, node, rides[i], first));
        }
    }
    for (int done = 0; done < cells; done += LANES) {
        for (int i = 0; i < count; i++) {
            score_ride_vector(bound, rides[i], leaps[i], done, cells);
        }
    }
    for (int i = 0; i < count; i++) {
        note_ends(fees, rides[i], (const lanes *)rides[i]->gain.at,
                  (const lanes *)rides[i]->halt.at, cells);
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
    score_rides(bound, node, cells);
    for (int i = 0; i < fees->leap_count; i++) {
        score_leap(bound, node, fees->leaps[i], cells);
    }
    sum += score_lines(bound);
    for (const uint8_t *type = bound->types_left; *type != TYPE_EMPTY; type++) {
        score_type_with_fees(bound, node, *type, cells);
    }
    return sum;
}
