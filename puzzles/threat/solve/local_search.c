// The state of the local search: changes to it, its prices, and its restarts. The choice at each
// cell is in simd/local_search_kernel.h.
#include "puzzles/threat/solve/local_search.h"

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

static void add_directions(struct local_search *local) {
    const struct threat_task *task = local->task;
    uint8_t longest[DIRECTIONS] = {0};
    for (int type = 1; type < task->type_end; type++) {
        const struct piece_geometry *piece = task->types[type].piece;
        for (const struct cell_ray *ray = piece->rays; ray < piece->rays + piece->ray_count;
             ray++) {
            longest[ray->index] =
                ray->range > longest[ray->index] ? ray->range : longest[ray->index];
        }
    }
    struct local_direction *direction_of[DIRECTIONS] = {NULL};
    local->direction_count = 0;
    for (int riding = 0; riding < 2; riding++) {
        local->leap_count = local->direction_count;
        for (int index = 0; index < DIRECTIONS; index++) {
            if (longest[index] > 0 && (longest[index] > 1) == riding) {
                direction_of[index] = &local->directions[local->direction_count++];
                *direction_of[index] =
                    (struct local_direction){.next = task->geometry->directions[index].next};
            }
        }
    }
    for (int type = 1; type < task->type_end; type++) {
        const struct piece_geometry *piece = task->types[type].piece;
        for (const struct cell_ray *ray = piece->rays; ray < piece->rays + piece->ray_count;
             ray++) {
            direction_of[ray->index]->lines[type] = (int16_t)(piece->sign * ray->range);
        }
    }
}

