// A sweep of the local search that wander.h explains. At each cell it costs every possible content
// at once, a sort to each lane. Compiled once for each vector width.
#pragma once

#include "puzzles/threat/kernels.h"
#include "puzzles/threat/lanes.h"
#include "puzzles/threat/wander.h"

#include <stdlib.h>

// Costs only guide the search, so on absurd boards they may wrap round, which is defined for these.
typedef uint16_t costs __attribute__((vector_size(2 * LANES)));

// The cost on cell `at` if each lane's threat took the place of the present one.
LANES_CODE static inline costs cost_at(const struct wander *wander, uint8_t at, lanes threats,
                                       int present) {
    const lanes size = lanes_abs(threats + (int16_t)(wander->error[at] - present));
    const lanes cost = size * (int16_t)ERROR_COST + threats * wander->price[at];
    return (costs)((cost + (size & (size > 1)) * (int16_t)wander->mood.bend -
                    ((size > 1) & (int16_t)wander->mood.bend)) &
                   wander->judged[at]);
}

// The cost, on other cells, of the sorts from `first` on. The empty cell's lane lets lines through.
LANES_CODE static inline costs cost_threats(const struct wander *wander, uint8_t cell, int first,
                                            lanes empty) {
    const uint8_t present = wander->placement.sort[cell];
    costs sum = {0};
    for (const struct way *way = wander->ways; way < wander->ways + wander->leap_count; way++) {
        sum +=
            cost_at(wander, way->next[cell], lanes_load(way->first + first), way->first[present]);
    }
    for (int i = wander->leap_count; i < wander->way_count; i++) {
        const struct way *way = &wander->ways[i];
        const int carried = way->carried[cell];
        const int carried_sign = (carried > 0) - (carried < 0);
        const int present_sign = present == SORT_EMPTY ? carried_sign : way->first[present];
        const int present_range = present == SORT_EMPTY ? abs(carried) : way->ranges[present];
        const lanes signs = lanes_load(way->first + first) | (empty & (int16_t)carried_sign);
        const lanes ranges = lanes_load(way->ranges + first) | (empty & (int16_t)abs(carried));
        lanes leaps = {0};
        uint8_t at = way->next[cell];
        for (int leap = 0; at != CELL_NOWHERE; leap++, leaps += 1) {
            sum += cost_at(wander, at, signs & (ranges > leaps),
                           leap < present_range ? present_sign : 0);
            at = wander->placement.sort[at] == SORT_EMPTY ? way->next[at] : CELL_NOWHERE;
        }
    }
    return sum;
}

LANES_CODE static inline uint8_t choose_sort(struct wander *wander, uint8_t cell) {
    static const int16_t INDEXES[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const struct task *task = wander->task;
    const int16_t *noise = wander->noise + rng_below(&wander->rng, NOISES);
    const int error = wander->error[cell];
    const int shown =
        squares_has(task->soft, cell) ? ERROR_COST * abs(error) + wander->price[cell] * error : 0;
    int16_t irregular[SORT_LANES];
    if (!task->regular) {
        memset(irregular, 0, sizeof irregular);
        wander_cost_irregular(wander, cell, irregular);
    }
    int16_t *merit = wander->merit;
    int first = 0;
    for (; first < task->sort_end; first += LANES) {
        const lanes sorts = lanes_load(INDEXES) + (int16_t)first;
        const lanes empty = sorts == SORT_EMPTY;
        const lanes surplus =
            lanes_load(wander->surplus + first) + (sorts == (int16_t)wander->placement.sort[cell]);
        const lanes fee = lanes_load(wander->count_price + first) - lanes_load(noise + first) +
                          ((surplus >= 0) & (int16_t)(2 * wander->mood.count_cost));
        costs cost =
            cost_threats(wander, cell, first, empty) + (costs)fee + (costs)(empty & (int16_t)shown);
        if (!task->regular) {
            cost += (costs)lanes_load(irregular + first);
        }
        lanes_store(merit + first, lanes_choose(sorts < (int16_t)task->sort_end, (lanes)~cost,
                                                lanes_all(INT16_MIN)));
    }
    return (uint8_t)lanes_find_greatest(merit, first);
}

LANES_CODE static inline bool is_solved(const struct wander *wander) {
    lanes errors = {0};
    for (int first = 0; first < wander->task->layout->cells; first += LANES) {
        errors |= lanes_load(wander->error + first) & lanes_load(wander->judged + first);
    }
    return lanes_bits(errors != 0) == 0;
}

LANES_CODE static bool wander_sweep(struct wander *wander) {
    for (int i = 0; i < wander->site_count; i++) {
        const uint8_t cell = wander->sites[i];
        if (!wander->task->regular) {
            wander_put(wander, cell, SORT_BLOCKER); // So that beams and routes start level.
        }
        const uint8_t sort = choose_sort(wander, cell);
        if (sort != wander->placement.sort[cell]) {
            wander_put(wander, cell, sort);
            if (wander->miscount == 0 && is_solved(wander)) {
                return true;
            }
        }
    }
    return false;
}
