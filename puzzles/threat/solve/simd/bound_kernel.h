// One round of the bound that bound.h explains: score every cell for every type, pick the best,
// rule out the hopeless, and move the prices and fees against the picks. Compiled once for each
// vector width, and in each for WORD_CELLS cells and for CELLS, so that the loops over cells
// unroll.
#pragma once

#include "puzzles/threat/solve/simd/bound_score.h"
#include "puzzles/threat/solve/simd/kernels.h"

enum { FRACTION = 16, SUBGRADIENT_MAX = 8 };

// How prices and fees move. The values come from trials on seeded boards.
struct step_rule {
    int16_t nudge;      // What a new node adds to its parent's prices, against each error.
    int16_t size;       // In sixteenths of the step that would just use up the slack,
    int16_t beyond;     // and this much more.
    int16_t fee_size;   // In sixteenths of the prices' step.
    int16_t fee_weight; // Of the fees in the subgradient's length.
};

static const struct step_rule STEP_RULES[] = {
    [STAGE_FINDING] = {.nudge = 16, .size = 24, .beyond = 16},
    [STAGE_PROVING] = {.nudge = 10, .size = 30, .beyond = 44, .fee_size = 14, .fee_weight = 2},
};

// Moves a new node's inherited prices a little against its errors.
LANES_INLINE void nudge_prices(const struct bound *bound, struct branch_node *node, int cells) {
    for (int first = 0; first < cells; first += LANES) {
        const lanes error = lanes_load(bound->error + first);
        const lanes price = lanes_load(node->price + first) +
                            ((error > 0) - (error < 0)) * STEP_RULES[bound->stage].nudge;
        lanes_store(node->price + first,
                    lanes_clamp(price, bound->price_max) & lanes_of_set(&bound->checked, first));
    }
}

// Picks the best cells for a type's pieces and returns their gain.
LANES_INLINE int32_t pick_best(struct bound *bound, const struct branch_node *node, int type,
                               int cells) {
    int16_t *gain = bound->gain[type];
    int32_t sum = 0;
    struct squares picked = {{0, 0}};
    for (int left = node->left[type]; left > 0; left--) {
        const uint8_t cell = (uint8_t)lanes_find_greatest(gain, cells);
        bound->picks[bound->pick_count++] = (struct bound_pick){(uint8_t)type, cell, gain[cell]};
        squares_add(&picked, cell);
        bound->worst_pick[type] = gain[cell];
        sum += gain[cell];
        // Whole vectors are written, since reading one just after a change to a part of it is slow.
        for (int first = 0; first < cells; first += LANES) {
            lanes_store(gain + first, lanes_choose(lanes_of_set(&picked, first),
                                                   lanes_all(INT16_MIN), lanes_load(gain + first)));
        }
    }
    bound->picked[type] = picked;
    return sum;
}

// Removes from a type's domain the cells whose gain is too low for any solution.
LANES_INLINE void rule_out(const struct bound *bound, struct branch_node *node, int type,
                           int32_t slack, int cells) {
    const int32_t least = bound->worst_pick[type] - slack;
    if (least <= INT16_MIN) {
        return;
    }
    struct squares kept = narrow(bound->picked[type], cells);
    for (int first = 0; first < cells; first += LANES) {
        const lanes good = lanes_load(bound->gain[type] + first) >= lanes_all(least);
        lanes_add_to_set(&kept, first, good);
    }
    node->domain[type] = kept;
}

// Adds `change` to the error that a cell would have if the picks were placed.
LANES_CODE static inline void add_subgradient(struct bound *bound, uint8_t cell, int change) {
    bound->subgradient[cell] = (int16_t)(bound->subgradient[cell] + change);
}

// What score_rays credited to a piece: the cells that it threatens, and those of them on which it
// counts on a piece to stand.
struct credited_threats {
    struct squares all;
    struct squares ends;
};

