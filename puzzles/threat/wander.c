// The state of the local search: changes to it, its prices, and its restarts. The choice at each
// cell is in wander_kernel.h.
#include "puzzles/threat/wander.h"

#include <stdlib.h>

enum {
    FINE = 256, // Fine prices to one price.
    COST_MAX = 12000,
    FIRST_SWEEPS = 2000,
    NOISE = 26,
    COUNT_COST = 16,
    RISE = 1600,
    COUNT_RISE = 800,
    FADE = 40,
    BEND = 0,
    PRICE_MAX = 256,
};

static void add_ways(struct wander *wander) {
    const struct task *task = wander->task;
    uint8_t longest[DIRECTIONS] = {0};
    for (int sort = 1; sort < task->sort_end; sort++) {
        const struct shape *shape = task->sorts[sort].shape;
        for (const struct beam *beam = shape->beams; beam < shape->beams + shape->beam_count;
             beam++) {
            longest[beam->direction] =
                beam->range > longest[beam->direction] ? beam->range : longest[beam->direction];
        }
    }
    struct way *way_of[DIRECTIONS] = {NULL};
    wander->way_count = 0;
    for (int riding = 0; riding < 2; riding++) {
        wander->leap_count = wander->way_count;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (longest[direction] > 0 && (longest[direction] > 1) == riding) {
                way_of[direction] = &wander->ways[wander->way_count++];
                *way_of[direction] = (struct way){.next = task->layout->directions[direction].next,
                                                  .range = longest[direction]};
            }
        }
    }
    memset(wander->signs, 0, sizeof wander->signs);
    for (int sort = 1; sort < task->sort_end; sort++) {
        const struct shape *shape = task->sorts[sort].shape;
        wander->signs[sort] = (int16_t)shape->sign;
        for (const struct beam *beam = shape->beams; beam < shape->beams + shape->beam_count;
             beam++) {
            way_of[beam->direction]->ranges[sort] = beam->range;
            way_of[beam->direction]->first[sort] = (int16_t)shape->sign;
        }
    }
}

// Roughly an exponential distribution: the binary logarithm of a uniform number, in straight
// pieces.
static int draw_noise(uint32_t uniform, int scale) {
    const int zeros = __builtin_clz(uniform | 1U);
    const int fraction = (int)((~uniform << zeros << 1) >> 28);
    return (zeros * 16 + fraction) * scale / 96;
}

static void restart(struct wander *wander) {
    const struct task *task = wander->task;
    wander->mood = (struct mood){NOISE, COUNT_COST, RISE, COUNT_RISE, FADE, BEND};
    wander->sweeps_left = FIRST_SWEEPS;
    wander->restarts++;
    for (int i = 0; i < NOISES + SORT_LANES; i++) {
        wander->noise[i] =
            (int16_t)draw_noise((uint32_t)rng_next(&wander->rng), wander->mood.noise);
    }
    wander->placement = (struct placement){{SORT_EMPTY}};
    wander->taken = wander->irregular = (struct squares){{0, 0}};
    for (int i = 0; i < wander->way_count; i++) {
        memset(wander->ways[i].carried, 0, CELLS);
    }
    const struct squares judged = squares_or(task->firm, task->soft);
    for (int cell = 0; cell < CELLS; cell++) {
        wander->error[cell] = (int16_t)-task->wanted[cell];
        wander->judged[cell] = squares_has(judged, (uint8_t)cell) ? -1 : 0;
        wander->price[cell] = 0;
        wander->fine_price[cell] = 0;
    }
    for (int sort = 0; sort < SORT_LANES; sort++) {
        wander->surplus[sort] = (int16_t)(sort < task->sort_end ? -task->sorts[sort].count : 0);
        wander->count_price[sort] = sort < task->sort_end ? 0 : 2 * COST_MAX;
        wander->fine_count_price[sort] = 0;
    }
    wander->surplus[SORT_EMPTY] = (int16_t)task->pieces;
    wander->miscount = 2 * task->pieces;
}

