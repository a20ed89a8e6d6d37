// One round of the plain bound that bound.h explains: score every cell for every type, pick the
// best, rule out the hopeless, and move the prices against the picks. Compiled once for each vector
// width, and in each for WORD_CELLS cells and for CELLS, so that the loops over cells unroll.
#pragma once

#include "puzzles/threat/solve/simd/bound_score.h"
#include "puzzles/threat/solve/simd/kernels.h"

enum { FRACTION = 16 };

// How prices move. The values come from trials on seeded boards.
enum {
    NUDGE = 16,      // What a new node adds to its parent's prices, against each error.
    STEP_SIZE = 24,  // In sixteenths of the step that would just use up the slack,
    STEP_BEYOND = 16 // and this much more.
};

// Adds `change` to the error that a cell would have if the picks were placed.
LANES_CODE static inline void add_subgradient(struct bound *bound, uint8_t cell, int change) {
    bound->subgradient[cell] = (int16_t)(bound->subgradient[cell] + change);
}

// Where a line of limited range had best end, which depends on where it starts: a set of one cell,
// or of none if it should run its length. `line` is set to all the cells in range.
static struct squares limited_line_end(const struct bound *bound, struct bound_pick pick,
                                       const struct cell_ray *ray, struct squares *line) {
    const int colour = bound->task->types[pick.type].piece->sign < 0;
    const uint8_t *next = ray->direction->next;
    uint8_t end = CELL_NOWHERE;
    int32_t best = INT32_MIN;
    int32_t passed = 0;
    *line = (struct squares){{0, 0}};
    for (uint8_t at = next[pick.cell], left = ray->range; at != CELL_NOWHERE && left > 0;
         at = next[at], left--) {
        const int32_t ending = passed + bound->halt[colour].at[at];
        end = ending > best ? at : end;
        best = ending > best ? ending : best;
        passed += bound->pass[colour].at[at];
        squares_add(line, at);
    }
    struct squares ends = {{0, 0}};
    squares_add(&ends, passed > best ? CELL_NOWHERE : end);
    return squares_and(ends, *line);
}

