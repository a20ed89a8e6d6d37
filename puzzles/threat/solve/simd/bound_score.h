// The first half of a round of the plain bound: the most that a piece of each type can gain on each
// cell.
#pragma once

#include "puzzles/threat/solve/simd/bound_shared.h"

// Fills all the planes. Returns the priced errors.
LANES_INLINE int32_t fill_plain_planes(struct bound *bound, const struct branch_node *node,
                                       int cells) {
    // The last piece cannot be blocked by a later one.
    const struct squares others = node->unplaced > 1 ? bound->open : (struct squares){{0, 0}};
    const wide_lanes sum = fill_planes(bound, node, bound->error, others, cells);
    for (int first = 0; first < cells; first += LANES) {
        const lanes always_checked = lanes_of_set(&bound->task->always_checked, first);
        for (int colour = 0; colour < 2; colour++) {
            const lanes pass = lanes_load(bound->pass[colour].at + first);
            const lanes halt = lanes_load(bound->halt[colour].at + first);
            lanes_store(bound->land[colour].at + first, lanes_max(pass, halt));
            lanes_store(bound->lands[colour] + first, (pass > halt) | always_checked);
        }
    }
    return wide_lanes_sum(sum);
}

// Works out the base. False if some of it is too large for 16 bits.
LANES_INLINE bool fill_base(struct bound *bound, const struct branch_node *node, int cells) {
    int32_t extra[CELLS];
    for (int first = 0; first < cells; first += LANES) {
        int16_t hidden[LANES];
        lanes_store(hidden, lanes_load(bound->error + first) &
                                lanes_of_set(&bound->task->checked_if_empty, first));
        for (int lane = 0; lane < LANES; lane++) {
            extra[first + lane] = -hidden[lane] * node->price[first + lane];
        }
    }
    for (size_t i = 0; i < bound->line_count; i++) {
        struct bound_line *line = &bound->lines[i];
        // Blocking a threat is like adding one of the other colour.
        const int16_t *land = bound->land[line->sign > 0].at;
        int32_t beyond = land[line->cells[line->length - 1]];
        struct squares blocks = {{0, 0}};
        for (int j = line->length - 2; j > 0; j--) {
            const uint8_t cell = line->cells[j];
            extra[cell] += beyond > 0 ? beyond : 0; // Another piece may block it sooner.
            blocks.word[cells > WORD_CELLS ? cell >> 6 : 0] |= (uint64_t)(beyond > 0)
                                                               << (cell & 63);
            beyond += land[cell];
        }
        squares_add(&blocks, line->cells[0]);
        line->blocks = blocks;
        extra[line->cells[0]] += beyond;
    }
    for (size_t i = 0; i < bound->unsettled_count; i++) {
        const struct unsettled_threat *threat = &bound->unsettled[i];
        const int32_t gain = threat->change * node->price[threat->to];
        for (struct squares rest = threat->triggers; gain > 0 && squares_any(rest);) {
            extra[squares_pop(&rest)] += gain;
        }
    }
    int32_t most = 0;
    for (int first = 0; first < cells; first += LANES) {
        for (int cell = first; cell < first + LANES; cell++) {
            most = extra[cell] > most ? extra[cell] : most;
            bound->base[cell] = (int16_t)(extra[cell] < NEVER ? NEVER : extra[cell]);
        }
    }
    return most <= GAIN_PART;
}

// The most that a line along one ray can gain from each cell of one vector. It ends where that pays
// best, among the cells where a piece may come to stand.
LANES_INLINE lanes score_line(const struct bound *bound, const struct cell_ray *ray, int colour,
                              int first) {
    const int16_t *pass = bound->pass[colour].at + first;
    const int16_t *halt = bound->halt[colour].at + first;
    const int16_t *has_next = ray->direction->has_next.at + first;
    const uint8_t low = ray->direction->depth[first / BLOCK];
    const uint8_t high = ray->direction->depth[(first + LANES - 1) / BLOCK];
    const int depth = low > high ? low : high;
    const ptrdiff_t offset = ray->offset;
    ptrdiff_t at = (depth < ray->range ? depth : ray->range) * offset;
    lanes gain = lanes_load(plane_at(&bound->land[colour], first + at));
    for (at -= at != 0 ? offset : 0; at != 0; at -= offset) {
        gain = lanes_max(lanes_load(halt + at),
                         lanes_load(pass + at) + (gain & lanes_load(has_next + at)));
    }
    return gain & lanes_load(has_next);
}

