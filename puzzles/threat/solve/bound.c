// Surveys a node for the bound: the errors that the placed pieces leave, and how new pieces could
// change those pieces' threats. The rounds themselves are in bound_kernel.h.
#include "puzzles/threat/solve/bound.h"

void bound_begin(struct bound *bound, const struct threat_task *task) {
    enum { PRICE_MAX = 16 * PRICE_UNIT, WORK_A_NODE = 6144, PIECE_WORK = 160, ROUTE_WORK = 6 };
    bound->task = task;
    bound->price_max = GAIN_PART / task->reach < PRICE_MAX ? GAIN_PART / task->reach : PRICE_MAX;
    for (int cell = 0; cell < CELLS; cell++) {
        bound->firm[cell] = squares_has(task->firm, (uint8_t)cell);
    }
    size_t work = PIECE_WORK * (size_t)task->pieces;
    for (int sort = 1; sort < task->sort_end; sort++) {
        const struct piece_geometry *shape = task->sorts[sort].shape;
        work += shape->regular ? shape->beam_count * (size_t)task->geometry->cells
                               : ROUTE_WORK * (size_t)shape->first[CELLS];
    }
    bound->effort = 1 + work / WORK_A_NODE;
}

static void survey_beams(struct bound *bound, const struct node *node,
                         const struct piece_geometry *shape, uint8_t from) {
    for (size_t i = 0; i < shape->beam_count; i++) {
        const uint8_t *next = shape->beams[i].direction->next;
        uint8_t at = next[from];
        if (i < shape->leap_count) {
            bound->error[at] = (int16_t)(bound->error[at] + shape->sign);
            continue;
        }
        struct bound_line *line = &bound->lines[bound->line_count];
        size_t length = 0;
        line->handles = (struct squares){{0, 0}};
        for (int left = shape->beams[i].range; left > 0 && at != CELL_NOWHERE; left--) {
            bound->error[at] = (int16_t)(bound->error[at] + shape->sign);
            line->cells[length] = at;
            squares_add(&line->handles, at);
            length += length > 0 || squares_has(bound->open, at);
            at = node->placement.sort[at] == SORT_EMPTY ? next[at] : CELL_NOWHERE;
        }
        line->sign = (int8_t)shape->sign;
        line->length = (uint8_t)length;
        bound->line_count += length > 1;
    }
}

// Whether the route is open in some placement that adds pieces on `open` only.
static bool may_open(const struct route *route, struct squares taken, struct squares open) {
    return !squares_any(squares_and(route->clear, taken)) &&
           !cells_several(squares_and(route->screen, taken)) &&
           squares_any(squares_and(route->screen, squares_or(taken, open))) ==
               squares_any(route->screen);
}

// The cells of `open` on which a piece would make a difference to the route.
static struct squares handles_of(const struct route *route, struct squares open) {
    return squares_and(squares_or(route->clear, route->screen), open);
}

static struct prospect prospect_from(const struct piece_geometry *shape, uint8_t from,
                                     struct squares taken, struct squares open) {
    struct prospect prospect = {{{0, 0}}, {{0, 0}}};
    for (uint32_t i = shape->first[from]; i < shape->first[from + 1]; i++) {
        const struct route *route = &shape->routes[i];
        if (may_open(route, taken, open)) {
            squares_add(&prospect.perhaps, route->to);
            squares_add(&prospect.surely,
                        squares_any(handles_of(route, open)) ? CELL_NOWHERE : route->to);
        }
    }
    squares_remove(&prospect.surely, CELL_NOWHERE);
    return prospect;
}

static void survey_routes(struct bound *bound, const struct node *node,
                          const struct piece_geometry *shape, uint8_t from) {
    const struct squares now = geometry_threats(shape, from, node->taken);
    for (struct squares rest = now; squares_any(rest);) {
        const uint8_t to = squares_pop(&rest);
        bound->error[to] = (int16_t)(bound->error[to] + shape->sign);
    }
    const struct prospect prospect = prospect_from(shape, from, node->taken, bound->open);
    const struct squares unsettled =
        squares_and(squares_without(prospect.perhaps, prospect.surely), bound->judged);
    struct lever *lever_of[CELLS];
    for (struct squares rest = unsettled; squares_any(rest);) {
        const uint8_t to = squares_pop(&rest);
        lever_of[to] = &bound->levers[bound->lever_count++];
        *lever_of[to] = (struct lever){
            .to = to, .change = (int8_t)(squares_has(now, to) ? -shape->sign : shape->sign)};
    }
    for (uint32_t i = shape->first[from]; i < shape->first[from + 1]; i++) {
        const struct route *route = &shape->routes[i];
        if (squares_has(unsettled, route->to) && may_open(route, node->taken, bound->open)) {
            struct lever *lever = lever_of[route->to];
            lever->handles = squares_or(lever->handles, handles_of(route, bound->open));
        }
    }
}

static void survey_prospects(struct bound *bound, const struct node *node) {
    // The last piece has no other to reckon with.
    const struct squares others = node->unplaced > 1 ? bound->open : (struct squares){{0, 0}};
    for (int sort = 1; sort < bound->task->sort_end; sort++) {
        const struct piece_geometry *shape = bound->task->sorts[sort].shape;
        for (struct squares rest = node->domain[sort]; !shape->regular && squares_any(rest);) {
            const uint8_t cell = squares_pop(&rest);
            bound->prospects[sort][cell] = prospect_from(shape, cell, node->taken, others);
        }
    }
}

void bound_survey(struct bound *bound, const struct node *node) {
    const struct threat_task *task = bound->task;
    bound->open = node_open(node, task);
    bound->judged = squares_or(task->firm, squares_without(task->soft, node->taken));
    bound->line_count = 0;
    bound->lever_count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        bound->error[cell] = (int16_t)-task->wanted[cell];
    }
    for (struct squares rest = node->taken; squares_any(rest);) {
        const uint8_t from = squares_pop(&rest);
        const struct piece_geometry *shape = task->sorts[node->placement.sort[from]].shape;
        (shape->regular ? survey_beams : survey_routes)(bound, node, shape, from);
    }
    bound->error[CELL_NOWHERE] = 0;
    for (struct squares rest = squares_without(task->stands, bound->judged); squares_any(rest);) {
        bound->error[squares_pop(&rest)] = 0;
    }
    if (!task->regular) {
        survey_prospects(bound, node);
    }
}