void wander_begin(struct wander *wander, const struct task *task, const struct kernels *kernels,
                  uint64_t seed) {
    enum { LEAPS_A_NODE = 100 };
    wander->task = task;
    wander->kernels = kernels;
    wander->rng = (struct rng){rng_mix(seed)};
    wander->restarts = 0;
    wander->sweeps_left = 0;
    wander->site_count = 0;
    for (struct squares rest = task->stands; squares_any(rest);) {
        wander->sites[wander->site_count++] = squares_pop(&rest);
    }
    add_ways(wander);
    int leaps = wander->way_count * (1 + task->sort_end / BLOCK);
    for (int sort = 1; sort < task->sort_end; sort++) {
        const struct shape *shape = task->sorts[sort].shape;
        leaps += shape->regular ? 0 : 2 * (int)shape->first[CELLS] / task->layout->cells;
    }
    wander->effort = 1 + (uint64_t)(wander->site_count * leaps / LEAPS_A_NODE);
    wander->price_max = PRICE_MAX;
}

static void add_error(struct wander *wander, uint8_t cell, int change) {
    wander->error[cell] = (int16_t)(wander->error[cell] + change);
}

// Replaces the line that leaves a cell. Each is a number of leaps, below zero for Black.
static void recast(struct wander *wander, struct way *way, uint8_t from, int before, int after) {
    for (uint8_t at = way->next[from]; before != after && at != CELL_NOWHERE; at = way->next[at]) {
        const int sign_before = (before > 0) - (before < 0);
        const int sign_after = (after > 0) - (after < 0);
        add_error(wander, at, sign_after - sign_before);
        before -= sign_before;
        after -= sign_after;
        way->carried[at] = (int8_t)after;
        if (wander->placement.sort[at] != SORT_EMPTY) {
            break;
        }
    }
}

static void set_threats(struct wander *wander, uint8_t from, int sign, struct squares threats) {
    const struct squares before = wander->threats[from];
    for (struct squares rest = squares_without(before, threats); squares_any(rest);) {
        add_error(wander, squares_pop(&rest), -sign);
    }
    for (struct squares rest = squares_without(threats, before); squares_any(rest);) {
        add_error(wander, squares_pop(&rest), sign);
    }
    wander->threats[from] = threats;
}

static void update_irregular(struct wander *wander, uint8_t cell, uint8_t before) {
    const struct task *task = wander->task;
    const uint8_t after = wander->placement.sort[cell];
    if (squares_has(wander->irregular, cell)) {
        set_threats(wander, cell, wander->signs[before], (struct squares){{0, 0}});
        squares_remove(&wander->irregular, cell);
    }
    if (after != SORT_EMPTY && after != SORT_BLOCKER && !task->sorts[after].shape->regular) {
        wander->threats[cell] = (struct squares){{0, 0}};
        squares_add(&wander->irregular, cell);
    }
    const bool toggled = (before == SORT_EMPTY) != (after == SORT_EMPTY);
    for (struct squares rest = wander->irregular; squares_any(rest);) {
        const uint8_t from = squares_pop(&rest);
        const struct shape *shape = task->sorts[wander->placement.sort[from]].shape;
        if (from == cell || (toggled && squares_has(shape->minds[from], cell))) {
            set_threats(wander, from, shape->sign,
                        layout_threats(task->layout, shape, from, wander->taken));
        }
    }
}

