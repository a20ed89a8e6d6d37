// One round of the bound that bound.h explains: score every cell for every sort, pick the best,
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

LANES_CODE static void nudge_prices(const struct bound *bound, struct node *node) {
    for (int first = 0; first < bound->task->geometry->cells; first += LANES) {
        const lanes error = lanes_load(bound->error + first);
        const lanes price =
            lanes_load(node->price + first) + ((error > 0) - (error < 0)) * (int16_t)NUDGE;
        lanes_store(node->price + first,
                    lanes_clamp(price, bound->price_max) & lanes_of_set(&bound->judged, first));
    }
}

// Fills the planes and the part of the base that comes from hiding an error. Returns the priced
// errors.
LANES_CODE static int32_t lay_planes(struct bound *bound, const struct node *node) {
    const struct threat_task *task = bound->task;
    const struct squares none = {{0, 0}};
    const struct squares halts = squares_or(node->taken, node->unplaced > 1 ? bound->open : none);
    const lanes never = lanes_all(NEVER);
    int32_t sum = 0;
    for (int first = 0; first < task->geometry->cells; first += LANES) {
        const lanes price = lanes_load(node->price + first);
        const lanes firm = lanes_of_set(&task->firm, first);
        const lanes taken = lanes_of_set(&node->taken, first);
        const lanes may_halt = lanes_of_set(&halts, first);
        sum += lanes_dot(price, lanes_load(bound->error + first));
        for (int colour = 0; colour < 2; colour++) {
            const lanes seen = colour == 0 ? price : -price;
            const lanes pass = lanes_choose(taken, never, seen);
            const lanes halt = lanes_choose(may_halt, seen & firm, never);
            lanes_store(bound->pass[colour].at + first, pass);
            lanes_store(bound->halt[colour].at + first, halt);
            lanes_store(bound->land[colour].at + first, lanes_max(pass, halt));
            lanes_store(bound->lands[colour] + first, (pass > halt) | firm);
        }
    }
    return sum;
}

