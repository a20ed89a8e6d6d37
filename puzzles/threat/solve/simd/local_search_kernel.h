// A sweep of the local search that local_search.h explains. At each cell it costs every possible
// content at once, a type to each lane. Compiled once for each vector width.
#pragma once

#include "puzzles/threat/solve/local_search.h"
#include "puzzles/threat/solve/simd/kernels.h"
#include "puzzles/threat/solve/simd/lanes.h"

#include <stdlib.h>

enum {
    COUNT_COST = 20, // Of a piece too many, against a piece that is wanted.
    BEND = 3,        // Large errors cost more than in proportion.
    // A cell is skipped for one sweep for each such margin by which its best choice beat the next.
    SKIP_MARGIN = 56,
    SKIP_MAX = 4,
};

// Costs only guide the search, so on absurd boards they may wrap round, which is defined for these.
typedef uint16_t costs __attribute__((vector_size(2 * LANES)));

// The cost on cell `at` if each lane's change were made to its net threat.
LANES_CODE static inline costs cost_at(const struct local_search *local, uint8_t at, lanes change) {
    const costs size = (costs)lanes_abs(change + local->error[at]);
    const costs cost = size * (size * (uint16_t)BEND + (uint16_t)(ERROR_COST - BEND)) +
                       (costs)(change * local->price[at]);
    return cost & (uint16_t)local->checked[at];
}

// The cost along one direction from `cell`. The empty cell's lane lets a line through.
LANES_CODE static inline costs cost_along(const struct local_search *local,
                                          const struct local_direction *direction, uint8_t cell,
                                          int first, lanes empty) {
    const uint8_t present = local->placement.type[cell];
    const int carried = direction->carried[cell];
    const int old = present == TYPE_EMPTY ? carried : direction->lines[present];
    const lanes line = lanes_load(direction->lines + first) | (empty & (int16_t)carried);
    const lanes old_line = lanes_all(old);
    lanes leaps = {0};
    costs sum = {0};
    for (uint8_t at = direction->next[cell]; at != CELL_NOWHERE; at = direction->next[at]) {
        // A comparison gives -1, so this is the sign of the new line less the old, where they
        // reach.
        const lanes change =
            (line < -leaps) - (line > leaps) - (old_line < -leaps) + (old_line > leaps);
        sum += cost_at(local, at, change);
        if (local->placement.type[at] != TYPE_EMPTY) {
            break;
        }
        leaps += 1;
    }
    return sum;
}

// The cost, on other cells, of the types from `first` on.
LANES_CODE static inline costs cost_threats(const struct local_search *local, uint8_t cell,
                                            int first, lanes empty) {
    const uint8_t present = local->placement.type[cell];
    const struct local_direction *direction = local->directions;
    costs sum = {0};
    for (; direction < local->directions + local->leap_count; direction++) {
        sum += cost_at(local, direction->next[cell],
                       lanes_load(direction->lines + first) - direction->lines[present]);
    }
    for (; direction < local->directions + local->direction_count; direction++) {
        sum += cost_along(local, direction, cell, first, empty);
    }
    return sum;
}

// The types from `first` on, one to a lane.
LANES_CODE static inline lanes types_from(int first) {
    static const int16_t INDEXES[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return lanes_load(INDEXES) + (int16_t)first;
}

// Fills in the scores, and returns how many there are, in whole vectors.
LANES_CODE static inline int score_types(struct local_search *local, uint8_t cell) {
    const struct threat_task *task = local->task;
    const int16_t *noise = local->noise + rng_below(&local->rng, NOISES);
    const int error = squares_has(task->checked_if_empty, cell) ? local->error[cell] : 0;
    const int shown = ERROR_COST * abs(error) + local->price[cell] * error;
    int first = 0;
    for (; first < task->type_end; first += LANES) {
        const lanes types = types_from(first);
        const lanes empty = types == TYPE_EMPTY;
        const lanes surplus =
            lanes_load(local->surplus + first) + (types == (int16_t)local->placement.type[cell]);
        const lanes count_cost = lanes_load(local->count_price + first) -
                                 lanes_load(noise + first) + ((surplus >= 0) & (int16_t)COUNT_COST);
        const costs cost = cost_threats(local, cell, first, empty) + (costs)count_cost +
                           (costs)(empty & (int16_t)shown) +
                           (costs)lanes_load(local->irregular_cost + first);
        lanes_store(local->score + first, lanes_choose(types < (int16_t)task->type_end,
                                                       (lanes)~cost, lanes_all(INT16_MIN)));
    }
    return first;
}

// The best content for a cell. It also sets how many sweeps will skip the cell.
LANES_CODE static inline uint8_t choose_type(struct local_search *local, uint8_t cell) {
    const int count = score_types(local, cell);
    const int best = lanes_find_greatest(local->score, count);
    lanes second = lanes_all(INT16_MIN);
    for (int first = 0; first < count; first += LANES) {
        const lanes score = lanes_load(local->score + first);
        second = lanes_max(second, lanes_choose(types_from(first) == (int16_t)best, second, score));
    }
    const int skips = (local->score[best] - lanes_greatest(second)) / SKIP_MARGIN;
    local->skips[cell] = (uint8_t)(skips < SKIP_MAX ? skips : SKIP_MAX);
    return (uint8_t)best;
}

// Whether no checked cell has an error.
LANES_CODE static inline bool is_solved(const struct local_search *local) {
    lanes errors = {0};
    for (int first = 0; first < local->task->geometry->cells; first += LANES) {
        errors |= lanes_load(local->error + first) & lanes_load(local->checked + first);
    }
    return lanes_bits(errors != 0) == 0;
}

// The `sweep` of struct kernels.
LANES_CODE static bool local_search_sweep(struct local_search *local) {
    for (int i = 0; i < local->site_count; i++) {
        const uint8_t cell = local->sites[i];
        if (local->skips[cell] > 0) {
            local->skips[cell]--;
            continue;
        }
        local->visits++;
        if (!local->task->regular) {
            local_search_put(local, cell, TYPE_BLOCKER); // So that rays and routes start level.
            local_search_cost_irregular(local, cell);
        }
        const uint8_t type = choose_type(local, cell);
        if (type != local->placement.type[cell]) {
            local_search_put(local, cell, type);
            if (local->miscount == 0 && is_solved(local)) {
                return true;
            }
        }
    }
    return false;
}
