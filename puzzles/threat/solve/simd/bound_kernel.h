// One round of the bound that bound.h explains: score every cell for every type, pick the best,
// rule out the hopeless, and move the prices against the picks. Compiled once for each vector
// width.
#pragma once

#include "puzzles/threat/solve/bound.h"
#include "puzzles/threat/solve/simd/kernels.h"
#include "puzzles/threat/solve/simd/lanes.h"

enum {
    NEVER = -GAIN_PART,     // The gain from something that cannot happen.
    NUDGE = PRICE_UNIT / 4, // What a new node adds to its parent's prices, against each error.
    STEP_SIZE = 24,         // In sixteenths of the step that would just use up the slack,
    STEP_BEYOND = PRICE_UNIT / 4, // and this much more.
};

// Moves a new node's inherited prices a little against its errors.
LANES_CODE static void nudge_prices(const struct bound *bound, struct branch_node *node) {
    for (int first = 0; first < bound->task->geometry->cells; first += LANES) {
        const lanes error = lanes_load(bound->error + first);
        const lanes price =
            lanes_load(node->price + first) + ((error > 0) - (error < 0)) * (int16_t)NUDGE;
        lanes_store(node->price + first,
                    lanes_clamp(price, bound->price_max) & lanes_of_set(&bound->checked, first));
    }
}

// Fills the planes and the part of the base that comes from hiding an error. Returns the priced
// errors.
LANES_CODE static int32_t fill_planes(struct bound *bound, const struct branch_node *node) {
    const struct threat_task *task = bound->task;
    const struct squares none = {{0, 0}};
    const struct squares halts =
        squares_or(node->occupied, node->unplaced > 1 ? bound->open : none);
    const lanes never = lanes_all(NEVER);
    int32_t sum = 0;
    for (int first = 0; first < task->geometry->cells; first += LANES) {
        const lanes price = lanes_load(node->price + first);
        const lanes always_checked = lanes_of_set(&task->always_checked, first);
        const lanes occupied = lanes_of_set(&node->occupied, first);
        const lanes may_halt = lanes_of_set(&halts, first);
        sum += lanes_dot(price, lanes_load(bound->error + first));
        for (int colour = 0; colour < 2; colour++) {
            const lanes seen = colour == 0 ? price : -price;
            const lanes pass = lanes_choose(occupied, never, seen);
            const lanes halt = lanes_choose(may_halt, seen & always_checked, never);
            lanes_store(bound->pass[colour].at + first, pass);
            lanes_store(bound->halt[colour].at + first, halt);
            lanes_store(bound->land[colour].at + first, lanes_max(pass, halt));
            lanes_store(bound->lands[colour] + first, (pass > halt) | always_checked);
        }
    }
    return sum;
}