// Works out the base. False if some of it is too large for 16 bits.
LANES_CODE static bool lay_base(struct bound *bound, const struct node *node) {
    const int cells = bound->task->geometry->cells;
    int32_t extra[CELLS];
    for (int first = 0; first < cells; first += LANES) {
        int16_t hidden[LANES];
        lanes_store(hidden,
                    lanes_load(bound->error + first) & lanes_of_set(&bound->task->soft, first));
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
    for (size_t i = 0; i < bound->lever_count; i++) {
        const struct lever *lever = &bound->levers[i];
        const int32_t gain = lever->change * node->price[lever->to];
        for (struct squares rest = lever->handles; gain > 0 && squares_any(rest);) {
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
LANES_CODE static inline lanes score_beams(const struct bound *bound,
                                           const struct piece_geometry *shape, int first) {
    const int colour = shape->sign < 0;
    const int16_t *pass = bound->pass[colour].at + first;
    const int16_t *halt = bound->halt[colour].at + first;
    const int16_t *land = bound->land[colour].at + first;
    const struct beam *beam = shape->beams;
    lanes sum = {0};
    for (; beam < shape->beams + shape->leap_count; beam++) {
        sum += lanes_load(land + beam->offset) & lanes_load(beam->direction->onward.at + first);
    }
    for (; beam < shape->beams + shape->beam_count; beam++) {
        const int16_t *onward = beam->direction->onward.at + first;
        const int depth = beam->direction->depth[first / BLOCK];
        const ptrdiff_t offset = beam->offset;
        ptrdiff_t at = (depth < beam->range ? depth : beam->range) * offset;
        lanes gain = lanes_load(land + at);
        for (at -= at != 0 ? offset : 0; at != 0; at -= offset) {
            gain = lanes_max(lanes_load(halt + at),
                             lanes_load(pass + at) + (gain & lanes_load(onward + at)));
        }
        sum += gain & lanes_load(onward);
    }
    return sum;
}

LANES_CODE static int32_t score_prospect(const struct bound *bound, const struct prospect *prospect,
                                         int colour) {
    lanes sum = {0};
    for (int first = 0; first < bound->task->geometry->cells; first += LANES) {
        const lanes land = lanes_load(bound->land[colour].at + first);
        sum += land & (lanes_of_set(&prospect->surely, first) |
                       (lanes_of_set(&prospect->perhaps, first) & (land > 0)));
    }
    return lanes_dot(sum, lanes_all(1));
}

LANES_CODE static void score_sort(struct bound *bound, const struct node *node, int sort) {
    const struct piece_geometry *shape = bound->task->sorts[sort].shape;
    const struct squares *domain = &node->domain[sort];
    int16_t *gain = bound->gain[sort];
    for (int first = 0; first < bound->task->geometry->cells; first += LANES) {
        lanes value = lanes_all(INT16_MIN);
        if (shape->regular && lanes_set_touches(domain, first)) {
            value = lanes_choose(lanes_of_set(domain, first),
                                 lanes_load(bound->base + first) + score_beams(bound, shape, first),
                                 value);
        }
        lanes_store(gain + first, value);
    }
    for (struct squares rest = *domain; !shape->regular && squares_any(rest);) {
        const uint8_t cell = squares_pop(&rest);
        gain[cell] =
            (int16_t)(bound->base[cell] +
                      score_prospect(bound, &bound->prospects[sort][cell], shape->sign < 0));
    }
}

// Picks the best cells for a sort's pieces and returns their gain.
LANES_CODE static int32_t pick_best(struct bound *bound, const struct node *node, int sort) {
    int16_t *gain = bound->gain[sort];
    int32_t sum = 0;
    bound->picked[sort] = (struct squares){{0, 0}};
    for (int i = 0; i < node->left[sort]; i++) {
        const uint8_t cell = (uint8_t)lanes_find_greatest(gain, bound->task->geometry->cells);
        bound->picks[bound->pick_count++] = (struct pick){(uint8_t)sort, cell, gain[cell]};
        squares_add(&bound->picked[sort], cell);
        bound->worst_pick[sort] = gain[cell];
        sum += gain[cell];
        gain[cell] = INT16_MIN;
    }
    return sum;
}

LANES_CODE static void rule_out(const struct bound *bound, struct node *node, int sort,
                                int32_t slack) {
    const int32_t least = bound->worst_pick[sort] - slack;
    if (least <= INT16_MIN) {
        return;
    }
    struct squares kept = bound->picked[sort];
    for (int first = 0; first < bound->task->geometry->cells; first += LANES) {
        const lanes good = lanes_load(bound->gain[sort] + first) >= lanes_all(least);
        kept.word[first >> 6] |= lanes_bits(good) << (first & 63);
    }
    node->domain[sort] = kept;
}

LANES_CODE static inline void add_slope(struct bound *bound, uint8_t cell, int change) {
    bound->slope[cell] = (int16_t)(bound->slope[cell] + change);
}

// Adds the threats that score_beams credited to a piece on `from`.
LANES_CODE static void trace_beams(struct bound *bound, const struct piece_geometry *shape,
                                   uint8_t from) {
    const int16_t *pass = bound->pass[shape->sign < 0].at;
    const int16_t *halt = bound->halt[shape->sign < 0].at;
    const int16_t *lands = bound->lands[shape->sign < 0];
    const struct beam *beam = shape->beams;
    for (; beam < shape->beams + shape->leap_count; beam++) {
        const uint8_t at = beam->direction->next[from];
        add_slope(bound, at, shape->sign & lands[at]);
    }
    for (; beam < shape->beams + shape->beam_count; beam++) {
        const uint8_t *next = beam->direction->next;
        uint8_t cells[BOARD_MAX_FILES];
        int length = 0;
        int32_t passed = 0;
        int32_t best =
            INT32_MIN; // The gain and then the fewest cells, packed so that max picks both.
        for (uint8_t at = next[from];
             at != CELL_NOWHERE && length < beam->range && passed > NEVER / 2; at = next[at]) {
            const int32_t ending = (passed + halt[at]) * 16 + 15 - length - bound->firm[at];
            best = ending > best ? ending : best;
            passed += pass[at];
            cells[length++] = at;
        }
        length = passed * 16 > best ? length : 15 - (best & 15);
        for (int i = 0; i < length; i++) {
            add_slope(bound, cells[i], shape->sign);
        }
    }
}

LANES_CODE static void trace_prospect(struct bound *bound, const struct prospect *prospect,
                                      int sign) {
    for (struct squares rest = prospect->perhaps; squares_any(rest);) {
        const uint8_t to = squares_pop(&rest);
        if (bound->land[sign < 0].at[to] > 0 ||
            (bound->lands[sign < 0][to] && squares_has(prospect->surely, to))) {
            add_slope(bound, to, sign);
        }
    }
}

// Adds what pieces on the picked cells do to the threats of placed pieces.
LANES_CODE static void trace_blocks(struct bound *bound, const struct node *node,
                                    struct squares picked) {
    for (size_t i = 0; i < bound->line_count; i++) {
        const struct bound_line *line = &bound->lines[i];
        if (!squares_any(squares_and(line->handles, picked))) {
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
            add_slope(bound, line->cells[j], -line->sign * blocked & lands[line->cells[j]]);
            blocked += blocks[j];
        }
    }
    for (size_t i = 0; i < bound->lever_count; i++) {
        const struct lever *lever = &bound->levers[i];
        for (int j = 0; lever->change * node->price[lever->to] > 0 && j < bound->pick_count; j++) {
            add_slope(bound, lever->to,
                      squares_has(lever->handles, bound->picks[j].cell) ? lever->change : 0);
        }
    }
}

LANES_CODE static void trace_picks(struct bound *bound, const struct node *node) {
    struct squares picked = {{0, 0}};
    memcpy(bound->slope, bound->error, sizeof bound->slope);
    for (int i = 0; i < bound->pick_count; i++) {
        const struct pick pick = bound->picks[i];
        const struct piece_geometry *shape = bound->task->sorts[pick.sort].shape;
        squares_add(&picked, pick.cell);
        if (squares_has(bound->task->soft, pick.cell)) {
            add_slope(bound, pick.cell, -bound->error[pick.cell]);
        }
        if (shape->regular) {
            trace_beams(bound, shape, pick.cell);
        } else {
            trace_prospect(bound, &bound->prospects[pick.sort][pick.cell], shape->sign);
        }
    }
    trace_blocks(bound, node, picked);
}

// Polyak's step, and then a rescaling, since only the ratios of prices matter.
LANES_CODE static void step_prices(struct bound *bound, struct node *node, int32_t slack) {
    enum { SLOPE_MAX = 8, STEP_MAX = 4000, FRACTION = 16 };
    const int cells = bound->task->geometry->cells;
    lanes squares = {0};
    lanes wrong = {0};
    for (int first = 0; first < cells; first += LANES) {
        const lanes slope = lanes_clamp(lanes_load(bound->slope + first), SLOPE_MAX) &
                            lanes_of_set(&bound->judged, first);
        lanes_store(bound->slope + first, slope);
        squares += slope * slope;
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
        const lanes move = lanes_load(bound->slope + first) * (int16_t)step / FRACTION;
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

LANES_CODE static bool bound_tighten(struct bound *bound, struct node *node) {
    const struct threat_task *task = bound->task;
    if (node->fresh) {
        nudge_prices(bound, node);
        node->fresh = false;
    }
    bound->open = node_open(node, task);
    if (squares_count(bound->open) < node->unplaced) {
        return false;
    }
    int32_t slack = lay_planes(bound, node);
    while (!lay_base(bound, node)) {
        for (int cell = 0; cell < CELLS; cell++) {
            node->price[cell] /= 2;
        }
        slack = lay_planes(bound, node);
    }
    bound->pick_count = 0;
    for (int sort = 1; sort < task->sort_end; sort++) {
        if (squares_count(node->domain[sort]) < node->left[sort]) {
            return false;
        }
        if (node->left[sort] > 0) {
            score_sort(bound, node, sort);
            slack += pick_best(bound, node, sort);
        }
    }
    if (slack < 0) {
        return false;
    }
    bound->slack = slack;
    bound->choices = 0;
    for (int sort = 1; sort < task->sort_end; sort++) {
        if (node->left[sort] > 0) {
            rule_out(bound, node, sort, slack);
            bound->choices += squares_count(node->domain[sort]);
        }
    }
    trace_picks(bound, node);
    step_prices(bound, node, slack);
    return true;
}