// Where a line of limited range had best end, which depends on where it starts: a set of one cell,
// or of none if it should run its length. `line` is set to all the cells in range.
static struct squares limited_line_end(const struct bound *bound, const struct branch_node *node,
                                       struct bound_pick pick, const struct cell_ray *ray,
                                       struct squares *line) {
    const int colour = bound->task->types[pick.type].piece->sign < 0;
    const uint8_t *next = ray->direction->next;
    uint8_t end = CELL_NOWHERE;
    int32_t best = INT32_MIN;
    int32_t passed = 0;
    *line = (struct squares){{0, 0}};
    for (uint8_t at = next[pick.cell], left = ray->range; at != CELL_NOWHERE && left > 0;
         at = next[at], left--) {
        const int32_t ending = passed + bound->halt[colour].at[at] -
                               (squares_has(bound->open, at) ? node->fee[pick.type][at] : 0);
        end = ending > best ? at : end;
        best = ending > best ? ending : best;
        passed += bound->pass[colour].at[at];
        squares_add(line, at);
    }
    struct squares ends = {{0, 0}};
    squares_add(&ends, passed > best ? CELL_NOWHERE : end);
    return squares_and(ends, *line);
}

LANES_INLINE struct credited_threats trace_rays(const struct bound *bound,
                                                const struct branch_node *node,
                                                struct bound_pick pick, int cells) {
    const struct piece_geometry *piece = bound->task->types[pick.type].piece;
    struct squares all = narrow(piece->leaps[pick.cell], cells);
    struct squares ends = squares_and(all, bound->leap_ends[pick.type]);
    for (size_t i = piece->leap_count; i < piece->ray_count; i++) {
        const struct cell_ray *ray = &piece->rays[i];
        struct squares line = narrow(ray->direction->line[pick.cell], cells);
        const struct squares stops = piece->unlimited
                                         ? bound->line_ends[pick.type][i]
                                         : limited_line_end(bound, node, pick, ray, &line);
        line = narrow(cells_up_to(line, stops, ray->offset), cells);
        all = squares_or(all, line);
        ends = squares_or(ends, squares_and(line, stops));
    }
    return (struct credited_threats){all, ends};
}

// Adds the threats of a regular type's picks to `subgradient`, and works out the subgradient of the
// type's fees. `picked` has the picks of all types. Returns the squares of the latter, summed by
// lane.
LANES_INLINE lanes trace_type(struct bound *bound, const struct branch_node *node,
                              const struct bound_pick *picks, struct squares picked,
                              lanes *subgradient, int cells) {
    const int type = picks->type;
    const int16_t sign = (int16_t)bound->task->types[type].piece->sign;
    lanes paid[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        paid[first / LANES] =
            lanes_of_set(&picked, first) * fee_payers(bound, node, type) -
            (lanes_of_set(&bound->picked[type], first) & fee_own_mask(bound, node, type));
    }
    for (int i = 0; i < node->left[type]; i++) {
        const struct credited_threats threats = trace_rays(bound, node, picks[i], cells);
        const struct squares counted = squares_without(
            threats.all, squares_without(threats.ends, bound->task->always_checked));
        for (int first = 0; first < cells; first += LANES) {
            subgradient[first / LANES] += lanes_of_set(&counted, first) & sign;
            paid[first / LANES] -= lanes_of_set(&threats.ends, first);
        }
    }
    lanes squares = {0};
    for (int first = 0; first < cells; first += LANES) {
        // A fee that is zero can fall no further.
        const lanes least = (lanes_load(node->fee[type] + first) > 0) & (int16_t)-SUBGRADIENT_MAX;
        const lanes change =
            lanes_min(lanes_max(paid[first / LANES], least), lanes_all(SUBGRADIENT_MAX)) &
            lanes_of_set(&bound->open, first);
        lanes_store(bound->fee_subgradient[type] + first, change);
        squares += change * change;
    }
    return squares * STEP_RULES[bound->stage].fee_weight;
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

// Works out the subgradient: the errors as the bound reckons them with the picks in place, and the
// fees that would go unmatched. Returns the square of its length.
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
    lanes squares = {0};
    for (const struct bound_pick *pick = bound->picks; pick < bound->picks + bound->pick_count;) {
        const struct piece_geometry *piece = task->types[pick->type].piece;
        if (piece->regular) {
            squares += trace_type(bound, node, pick, picked, subgradient, cells);
            pick += node->left[pick->type];
        } else {
            trace_routes(bound, &bound->possible[pick->type][pick->cell], piece->sign);
            pick++;
        }
    }
    for (int first = 0; first < cells; first += LANES) {
        const lanes sum = lanes_load(bound->subgradient + first) + subgradient[first / LANES];
        const lanes change =
            lanes_clamp(sum, SUBGRADIENT_MAX) & lanes_of_set(&bound->checked, first);
        lanes_store(bound->subgradient + first, change);
        squares += change * change;
    }
    return lanes_dot(squares, lanes_all(1));
}

