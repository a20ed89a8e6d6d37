// Prepares a node for the bound: the errors that the placed pieces leave, and how new pieces could
// change those pieces' threats. The rounds themselves are in simd/bound_kernel.h.
#include "puzzles/threat/solve/bound.h"

void bound_begin(struct bound *bound, const struct threat_task *task) {
    enum { PRICE_MAX = 16 * PRICE_UNIT, WORK_A_NODE = 6144, PIECE_WORK = 160, ROUTE_WORK = 6 };
    bound->task = task;
    bound->with_fees = false;
    bound->price_max = GAIN_PART / task->reach < PRICE_MAX ? GAIN_PART / task->reach : PRICE_MAX;
    size_t work = PIECE_WORK * (size_t)task->pieces;
    for (int type = 1; type < task->type_end; type++) {
        const struct piece_geometry *piece = task->types[type].piece;
        work += piece->regular ? piece->ray_count * (size_t)task->geometry->cells
                               : ROUTE_WORK * (size_t)piece->first[CELLS];
    }
    bound->effort = 1 + work / WORK_A_NODE;
}

void bound_start_fees(struct bound *bound) {
    if (!bound->with_fees && bound->task->unlimited) {
        bound->with_fees = true;
        fees_begin(&bound->fees, bound->task);
    }
}

static void add_ray_threats(struct bound *bound, const struct branch_node *node,
                            const struct piece_geometry *piece, uint8_t from) {
    for (size_t i = 0; i < piece->ray_count; i++) {
        const uint8_t *next = piece->rays[i].direction->next;
        uint8_t at = next[from];
        if (i < piece->leap_count) {
            bound->error[at] = (int16_t)(bound->error[at] + piece->sign);
            continue;
        }
        struct bound_line *line = &bound->lines[bound->line_count];
        size_t length = 0;
        line->direction = piece->rays[i].direction;
        line->reached = (struct squares){{0, 0}};
        for (int left = piece->rays[i].range; left > 0 && at != CELL_NOWHERE; left--) {
            bound->error[at] = (int16_t)(bound->error[at] + piece->sign);
            line->cells[length] = at;
            squares_add(&line->reached, at);
            length += length > 0 || squares_has(bound->open, at);
            at = node->placement.type[at] == TYPE_EMPTY ? next[at] : CELL_NOWHERE;
        }
        line->sign = (int8_t)piece->sign;
        line->index = piece->rays[i].index;
        line->length = (uint8_t)length;
        bound->line_count += length > 1;
    }
}

// Whether the route is open in some placement that adds pieces on `open` only.
static bool may_open(const struct route *route, struct squares occupied, struct squares open) {
    return !squares_any(squares_and(route->clear, occupied)) &&
           !cells_several(squares_and(route->screen, occupied)) &&
           squares_any(squares_and(route->screen, squares_or(occupied, open))) ==
               squares_any(route->screen);
}

// The cells of `open` on which a piece would make a difference to the route.
static struct squares triggers_of(const struct route *route, struct squares open) {
    return squares_and(squares_or(route->clear, route->screen), open);
}

static struct possible_threats possible_from(const struct piece_geometry *piece, uint8_t from,
                                             struct squares occupied, struct squares open) {
    struct possible_threats threats = {{{0, 0}}, {{0, 0}}};
    for (uint32_t i = piece->first[from]; i < piece->first[from + 1]; i++) {
        const struct route *route = &piece->routes[i];
        if (may_open(route, occupied, open)) {
            squares_add(&threats.all, route->to);
            squares_add(&threats.certain,
                        squares_any(triggers_of(route, open)) ? CELL_NOWHERE : route->to);
        }
    }
    squares_remove(&threats.certain, CELL_NOWHERE);
    return threats;
}

static void add_route_threats(struct bound *bound, const struct branch_node *node,
                              const struct piece_geometry *piece, uint8_t from) {
    const struct squares now = geometry_threats(piece, from, node->occupied);
    for (struct squares rest = now; squares_any(rest);) {
        const uint8_t to = squares_pop(&rest);
        bound->error[to] = (int16_t)(bound->error[to] + piece->sign);
    }
    const struct possible_threats threats = possible_from(piece, from, node->occupied, bound->open);
    const struct squares unsettled =
        squares_and(squares_without(threats.all, threats.certain), bound->checked);
    struct unsettled_threat *threat_on[CELLS];
    for (struct squares rest = unsettled; squares_any(rest);) {
        const uint8_t to = squares_pop(&rest);
        threat_on[to] = &bound->unsettled[bound->unsettled_count++];
        *threat_on[to] = (struct unsettled_threat){
            .to = to, .change = (int8_t)(squares_has(now, to) ? -piece->sign : piece->sign)};
    }
    for (uint32_t i = piece->first[from]; i < piece->first[from + 1]; i++) {
        const struct route *route = &piece->routes[i];
        if (squares_has(unsettled, route->to) && may_open(route, node->occupied, bound->open)) {
            struct unsettled_threat *threat = threat_on[route->to];
            threat->triggers = squares_or(threat->triggers, triggers_of(route, bound->open));
        }
    }
}

static void find_possible_threats(struct bound *bound, const struct branch_node *node) {
    // The last piece cannot be blocked or screened by a later one.
    const struct squares others = node->unplaced > 1 ? bound->open : (struct squares){{0, 0}};
    for (int type = 1; type < bound->task->type_end; type++) {
        const struct piece_geometry *piece = bound->task->types[type].piece;
        for (struct squares rest = node->domain[type]; !piece->regular && squares_any(rest);) {
            const uint8_t cell = squares_pop(&rest);
            bound->possible[type][cell] = possible_from(piece, cell, node->occupied, others);
        }
    }
}

void bound_prepare(struct bound *bound, struct branch_node *node) {
    const struct threat_task *task = bound->task;
    bound->open = (struct squares){{0, 0}};
    bound->checked =
        squares_or(task->always_checked, squares_without(task->checked_if_empty, node->occupied));
    uint8_t *type_left = bound->types_left;
    for (int type = 1; type < task->type_end; type++) {
        *type_left = (uint8_t)type;
        type_left += node->left[type] > 0;
        bound->open = squares_or(bound->open, node->domain[type]);
        bound->picked[type] = (struct squares){{0, 0}};
    }
    *type_left = TYPE_EMPTY;
    bound->line_count = 0;
    bound->unsettled_count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        bound->error[cell] = (int16_t)-task->wanted[cell];
    }
    for (struct squares rest = node->occupied; squares_any(rest);) {
        const uint8_t from = squares_pop(&rest);
        const struct piece_geometry *piece = task->types[node->placement.type[from]].piece;
        (piece->regular ? add_ray_threats : add_route_threats)(bound, node, piece, from);
    }
    bound->error[CELL_NOWHERE] = 0;
    for (struct squares rest = squares_without(task->allowed, bound->checked); squares_any(rest);) {
        bound->error[squares_pop(&rest)] = 0;
    }
    if (!task->regular) {
        find_possible_threats(bound, node);
    }
    if (bound->with_fees) {
        fees_prepare(&bound->fees, task, node, bound->error, bound->lines, bound->line_count);
    }
}