// Works out the base. False if some of it is too large for 16 bits.
LANES_CODE static bool fill_base(struct bound *bound, const struct branch_node *node) {
    const int cells = bound->task->geometry->cells;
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
        const struct bound_line *line = &bound->lines[i];
        // Blocking a threat is like adding one of the other colour.
        const int16_t *land = bound->land[line->sign > 0].at;
        int32_t beyond = land[line->cells[line->length - 1]];
        for (int j = line->length - 2; j > 0; j--) {
            extra[line->cells[j]] += beyond > 0 ? beyond : 0; // Another piece may block it sooner.
            beyond += land[line->cells[j]];
        }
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

// The most that a regular piece's threats can gain from each cell of one vector. A line ends where
// that pays best, among the cells where a piece may come to stand.
LANES_CODE static inline lanes score_rays(const struct bound *bound,
                                          const struct piece_geometry *piece, int first) {
    const int colour = piece->sign < 0;
    const int16_t *pass = bound->pass[colour].at + first;
    const int16_t *halt = bound->halt[colour].at + first;
    const int16_t *land = bound->land[colour].at + first;
    const struct cell_ray *ray = piece->rays;
    lanes sum = {0};
    for (; ray < piece->rays + piece->leap_count; ray++) {
        sum += lanes_load(land + ray->offset) & lanes_load(ray->direction->has_next.at + first);
    }
    for (; ray < piece->rays + piece->ray_count; ray++) {
        const int16_t *has_next = ray->direction->has_next.at + first;
        const int depth = ray->direction->depth[first / BLOCK];
        const ptrdiff_t offset = ray->offset;
        ptrdiff_t at = (depth < ray->range ? depth : ray->range) * offset;
        lanes gain = lanes_load(land + at);
        for (at -= at != 0 ? offset : 0; at != 0; at -= offset) {
            gain = lanes_max(lanes_load(halt + at),
                             lanes_load(pass + at) + (gain & lanes_load(has_next + at)));
        }
        sum += gain & lanes_load(has_next);
    }
    return sum;
}

// The most that the threats of a piece that is not regular can gain from one cell.
LANES_CODE static int32_t score_routes(const struct bound *bound,
                                       const struct possible_threats *threats, int colour) {
    lanes sum = {0};
    for (int first = 0; first < bound->task->geometry->cells; first += LANES) {
        const lanes land = lanes_load(bound->land[colour].at + first);
        sum += land & (lanes_of_set(&threats->certain, first) |
                       (lanes_of_set(&threats->all, first) & (land > 0)));
    }
    return lanes_dot(sum, lanes_all(1));
}

// Fills in the gain of each cell for one type; INT16_MIN outside its domain.
LANES_CODE static void score_type(struct bound *bound, const struct branch_node *node, int type) {
    const struct piece_geometry *piece = bound->task->types[type].piece;
    const struct squares *domain = &node->domain[type];
    int16_t *gain = bound->gain[type];
    for (int first = 0; first < bound->task->geometry->cells; first += LANES) {
        lanes value = lanes_all(INT16_MIN);
        if (piece->regular && lanes_set_touches(domain, first)) {
            value = lanes_choose(lanes_of_set(domain, first),
                                 lanes_load(bound->base + first) + score_rays(bound, piece, first),
                                 value);
        }
        lanes_store(gain + first, value);
    }
    for (struct squares rest = *domain; !piece->regular && squares_any(rest);) {
        const uint8_t cell = squares_pop(&rest);
        gain[cell] = (int16_t)(bound->base[cell] +
                               score_routes(bound, &bound->possible[type][cell], piece->sign < 0));
    }
}

// Picks the best cells for a type's pieces and returns their gain.
LANES_CODE static int32_t pick_best(struct bound *bound, const struct branch_node *node, int type) {
    int16_t *gain = bound->gain[type];
    int32_t sum = 0;
    bound->picked[type] = (struct squares){{0, 0}};
    for (int i = 0; i < node->left[type]; i++) {
        const uint8_t cell = (uint8_t)lanes_find_greatest(gain, bound->task->geometry->cells);
        bound->picks[bound->pick_count++] = (struct bound_pick){(uint8_t)type, cell, gain[cell]};
        squares_add(&bound->picked[type], cell);
        bound->worst_pick[type] = gain[cell];
        sum += gain[cell];
        gain[cell] = INT16_MIN;
    }
    return sum;
}

// Removes from a type's domain the cells whose gain is too low for any solution.
LANES_CODE static void rule_out(const struct bound *bound, struct branch_node *node, int type,
                                int32_t slack) {
    const int32_t least = bound->worst_pick[type] - slack;
    if (least <= INT16_MIN) {
        return;
    }
    struct squares kept = bound->picked[type];
    for (int first = 0; first < bound->task->geometry->cells; first += LANES) {
        const lanes good = lanes_load(bound->gain[type] + first) >= lanes_all(least);
        kept.word[first >> 6] |= lanes_bits(good) << (first & 63);
    }
    node->domain[type] = kept;
}

// Adds `change` to the error that a cell would have if the picks were placed.
LANES_CODE static inline void add_subgradient(struct bound *bound, uint8_t cell, int change) {
    bound->subgradient[cell] = (int16_t)(bound->subgradient[cell] + change);
}

// Adds the threats that score_rays credited to a piece on `from`.
LANES_CODE static void trace_rays(struct bound *bound, const struct piece_geometry *piece,
                                  uint8_t from) {
    const int16_t *pass = bound->pass[piece->sign < 0].at;
    const int16_t *halt = bound->halt[piece->sign < 0].at;
    const int16_t *lands = bound->lands[piece->sign < 0];
    const struct cell_ray *ray = piece->rays;
    for (; ray < piece->rays + piece->leap_count; ray++) {
        const uint8_t at = ray->direction->next[from];
        add_subgradient(bound, at, piece->sign & lands[at]);
    }
    for (; ray < piece->rays + piece->ray_count; ray++) {
        const uint8_t *next = ray->direction->next;
        uint8_t cells[BOARD_MAX_FILES];
        int length = 0;
        int32_t passed = 0;
        int32_t best =
            INT32_MIN; // The gain and then the fewest cells, packed so that max picks both.
        for (uint8_t at = next[from];
             at != CELL_NOWHERE && length < ray->range && passed > NEVER / 2; at = next[at]) {
            const int32_t ending =
                (passed + halt[at]) * 16 + 15 - length - bound->always_checked[at];
            best = ending > best ? ending : best;
            passed += pass[at];
            cells[length++] = at;
        }
        length = passed * 16 > best ? length : 15 - (best & 15);
        for (int i = 0; i < length; i++) {
            add_subgradient(bound, cells[i], piece->sign);
        }
    }
}

// Adds the threats that score_routes credited to a piece.
LANES_CODE static void trace_routes(struct bound *bound, const struct possible_threats *threats,
                                    int sign) {
    for (struct squares rest = threats->all; squares_any(rest);) {
        const uint8_t to = squares_pop(&rest);
        if (bound->land[sign < 0].at[to] > 0 ||
            (bound->lands[sign < 0][to] && squares_has(threats->certain, to))) {
            add_subgradient(bound, to, sign);
        }
    }
}

// Adds what pieces on the picked cells do to the threats of placed pieces.
LANES_CODE static void trace_blocks(struct bound *bound, const struct branch_node *node,
                                    struct squares picked) {
    for (size_t i = 0; i < bound->line_count; i++) {
        const struct bound_line *line = &bound->lines[i];
        if (!squares_any(squares_and(line->triggers, picked))) {
            continue;
        }
        const int16_t *land = bound->land[line->sign > 0].at;
        const int16_t *lands = bound->lands[line->sign > 0];
        int32_t beyond = 0;
        int blocks[BOARD_MAX_FILES];
        for (int j = line->length - 1; j >= 0; j--) {
            blocks[j] = beyond > 0 || j == 0 ? squares_has(picked, line->cells[j]) : 0;
            beyond += land[line->cells[j]];
        }
        int blocked = 0;
        for (int j = 0; j < line->length; j++) {
            add_subgradient(bound, line->cells[j], -line->sign * blocked & lands[line->cells[j]]);
            blocked += blocks[j];
        }
    }
    for (size_t i = 0; i < bound->unsettled_count; i++) {
        const struct unsettled_threat *threat = &bound->unsettled[i];
        for (int j = 0; threat->change * node->price[threat->to] > 0 && j < bound->pick_count;
             j++) {
            add_subgradient(bound, threat->to,
                            squares_has(threat->triggers, bound->picks[j].cell) ? threat->change
                                                                                : 0);
        }
    }
}

// Works out the subgradient: the errors as the bound reckons them with the picks in place.
LANES_CODE static void trace_picks(struct bound *bound, const struct branch_node *node) {
    struct squares picked = {{0, 0}};
    memcpy(bound->subgradient, bound->error, sizeof bound->subgradient);
    for (int i = 0; i < bound->pick_count; i++) {
        const struct bound_pick pick = bound->picks[i];
        const struct piece_geometry *piece = bound->task->types[pick.type].piece;
        squares_add(&picked, pick.cell);
        if (squares_has(bound->task->checked_if_empty, pick.cell)) {
            add_subgradient(bound, pick.cell, -bound->error[pick.cell]);
        }
        if (piece->regular) {
            trace_rays(bound, piece, pick.cell);
        } else {
            trace_routes(bound, &bound->possible[pick.type][pick.cell], piece->sign);
        }
    }
    trace_blocks(bound, node, picked);
}

// Polyak's step, and then a rescaling, since only the ratios of prices matter.
LANES_CODE static void step_prices(struct bound *bound, struct branch_node *node, int32_t slack) {
    enum { SUBGRADIENT_MAX = 8, STEP_MAX = 4000, FRACTION = 16 };
    const int cells = bound->task->geometry->cells;
    lanes squares = {0};
    lanes wrong = {0};
    for (int first = 0; first < cells; first += LANES) {
        const lanes subgradient =
            lanes_clamp(lanes_load(bound->subgradient + first), SUBGRADIENT_MAX) &
            lanes_of_set(&bound->checked, first);
        lanes_store(bound->subgradient + first, subgradient);
        squares += subgradient * subgradient;
        wrong -= lanes_load(bound->error + first) != 0;
    }
    const int32_t length = lanes_dot(squares, lanes_all(1));
    if (length == 0) {
        return;
    }
    int32_t step = STEP_SIZE * (slack + STEP_BEYOND) / length;
    step = step < STEP_MAX ? step : STEP_MAX;
    lanes size = {0};
    for (int first = 0; first < cells; first += LANES) {
        const lanes move = lanes_load(bound->subgradient + first) * (int16_t)step / FRACTION;
        const lanes price = lanes_clamp(lanes_load(node->price + first) - move, bound->price_max);
        lanes_store(node->price + first, price);
        size += lanes_abs(price);
    }
    const int32_t wanted = PRICE_UNIT * (1 + lanes_dot(wrong, lanes_all(1)));
    int32_t factor = FRACTION * wanted / (1 + lanes_dot(size, lanes_all(1)));
    factor = factor < 2 * FRACTION - 1 ? factor + 1 : 2 * FRACTION - 1;
    for (int first = 0; first < cells; first += LANES) {
        const lanes price = lanes_load(node->price + first) * (int16_t)factor / FRACTION;
        lanes_store(node->price + first, lanes_clamp(price, bound->price_max));
    }
}

// The `tighten` of struct kernels.
LANES_CODE static bool bound_tighten(struct bound *bound, struct branch_node *node) {
    const struct threat_task *task = bound->task;
    if (node->fresh) {
        nudge_prices(bound, node);
        node->fresh = false;
    }
    bound->open = node_open(node, task);
    if (squares_count(bound->open) < node->unplaced) {
        return false;
    }
    int32_t slack = fill_planes(bound, node);
    while (!fill_base(bound, node)) {
        for (int cell = 0; cell < CELLS; cell++) {
            node->price[cell] /= 2;
        }
        slack = fill_planes(bound, node);
    }
    bound->pick_count = 0;
    for (int type = 1; type < task->type_end; type++) {
        if (squares_count(node->domain[type]) < node->left[type]) {
            return false;
        }
        if (node->left[type] > 0) {
            score_type(bound, node, type);
            slack += pick_best(bound, node, type);
        }
    }
    if (slack < 0) {
        return false;
    }
    bound->slack = slack;
    bound->choices = 0;
    for (int type = 1; type < task->type_end; type++) {
        if (node->left[type] > 0) {
            rule_out(bound, node, type, slack);
            bound->choices += squares_count(node->domain[type]);
        }
    }
    trace_picks(bound, node);
    step_prices(bound, node, slack);
    return true;
}