// Polyak's step, and then a rescaling, since only the ratios of prices and fees matter. `length` is
// the square of the subgradient's.
LANES_INLINE void step_prices(struct bound *bound, struct branch_node *node, int32_t length,
                              int cells) {
    enum { STEP_MAX = 4000 };
    const struct step_rule *rule = &STEP_RULES[bound->stage];
    int32_t step = rule->size * (bound->slack + rule->beyond) / length;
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
    const int16_t fee_step = (int16_t)(step * rule->fee_size / FRACTION);
    for (int type = 1; rule->fee_size > 0 && type < bound->task->type_end; type++) {
        for (int first = 0; fee_payers(bound, node, type) > 0 && first < cells; first += LANES) {
            const lanes move =
                lanes_load(bound->fee_subgradient[type] + first) * fee_step / FRACTION;
            const lanes fee =
                lanes_max(lanes_min(lanes_load(node->fee[type] + first) + move, lanes_all(FEE_MAX)),
                          lanes_all(0));
            lanes_store(node->fee[type] + first,
                        lanes_min(fee * (int16_t)factor >> 4, lanes_all(FEE_MAX)));
        }
    }
}

static void halve_prices(const struct threat_task *task, struct branch_node *node) {
    for (int cell = 0; cell < CELLS; cell++) {
        node->price[cell] /= 2;
        for (int type = 1; type < task->type_end; type++) {
            node->fee[type][cell] /= 2;
        }
    }
}

LANES_INLINE bool run_round(struct bound *bound, struct branch_node *node, int cells) {
    const struct threat_task *task = bound->task;
    if (node->fresh) {
        nudge_prices(bound, node, cells);
        node->fresh = false;
    }
    bound->open = node_open(node, task);
    if (squares_count(bound->open) < node->unplaced) {
        return false;
    }
    int32_t slack = fill_planes(bound, node, cells);
    while (!fill_base(bound, node, cells)) {
        halve_prices(task, node);
        slack = fill_planes(bound, node, cells);
    }
    bound->pick_count = 0;
    for (int type = 1; type < task->type_end; type++) {
        if (squares_count(narrow(node->domain[type], cells)) < node->left[type]) {
            return false;
        }
        if (node->left[type] > 0) {
            score_type(bound, node, type, cells);
        }
    }
    for (int type = 1; type < task->type_end; type++) {
        slack += pick_best(bound, node, type, cells);
    }
    if (slack < 0) {
        return false;
    }
    bound->slack = slack;
    bound->choices = 0;
    for (int type = 1; type < task->type_end; type++) {
        if (node->left[type] > 0) {
            rule_out(bound, node, type, slack, cells);
            bound->choices += squares_count(narrow(node->domain[type], cells));
        }
    }
    const int32_t length = trace_picks(bound, node, cells);
    if (length > 0) {
        step_prices(bound, node, length, cells);
    }
    return true;
}

// The `tighten` of struct kernels.
LANES_CODE static bool bound_tighten(struct bound *bound, struct branch_node *node) {
    return bound->task->geometry->cells <= WORD_CELLS ? run_round(bound, node, WORD_CELLS)
                                                      : run_round(bound, node, CELLS);
}