// Roughly exponential: the binary logarithm of a uniform number, in straight pieces.
static void make_noise(struct local_search *local) {
    struct rng rng = {0};
    for (int i = 0; i < NOISES + TYPE_LANES; i++) {
        const uint32_t uniform = (uint32_t)rng_next(&rng) | 1U;
        const int zeros = __builtin_clz(uniform);
        const int sixteenths = (int)((~uniform << zeros << 1) >> 28);
        local->noise[i] = (int16_t)((zeros * 16 + sixteenths) * NOISE / 16);
    }
    local->has_noise = true;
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

static void restart(struct local_search *local) {
    const struct threat_task *task = local->task;
    local->sweeps_left = FIRST_SWEEPS * luby(++local->restarts);
    memset(local->skips, 0, sizeof local->skips);
    local->placement = (struct placement){{TYPE_EMPTY}};
    local->occupied = local->irregular = (struct squares){{0, 0}};
    for (int i = 0; i < local->direction_count; i++) {
        memset(local->directions[i].carried, 0, sizeof local->directions[i].carried);
    }
    const struct squares checked = squares_or(task->always_checked, task->checked_if_empty);
    for (int cell = 0; cell < CELLS; cell++) {
        local->error[cell] = (int16_t)-task->wanted[cell];
        local->checked[cell] = squares_has(checked, (uint8_t)cell) ? -1 : 0;
        local->price[cell] = 0;
        local->fine_price[cell] = 0;
    }
    for (int type = 0; type < TYPE_LANES; type++) {
        local->surplus[type] = (int16_t)(type < task->type_end ? -task->types[type].count : 0);
        local->count_price[type] = 0;
        local->fine_count_price[type] = 0;
    }
    local->surplus[TYPE_EMPTY] = (int16_t)task->pieces;
    local->miscount = 2 * task->pieces;
}

void local_search_begin(struct local_search *local, const struct threat_task *task,
                        const struct kernels *kernels, uint64_t seed) {
    local->task = task;
    local->kernels = kernels;
    local->rng = (struct rng){rng_mix(seed)};
    local->restarts = 0;
    local->sweeps_left = 0;
    local->site_count = 0;
    for (struct squares rest = task->allowed; squares_any(rest);) {
        local->sites[local->site_count++] = squares_pop(&rest);
    }
    if (!local->has_noise) {
        make_noise(local);
    }
    add_directions(local);
    int leaps = local->direction_count * (1 + task->type_end / BLOCK);
    for (int type = 1; type < task->type_end; type++) {
        const struct piece_geometry *piece = task->types[type].piece;
        leaps += piece->regular ? 0 : 2 * (int)piece->first[CELLS] / task->geometry->cells;
    }
    local->effort = (uint64_t)leaps;
    memset(local->irregular_cost, 0, sizeof local->irregular_cost);
}

static void add_error(struct local_search *local, uint8_t cell, int change) {
    local->error[cell] = (int16_t)(local->error[cell] + change);
}

// Replaces the line that leaves a cell.
static void replace_line(struct local_search *local, struct local_direction *direction,
                         uint8_t from, int before, int after) {
    for (uint8_t at = direction->next[from]; before != after && at != CELL_NOWHERE;
         at = direction->next[at]) {
        const int sign_before = (before > 0) - (before < 0);
        const int sign_after = (after > 0) - (after < 0);
        add_error(local, at, sign_after - sign_before);
        before -= sign_before;
        after -= sign_after;
        direction->carried[at] = (int16_t)after;
        if (local->placement.type[at] != TYPE_EMPTY) {
            break;
        }
    }
}

static void set_threats(struct local_search *local, uint8_t from, int sign,
                        struct squares threats) {
    const struct squares before = local->threats[from];
    for (struct squares rest = squares_without(before, threats); squares_any(rest);) {
        add_error(local, squares_pop(&rest), -sign);
    }
    for (struct squares rest = squares_without(threats, before); squares_any(rest);) {
        add_error(local, squares_pop(&rest), sign);
    }
    local->threats[from] = threats;
}

static void update_irregular(struct local_search *local, uint8_t cell, uint8_t before) {
    const struct threat_task *task = local->task;
    const uint8_t after = local->placement.type[cell];
    if (squares_has(local->irregular, cell)) {
        set_threats(local, cell, task->types[before].piece->sign, (struct squares){{0, 0}});
        squares_remove(&local->irregular, cell);
    }
    if (after != TYPE_EMPTY && after != TYPE_BLOCKER && !task->types[after].piece->regular) {
        local->threats[cell] = (struct squares){{0, 0}};
        squares_add(&local->irregular, cell);
    }
    const bool toggled = (before == TYPE_EMPTY) != (after == TYPE_EMPTY);
    for (struct squares rest = local->irregular; squares_any(rest);) {
        const uint8_t from = squares_pop(&rest);
        const struct piece_geometry *piece = task->types[local->placement.type[from]].piece;
        if (from == cell || (toggled && squares_has(piece->depends_on[from], cell))) {
            set_threats(local, from, piece->sign, geometry_threats(piece, from, local->occupied));
        }
    }
}

void local_search_put(struct local_search *local, uint8_t cell, uint8_t type) {
    const uint8_t before = local->placement.type[cell];
    for (int i = 0; i < local->leap_count; i++) {
        const struct local_direction *direction = &local->directions[i];
        add_error(local, direction->next[cell], direction->lines[type] - direction->lines[before]);
    }
    for (int i = local->leap_count; i < local->direction_count; i++) {
        struct local_direction *direction = &local->directions[i];
        replace_line(local, direction, cell,
                     before == TYPE_EMPTY ? direction->carried[cell] : direction->lines[before],
                     type == TYPE_EMPTY ? direction->carried[cell] : direction->lines[type]);
    }
    local->error[CELL_NOWHERE] = 0;
    local->placement.type[cell] = type;
    squares_remove(&local->occupied, cell);
    if (type != TYPE_EMPTY) {
        squares_add(&local->occupied, cell);
    }
    if (squares_has(local->task->checked_if_empty, cell)) {
        local->checked[cell] = type == TYPE_EMPTY ? -1 : 0;
    }
    local->miscount += local->surplus[before]-- > 0 ? -1 : 1;
    local->miscount += local->surplus[type]++ < 0 ? -1 : 1;
    if (!local->task->regular) {
        update_irregular(local, cell, before);
    }
}

// The cost of adding `change` to the net threat on some cells.
static int cost_of(const struct local_search *local, struct squares cells, int change) {
    int cost = 0;
    while (squares_any(cells)) {
        const uint8_t cell = squares_pop(&cells);
        const int plain = local->error[cell] * change < 0 ? -ERROR_COST : ERROR_COST;
        cost += (plain + change * local->price[cell]) & local->checked[cell];
    }
    return cost;
}

static int32_t clamp(int32_t value, int32_t most) {
    return value > most ? most : value < -most ? -most : value;
}

void local_search_cost_irregular(struct local_search *local, uint8_t cell) {
    int16_t *costs = local->irregular_cost;
    const struct threat_task *task = local->task;
    for (int type = 1; type < task->type_end; type++) {
        const struct piece_geometry *piece = task->types[type].piece;
        if (!piece->regular) {
            const struct squares threats = geometry_threats(piece, cell, local->occupied);
            costs[type] = (int16_t)clamp(cost_of(local, threats, piece->sign), COST_MAX);
        }
    }
    struct squares without = local->occupied;
    squares_remove(&without, cell);
    int cost = 0;
    for (struct squares rest = local->irregular; squares_any(rest);) {
        const uint8_t from = squares_pop(&rest);
        const struct piece_geometry *piece = task->types[local->placement.type[from]].piece;
        if (squares_has(piece->depends_on[from], cell)) {
            const struct squares now = local->threats[from];
            const struct squares then = geometry_threats(piece, from, without);
            cost += cost_of(local, squares_without(then, now), piece->sign) +
                    cost_of(local, squares_without(now, then), -piece->sign);
        }
    }
    costs[TYPE_EMPTY] = (int16_t)clamp(cost, COST_MAX);
}

static inline int16_t move_price(int32_t *fine, int32_t rise) {
    *fine = clamp(*fine + rise - *fine / FADE, PRICE_MAX * FINE);
    return (int16_t)(*fine / FINE);
}

static void move_prices(struct local_search *local) {
    const int cells = local->task->geometry->cells;
    for (int cell = 0; cell < cells; cell++) {
        local->price[cell] = move_price(&local->fine_price[cell],
                                        RISE * (local->error[cell] & local->checked[cell]));
    }
    for (int type = 0; type < local->task->type_end; type++) {
        local->count_price[type] =
            move_price(&local->fine_count_price[type], COUNT_RISE * local->surplus[type]);
    }
}

enum turn_result local_search_run(struct local_search *local, struct search *search, uint64_t until,
                                  struct placement *found) {
    while (search->nodes < until && search_add_nodes(search, 1)) {
        if (local->sweeps_left == 0) {
            restart(local);
        }
        local->sweeps_left--;
        local->visits = 0;
        const bool solved = local->kernels->sweep(local);
        search->nodes += local->visits * local->effort / LEAPS_A_NODE;
        if (solved) {
            local->sweeps_left = 0;
            *found = local->placement;
            return TURN_FOUND;
        }
        move_prices(local);
    }
    return TURN_PAUSED;
}
