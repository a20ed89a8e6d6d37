// A sweep of the local search that wander.h explains. At each cell it costs every possible content
// at once, a sort to each lane. Compiled once for each vector width.
#pragma once

#include "puzzles/threat/solve/local_search.h"
#include "puzzles/threat/solve/simd/kernels.h"
#include "puzzles/threat/solve/simd/lanes.h"

#include <stdlib.h>

enum {
    COUNT_COST = 20, // Of a piece too many, against a piece that is wanted.
    BEND = 3,        // Large errors cost more than in proportion.
    // A cell whose choice was clear by this many costs sits out a sweep, for each such margin.
    REST_MARGIN = 56,
    REST_MAX = 4,
};

// Costs only guide the search, so on absurd boards they may wrap round, which is defined for these.
typedef uint16_t costs __attribute__((vector_size(2 * LANES)));

// The cost on cell `at` if each lane's change were made to its net threat.
LANES_CODE static inline costs cost_at(const struct local_search *local, uint8_t at, lanes change) {
    const costs size = (costs)lanes_abs(change + local->error[at]);
    const costs cost = size * (size * (uint16_t)BEND + (uint16_t)(ERROR_COST - BEND)) +
                       (costs)(change * local->price[at]);
    return cost & (uint16_t)local->judged[at];
}

// The cost along one way from `cell`. The empty cell's lane lets a line through.
LANES_CODE static inline costs cost_along(const struct local_search *local,
                                          const struct local_direction *way, uint8_t cell,
                                          int first, lanes empty) {
    const uint8_t present = local->placement.sort[cell];
    const int carried = way->carried[cell];
    const int old = present == SORT_EMPTY ? carried : way->lines[present];
    const lanes line = lanes_load(way->lines + first) | (empty & (int16_t)carried);
    const lanes old_line = lanes_all(old);
    lanes leaps = {0};
    costs sum = {0};
    for (uint8_t at = way->next[cell]; at != CELL_NOWHERE; at = way->next[at]) {
        // A comparison gives -1, so this is the sign of the new line less the old, where they
        // reach.
        const lanes change =
            (line < -leaps) - (line > leaps) - (old_line < -leaps) + (old_line > leaps);
        sum += cost_at(local, at, change);
        if (local->placement.sort[at] != SORT_EMPTY) {
            break;
        }
        leaps += 1;
    }
    return sum;
}

// The cost, on other cells, of the sorts from `first` on.
LANES_CODE static inline costs cost_threats(const struct local_search *local, uint8_t cell,
                                            int first, lanes empty) {
    const uint8_t present = local->placement.sort[cell];
    const struct local_direction *way = local->ways;
    costs sum = {0};
    for (; way < local->ways + local->leap_count; way++) {
        sum +=
            cost_at(local, way->next[cell], lanes_load(way->lines + first) - way->lines[present]);
    }
    for (; way < local->ways + local->way_count; way++) {
        sum += cost_along(local, way, cell, first, empty);
    }
    return sum;
}

// The sorts from `first` on, one to a lane.
LANES_CODE static inline lanes sorts_from(int first) {
    static const int16_t INDEXES[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return lanes_load(INDEXES) + (int16_t)first;
}

// Fills in the merits, and returns how many there are, in whole vectors.
LANES_CODE static inline int weigh_sorts(struct local_search *local, uint8_t cell) {
    const struct threat_task *task = local->task;
    const int16_t *noise = local->noise + rng_below(&local->rng, NOISES);
    const int error = squares_has(task->soft, cell) ? local->error[cell] : 0;
    const int shown = ERROR_COST * abs(error) + local->price[cell] * error;
    int first = 0;
    for (; first < task->sort_end; first += LANES) {
        const lanes sorts = sorts_from(first);
        const lanes empty = sorts == SORT_EMPTY;
        const lanes surplus =
            lanes_load(local->surplus + first) + (sorts == (int16_t)local->placement.sort[cell]);
        const lanes fee = lanes_load(local->count_price + first) - lanes_load(noise + first) +
                          ((surplus >= 0) & (int16_t)COUNT_COST);
        const costs cost = cost_threats(local, cell, first, empty) + (costs)fee +
                           (costs)(empty & (int16_t)shown) +
                           (costs)lanes_load(local->irregular_cost + first);
        lanes_store(local->merit + first, lanes_choose(sorts < (int16_t)task->sort_end,
                                                       (lanes)~cost, lanes_all(INT16_MIN)));
    }
    return first;
}

LANES_CODE static inline uint8_t choose_sort(struct local_search *local, uint8_t cell) {
    const int count = weigh_sorts(local, cell);
    const int best = lanes_find_greatest(local->merit, count);
    lanes second = lanes_all(INT16_MIN);
    for (int first = 0; first < count; first += LANES) {
        const lanes merit = lanes_load(local->merit + first);
        second = lanes_max(second, lanes_choose(sorts_from(first) == (int16_t)best, second, merit));
    }
    const int rest = (local->merit[best] - lanes_greatest(second)) / REST_MARGIN;
    local->rest[cell] = (uint8_t)(rest < REST_MAX ? rest : REST_MAX);
    return (uint8_t)best;
}

LANES_CODE static inline bool is_solved(const struct local_search *local) {
    lanes errors = {0};
    for (int first = 0; first < local->task->geometry->cells; first += LANES) {
        errors |= lanes_load(local->error + first) & lanes_load(local->judged + first);
    }
    return lanes_bits(errors != 0) == 0;
}

LANES_CODE static bool local_search_sweep(struct local_search *local) {
    for (int i = 0; i < local->site_count; i++) {
        const uint8_t cell = local->sites[i];
        if (local->rest[cell] > 0) {
            local->rest[cell]--;
            continue;
        }
        local->visits++;
        if (!local->task->regular) {
            local_search_put(local, cell, SORT_BLOCKER); // So that beams and routes start level.
            local_search_cost_irregular(local, cell);
        }
        const uint8_t sort = choose_sort(local, cell);
        if (sort != local->placement.sort[cell]) {
            local_search_put(local, cell, sort);
            if (local->miscount == 0 && is_solved(local)) {
                return true;
            }
        }
    }
    return false;
}