// Adds to `subgradient` the threats that score_rays credited to a piece.
LANES_INLINE void trace_rays(const struct bound *bound, struct bound_pick pick, lanes *subgradient,
                             int cells) {
    const struct piece_geometry *piece = bound->task->types[pick.type].piece;
    struct squares passed = {{0, 0}};
    const struct squares landed = narrow(piece->leaps[pick.cell], cells);
    for (size_t i = piece->leap_count; i < piece->ray_count; i++) {
        const struct cell_ray *ray = &piece->rays[i];
        struct squares line = narrow(ray->direction->line[pick.cell], cells);
        const struct squares stops = piece->unlimited ? bound->line_ends[pick.type][i]
                                                      : limited_line_end(bound, pick, ray, &line);
        line = narrow(cells_up_to(line, stops, ray->offset), cells);
        passed = squares_or(
            passed, squares_without(line, squares_without(stops, bound->task->always_checked)));
    }
    for (int first = 0; first < cells; first += LANES) {
        const lanes counted =
            lanes_of_set(&passed, first) |
            (lanes_of_set(&landed, first) & lanes_load(bound->lands[piece->sign < 0] + first));
        subgradient[first / LANES] += counted & (int16_t)piece->sign;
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

// Adds to `subgradient` what pieces on the picked cells do to the lines of placed pieces.
LANES_INLINE void trace_blocks(const struct bound *bound, struct squares picked, lanes *subgradient,
                               int cells) {
    for (const struct bound_line *line = bound->lines; line < bound->lines + bound->line_count;
         line++) {
        for (struct squares rest = squares_and(line->blocks, picked); squares_any(rest);) {
            const struct squares beyond =
                squares_and(line->direction->line[squares_pop(&rest)], line->reached);
            for (int first = 0; first < cells; first += LANES) {
                subgradient[first / LANES] -= lanes_of_set(&beyond, first) &
                                              lanes_load(bound->lands[line->sign > 0] + first) &
                                              (int16_t)line->sign;
            }
        }
    }
}

// Adds what they do to the threats of placed pieces that are not regular.
LANES_CODE static inline void trace_unsettled(struct bound *bound, const struct branch_node *node) {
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

// Works out the subgradient: the errors as the bound reckons them with the picks in place. Returns
// the square of its length.
LANES_INLINE int32_t trace_picks(struct bound *bound, const struct branch_node *node, int cells) {
    const struct threat_task *task = bound->task;
    struct squares picked = {{0, 0}};
    lanes subgradient[CELLS / LANES] = {{0}};
    for (int type = 1; type < task->type_end; type++) {
        const struct squares hidden = squares_and(bound->picked[type], task->checked_if_empty);
        picked = squares_or(picked, narrow(bound->picked[type], cells));
        for (int first = 0; first < cells; first += LANES) {
            subgradient[first / LANES] -=
                lanes_load(bound->error + first) & lanes_of_set(&hidden, first);
        }
    }
    memcpy(bound->subgradient, bound->error, sizeof bound->subgradient);
    trace_blocks(bound, picked, subgradient, cells);
    trace_unsettled(bound, node);
    for (const struct bound_pick *pick = bound->picks; pick < bound->picks + bound->pick_count;
         pick++) {
        const struct piece_geometry *piece = task->types[pick->type].piece;
        if (piece->regular) {
            trace_rays(bound, *pick, subgradient, cells);
        } else {
            trace_routes(bound, &bound->possible[pick->type][pick->cell], piece->sign);
        }
    }
    lanes squares = {0};
    for (int first = 0; first < cells; first += LANES) {
        const lanes sum = lanes_load(bound->subgradient + first) + subgradient[first / LANES];
        const lanes change =
            lanes_clamp(sum, SUBGRADIENT_MAX) & lanes_of_set(&bound->checked, first);
        lanes_store(bound->subgradient + first, change);
        squares += change * change;
    }
    return lanes_dot(squares, lanes_all(1));
}

// Polyak's step, and then a rescaling, since only the ratios of prices matter. `length` is
// the square of the subgradient's.
LANES_INLINE void step_prices(struct bound *bound, struct branch_node *node, int32_t length,
                              int cells) {
    enum { STEP_MAX = 4000 };
    int32_t step = STEP_SIZE * (bound->slack + STEP_BEYOND) / length;
    step = step < STEP_MAX ? step : STEP_MAX;
    lanes size = {0};
    lanes wrong = {0};
    for (int first = 0; first < cells; first += LANES) {
        const lanes move = lanes_load(bound->subgradient + first) * (int16_t)step / FRACTION;
        const lanes price = lanes_clamp(lanes_load(node->price + first) - move, bound->price_max);
        lanes_store(node->price + first, price);
        size += lanes_abs(price);
        wrong -= lanes_load(bound->error + first) != 0;
    }
    const int32_t wanted = PRICE_UNIT * (1 + lanes_dot(wrong, lanes_all(1)));
    int32_t factor = FRACTION * wanted / (1 + lanes_dot(size, lanes_all(1)));
    factor = factor < 2 * FRACTION - 1 ? factor + 1 : 2 * FRACTION - 1;
    for (int first = 0; first < cells; first += LANES) {
        const lanes price = lanes_load(node->price + first) * (int16_t)factor / FRACTION;
        lanes_store(node->price + first, lanes_clamp(price, bound->price_max));
    }
}

LANES_INLINE bool run_round(struct bound *bound, struct branch_node *node, int cells) {
    if (!begin_round(bound, node, NUDGE, bound->price_max, cells)) {
        return false;
    }
    int32_t slack = fill_plain_planes(bound, node, cells);
    while (!fill_base(bound, node, cells)) {
        for (int cell = 0; cell < cells; cell++) {
            node->price[cell] /= 2;
        }
        slack = fill_plain_planes(bound, node, cells);
    }
    for (const uint8_t *type = bound->types_left; *type != TYPE_EMPTY; type++) {
        score_type(bound, node, *type, cells);
    }
    if (!pick_and_narrow(bound, node, slack, cells)) {
        return false;
    }
    const int32_t length = trace_picks(bound, node, cells);
    if (length > 0) {
        step_prices(bound, node, length, cells);
    }
    return true;
}

// The `plain_round` of struct kernels.
LANES_CODE static bool plain_bound_round(struct bound *bound, struct branch_node *node) {
    return bound->task->geometry->cells <= WORD_CELLS ? run_round(bound, node, WORD_CELLS)
                                                      : run_round(bound, node, CELLS);
}