// Adds to `gain` the most that a regular type's threats can gain from each cell, and notes where
// its lines had best end.
LANES_INLINE void score_rays(struct bound *bound, int type, lanes *gain, int cells) {
    const struct piece_geometry *piece = bound->task->types[type].piece;
    const int colour = piece->sign < 0;
    for (size_t i = 0; i < piece->leap_count; i++) {
        add_leap(gain, &bound->land[colour], &piece->rays[i], cells);
    }
    for (size_t i = piece->leap_count; i < piece->ray_count; i++) {
        lanes ends[CELLS / LANES];
        for (int first = 0; first < cells; first += LANES) {
            const lanes line = score_line(bound, &piece->rays[i], colour, first);
            gain[first / LANES] += line;
            ends[first / LANES] = lanes_load(bound->halt[colour].at + first) >=
                                  lanes_load(bound->pass[colour].at + first) + line;
        }
        bound->line_ends[type][i] = lanes_to_set(ends, cells);
    }
}

#if LANES == 32

// As score_rays, for an unlimited piece on up to WORD_CELLS cells, and all in registers.
LANES_INLINE void score_rays_in_registers(struct bound *bound, int type, lanes *gain) {
    const struct piece_geometry *piece = bound->task->types[type].piece;
    const struct lane_pair pass = pair_load(bound->pass[piece->sign < 0].at);
    const struct lane_pair halt = pair_load(bound->halt[piece->sign < 0].at);
    const struct lane_pair land = pair_raise(halt, pass, UINT64_MAX);
    struct lane_pair sum = {gain[0], gain[1]};
    for (size_t i = 0; i < piece->leap_count; i++) {
        const struct cell_ray *ray = &piece->rays[i];
        sum = pair_add(sum, pair_shift(land, ray->offset, ray->direction->has_room[0].word[0]));
    }
    for (size_t i = piece->leap_count; i < piece->ray_count; i++) {
        const struct cell_direction *direction = piece->rays[i].direction;
        const struct lane_pair line = pair_shift(pair_ride(pass, halt, direction),
                                                 direction->offset, direction->has_room[0].word[0]);
        sum = pair_add(sum, line);
        bound->line_ends[type][i] = pair_at_least(halt, pair_add(pass, line));
    }
    gain[0] = sum.low;
    gain[1] = sum.high;
}

#endif

// The most that the threats of a piece that is not regular can gain from one cell.
LANES_INLINE int32_t score_routes(const struct bound *bound, const struct possible_threats *threats,
                                  int colour, int cells) {
    lanes sum = {0};
    for (int first = 0; first < cells; first += LANES) {
        const lanes land = lanes_load(bound->land[colour].at + first);
        sum += land & (lanes_of_set(&threats->certain, first) |
                       (lanes_of_set(&threats->all, first) & (land > 0)));
    }
    return lanes_dot(sum, lanes_all(1));
}

// Fills in the gain of each cell for one type; INT16_MIN outside its domain.
LANES_INLINE void score_type(struct bound *bound, const struct branch_node *node, int type,
                             int cells) {
    const struct piece_geometry *piece = bound->task->types[type].piece;
    lanes gain[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        gain[first / LANES] = lanes_load(bound->base + first);
    }
#if LANES == 32
    if (cells == WORD_CELLS && piece->unlimited) {
        score_rays_in_registers(bound, type, gain);
    } else
#endif
    {
        score_rays(bound, type, gain, cells);
    }
    store_gains(bound, node, type, gain, cells);
    for (struct squares rest = node->domain[type]; !piece->regular && squares_any(rest);) {
        const uint8_t cell = squares_pop(&rest);
        bound->gain[type][cell] =
            (int16_t)(bound->base[cell] +
                      score_routes(bound, &bound->possible[type][cell], piece->sign < 0, cells));
    }
}
