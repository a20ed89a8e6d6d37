// The state of the local search: changes to it, its prices, and its restarts. The choice at each
// cell is in wander_kernel.h.
#include "puzzles/threat/wander.h"

#include <stdlib.h>

// Costs are in the unit of ERROR_COST. The values come from trials on seeded boards, near which
// time changes little; much more noise or a much faster rise is harmful.
enum {
    FIRST_SWEEPS = 250, // Between restarts, at the least.
    NOISE = 5,          // Its mean, roughly.
    FINE = 256,         // Fine prices to one price.
    RISE = 2000,        // What an error adds to its fine price in a sweep,
    COUNT_RISE = 2400,  // and a piece too many.
    FADE = 100,         // A price loses one part in this many in a sweep.
    PRICE_MAX = 8 * ERROR_COST,
    COST_MAX = 12000,
    LEAPS_A_NODE = 112,
};

static void add_ways(struct wander *wander) {
    const struct task *task = wander->task;
    uint8_t longest[DIRECTIONS] = {0};
    for (int sort = 1; sort < task->sort_end; sort++) {
        const struct shape *shape = task->sorts[sort].shape;
        for (const struct beam *beam = shape->beams; beam < shape->beams + shape->beam_count;
             beam++) {
            longest[beam->index] =
                beam->range > longest[beam->index] ? beam->range : longest[beam->index];
        }
    }
    struct way *way_of[DIRECTIONS] = {NULL};
    wander->way_count = 0;
    for (int riding = 0; riding < 2; riding++) {
        wander->leap_count = wander->way_count;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (longest[direction] > 0 && (longest[direction] > 1) == riding) {
                way_of[direction] = &wander->ways[wander->way_count++];
                *way_of[direction] = (struct way){.next = task->layout->directions[direction].next};
            }
        }
    }
    for (int sort = 1; sort < task->sort_end; sort++) {
        const struct shape *shape = task->sorts[sort].shape;
        for (const struct beam *beam = shape->beams; beam < shape->beams + shape->beam_count;
             beam++) {
            way_of[beam->index]->lines[sort] = (int16_t)(shape->sign * beam->range);
        }
    }
}

// Roughly exponential: the binary logarithm of a uniform number, in straight pieces.
static void make_noise(struct wander *wander) {
    struct rng rng = {0};
    for (int i = 0; i < NOISES + SORT_LANES; i++) {
        const uint32_t uniform = (uint32_t)rng_next(&rng) | 1U;
        const int zeros = __builtin_clz(uniform);
        const int sixteenths = (int)((~uniform << zeros << 1) >> 28);
        wander->noise[i] = (int16_t)((zeros * 16 + sixteenths) * NOISE / 16);
    }
    wander->has_noise = true;
}

// 1 1 2 1 1 2 4 1 1 2 ...: run lengths that are nearly the best whatever the puzzle.
static uint64_t luby(uint64_t index) {
    for (;;) {
        const uint64_t half = (uint64_t)1 << (63 - __builtin_clzll(index));
        if (index == 2 * half - 1) {
            return half;
        }
        index -= half - 1;
    }
}

static void restart(struct wander *wander) {
    const struct task *task = wander->task;
    wander->sweeps_left = FIRST_SWEEPS * luby(++wander->restarts);
    memset(wander->rest, 0, sizeof wander->rest);
    wander->placement = (struct placement){{SORT_EMPTY}};
    wander->taken = wander->irregular = (struct squares){{0, 0}};
    for (int i = 0; i < wander->way_count; i++) {
        memset(wander->ways[i].carried, 0, sizeof wander->ways[i].carried);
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
        wander->count_price[sort] = 0;
        wander->fine_count_price[sort] = 0;
    }
    wander->surplus[SORT_EMPTY] = (int16_t)task->pieces;
    wander->miscount = 2 * task->pieces;
}