void wander_put(struct wander *wander, uint8_t cell, uint8_t sort) {
    const uint8_t before = wander->placement.sort[cell];
    for (int i = 0; i < wander->leap_count; i++) {
        const struct way *way = &wander->ways[i];
        add_error(wander, way->next[cell], way->first[sort] - way->first[before]);
    }
    for (int i = wander->leap_count; i < wander->way_count; i++) {
        struct way *way = &wander->ways[i];
        recast(wander, way, cell,
               before == SORT_EMPTY ? way->carried[cell] : way->first[before] * way->ranges[before],
               sort == SORT_EMPTY ? way->carried[cell] : way->first[sort] * way->ranges[sort]);
    }
    wander->error[CELL_NOWHERE] = 0;
    wander->placement.sort[cell] = sort;
    squares_remove(&wander->taken, cell);
    if (sort != SORT_EMPTY) {
        squares_add(&wander->taken, cell);
    }
    if (squares_has(wander->task->soft, cell)) {
        wander->judged[cell] = sort == SORT_EMPTY ? -1 : 0;
    }
    wander->miscount += wander->surplus[before]-- > 0 ? -1 : 1;
    wander->miscount += wander->surplus[sort]++ < 0 ? -1 : 1;
    if (!wander->task->regular) {
        update_irregular(wander, cell, before);
    }
}

// The cost of adding `change` to the net threat on some cells.
static int cost_of(const struct wander *wander, struct squares cells, int change) {
    int cost = 0;
    while (squares_any(cells)) {
        const uint8_t cell = squares_pop(&cells);
        const int plain = wander->error[cell] * change < 0 ? -ERROR_COST : ERROR_COST;
        cost += (plain + change * wander->price[cell]) & wander->judged[cell];
    }
    return cost;
}

static int16_t clamp(int value, int most) {
    return (int16_t)(value > most ? most : value < -most ? -most : value);
}

void wander_cost_irregular(const struct wander *wander, uint8_t cell, int16_t costs[SORT_LANES]) {
    const struct task *task = wander->task;
    for (int sort = 1; sort < task->sort_end; sort++) {
        const struct shape *shape = task->sorts[sort].shape;
        if (!shape->regular) {
            const struct squares threats = layout_threats(task->layout, shape, cell, wander->taken);
            costs[sort] = clamp(cost_of(wander, threats, shape->sign), COST_MAX);
        }
    }
    struct squares without = wander->taken;
    squares_remove(&without, cell);
    int cost = 0;
    for (struct squares rest = wander->irregular; squares_any(rest);) {
        const uint8_t from = squares_pop(&rest);
        const struct shape *shape = task->sorts[wander->placement.sort[from]].shape;
        if (squares_has(shape->minds[from], cell)) {
            const struct squares now = wander->threats[from];
            const struct squares then = layout_threats(task->layout, shape, from, without);
            cost += cost_of(wander, squares_without(then, now), shape->sign) +
                    cost_of(wander, squares_without(now, then), -shape->sign);
        }
    }
    costs[SORT_EMPTY] = clamp(cost, COST_MAX);
}

static void move_prices(struct wander *wander) {
    enum { FADE_UNIT = 4096 };
    const struct mood mood = wander->mood;
    const int most = wander->price_max * FINE;
    for (int cell = 0; cell < wander->task->layout->cells; cell++) {
        int32_t fine = wander->fine_price[cell];
        fine +=
            mood.rise * (wander->error[cell] & wander->judged[cell]) - fine * mood.fade / FADE_UNIT;
        fine = fine > most ? most : fine < -most ? -most : fine;
        wander->fine_price[cell] = fine;
        wander->price[cell] = (int16_t)(fine / FINE);
    }
    for (int sort = 0; sort < wander->task->sort_end; sort++) {
        int32_t fine = wander->fine_count_price[sort];
        fine += mood.count_rise * wander->surplus[sort] - fine * mood.fade / FADE_UNIT;
        fine = fine > most ? most : fine < -most ? -most : fine;
        wander->fine_count_price[sort] = fine;
        wander->count_price[sort] = (int16_t)(fine / FINE);
    }
}

enum turn wander_run(struct wander *wander, struct search *search, uint64_t until,
                     struct placement *found) {
    while (search->nodes < until && search_spend(search, wander->effort)) {
        if (wander->sweeps_left == 0) {
            restart(wander);
        }
        wander->sweeps_left--;
        if (wander->kernels->sweep(wander)) {
            wander->sweeps_left = 0;
            *found = wander->placement;
            return TURN_FOUND;
        }
        move_prices(wander);
    }
    return TURN_PAUSED;
}