void wander_begin(struct wander *wander, const struct task *task, const struct kernels *kernels,
                  uint64_t seed) {
    wander->task = task;
    wander->kernels = kernels;
    wander->rng = (struct rng){rng_mix(seed)};
    wander->restarts = 0;
    wander->sweeps_left = 0;
    wander->site_count = 0;
    for (struct squares rest = task->stands; squares_any(rest);) {
        wander->sites[wander->site_count++] = squares_pop(&rest);
    }
    if (!wander->has_noise) {
        make_noise(wander);
    }
    add_ways(wander);
    int leaps = wander->way_count * (1 + task->sort_end / BLOCK);
    for (int sort = 1; sort < task->sort_end; sort++) {
        const struct shape *shape = task->sorts[sort].shape;
        leaps += shape->regular ? 0 : 2 * (int)shape->first[CELLS] / task->layout->cells;
    }
    wander->effort = (uint64_t)leaps;
    memset(wander->irregular_cost, 0, sizeof wander->irregular_cost);
}

static void add_error(struct wander *wander, uint8_t cell, int change) {
    wander->error[cell] = (int16_t)(wander->error[cell] + change);
}

// Replaces the line that leaves a cell.
static void recast(struct wander *wander, struct way *way, uint8_t from, int before, int after) {
    for (uint8_t at = way->next[from]; before != after && at != CELL_NOWHERE; at = way->next[at]) {
        const int sign_before = (before > 0) - (before < 0);
        const int sign_after = (after > 0) - (after < 0);
        add_error(wander, at, sign_after - sign_before);
        before -= sign_before;
        after -= sign_after;
        way->carried[at] = (int16_t)after;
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
        set_threats(wander, cell, task->sorts[before].shape->sign, (struct squares){{0, 0}});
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
            set_threats(wander, from, shape->sign, layout_threats(shape, from, wander->taken));
        }
    }
}

void wander_put(struct wander *wander, uint8_t cell, uint8_t sort) {
    const uint8_t before = wander->placement.sort[cell];
    for (int i = 0; i < wander->leap_count; i++) {
        const struct way *way = &wander->ways[i];
        add_error(wander, way->next[cell], way->lines[sort] - way->lines[before]);
    }
    for (int i = wander->leap_count; i < wander->way_count; i++) {
        struct way *way = &wander->ways[i];
        recast(wander, way, cell, before == SORT_EMPTY ? way->carried[cell] : way->lines[before],
               sort == SORT_EMPTY ? way->carried[cell] : way->lines[sort]);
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

static int32_t clamp(int32_t value, int32_t most) {
    return value > most ? most : value < -most ? -most : value;
}

void wander_cost_irregular(struct wander *wander, uint8_t cell) {
    int16_t *costs = wander->irregular_cost;
    const struct task *task = wander->task;
    for (int sort = 1; sort < task->sort_end; sort++) {
        const struct shape *shape = task->sorts[sort].shape;
        if (!shape->regular) {
            const struct squares threats = layout_threats(shape, cell, wander->taken);
            costs[sort] = (int16_t)clamp(cost_of(wander, threats, shape->sign), COST_MAX);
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
            const struct squares then = layout_threats(shape, from, without);
            cost += cost_of(wander, squares_without(then, now), shape->sign) +
                    cost_of(wander, squares_without(now, then), -shape->sign);
        }
    }
    costs[SORT_EMPTY] = (int16_t)clamp(cost, COST_MAX);
}

static inline int16_t move_price(int32_t *fine, int32_t rise) {
    *fine = clamp(*fine + rise - *fine / FADE, PRICE_MAX * FINE);
    return (int16_t)(*fine / FINE);
}

static void move_prices(struct wander *wander) {
    const int cells = wander->task->layout->cells;
    for (int cell = 0; cell < cells; cell++) {
        wander->price[cell] = move_price(&wander->fine_price[cell],
                                         RISE * (wander->error[cell] & wander->judged[cell]));
    }
    for (int sort = 0; sort < wander->task->sort_end; sort++) {
        wander->count_price[sort] =
            move_price(&wander->fine_count_price[sort], COUNT_RISE * wander->surplus[sort]);
    }
}

enum turn wander_run(struct wander *wander, struct search *search, uint64_t until,
                     struct placement *found) {
    while (search->nodes < until && search_spend(search, 1)) {
        if (wander->sweeps_left == 0) {
            restart(wander);
        }
        wander->sweeps_left--;
        wander->visits = 0;
        const bool solved = wander->kernels->sweep(wander);
        search->nodes += wander->visits * wander->effort / LEAPS_A_NODE;
        if (solved) {
            wander->sweeps_left = 0;
            *found = wander->placement;
            return TURN_FOUND;
        }
        move_prices(wander);
    }
    return TURN_PAUSED;
}
