// Explains a piece from its compiled rays, so that the picture and the words are what is played.
#include "formats/drawing/move_diagram.h"

#include <stdlib.h>

enum { MIN_RADIUS = 2, RIDER_RADIUS = 3, MAX_RADIUS = 4 };

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static int long_leg(const struct ray *ray) {
    return larger(abs(ray->files), abs(ray->ranks));
}

static int short_leg(const struct ray *ray) {
    return smaller(abs(ray->files), abs(ray->ranks));
}

// Room for the longest leap, and for enough of a line to show that it goes on, or where it ends.
static int radius_for(const struct movement *movement) {
    int radius = MIN_RADIUS;
    for (const struct ray *ray = movement->rays; ray < movement->rays + movement->count; ray++) {
        if (ray_hops(ray)) {
            radius = MAX_RADIUS;
        } else if (ray->range == RANGE_UNLIMITED) {
            radius = larger(radius, larger(RIDER_RADIUS, 2 * long_leg(ray)));
        } else {
            radius = larger(radius, ray->range * long_leg(ray) + (ray->range > 1));
        }
    }
    return smaller(radius, MAX_RADIUS);
}

static square_id along(const struct board *board, const struct ray *ray, int leaps) {
    const int file = board->files / 2 + leaps * ray->files;
    const int rank = board->ranks / 2 + leaps * ray->ranks;
    return board_holds(board, file, rank) ? square_at(file, rank) : SQUARE_NONE;
}

// Adds pieces to hop over: on one line far off, on the next near, on the third none.
static void add_screens(const struct movement *movement, struct board *board) {
    size_t seen = 0;
    for (const struct ray *ray = movement->rays; ray < movement->rays + movement->count; ray++) {
        if (!ray_hops(ray) || along(board, ray, 2) == SQUARE_NONE) {
            continue;
        }
        const size_t turn = seen++ % 3;
        if (turn < 2) {
            const bool far = turn == 0 && ray->range > 2 && along(board, ray, 3) != SQUARE_NONE;
            const square_id screen = along(board, ray, far ? 2 : 1);
            if (screen != SQUARE_NONE) {
                board_put(board, screen, 'P');
            }
        }
    }
}

// Blocks every way to the end of one lame leap.
static void add_blockers(const struct movement *movement, struct board *board, square_id centre) {
    square_id goal = SQUARE_NONE;
    for (const struct ray *ray = movement->rays; ray < movement->rays + movement->count; ray++) {
        if (goal == SQUARE_NONE && ray->passage == PASSAGE_LAME && long_leg(ray) > 1) {
            goal = along(board, ray, 1);
        }
    }
    struct route routes[MOVEMENT_MAX_ROUTES];
    const size_t count = movement_routes(movement, board, centre, false, routes);
    for (struct route *route = routes; route < routes + count; route++) {
        if (route->to == goal && squares_any(route->clear) &&
            !squares_any(squares_and(route->clear, board->pieces))) {
            board_put(board, squares_pop(&route->clear), 'P');
        }
    }
}

struct move_diagram move_diagram_for(const struct piece_type *piece) {
    const struct movement *movement = &piece->movement;
    const int radius = radius_for(movement);
    struct move_diagram diagram = {.size = 2 * radius + 1, .centre = square_at(radius, radius)};
    struct board board = {.files = (uint8_t)diagram.size, .ranks = (uint8_t)diagram.size};
    const struct squares unhindered = movement_threats(movement, &board, diagram.centre, false);
    add_screens(movement, &board);
    add_blockers(movement, &board, diagram.centre);
    diagram.others = board.pieces;
    diagram.captures = movement_threats(movement, &board, diagram.centre, false);
    diagram.blocked = squares_without(unhindered, diagram.captures);
    return diagram;
}

static bool same_group(const struct ray *a, const struct ray *b) {
    return long_leg(a) == long_leg(b) && short_leg(a) == short_leg(b) && a->range == b->range &&
           a->passage == b->passage;
}

// The rays that differ in direction alone.
struct ray_group {
    const struct ray *ray;
    int count;
    int forwards;
    int backwards;
};

static struct ray_group group_like(const struct movement *movement, const struct ray *like) {
    struct ray_group group = {.ray = like};
    for (const struct ray *ray = movement->rays; ray < movement->rays + movement->count; ray++) {
        if (same_group(ray, like)) {
            group.count++;
            group.forwards += ray->ranks > 0;
            group.backwards += ray->ranks < 0;
        }
    }
    return group;
}

static bool is_oblique(const struct ray *ray) {
    return short_leg(ray) != 0 && short_leg(ray) != long_leg(ray);
}

static const char *restriction(struct ray_group group) {
    const int all = is_oblique(group.ray) ? 8 : 4;
    const int one_side = short_leg(group.ray) == 0 ? 1 : all / 2;
    if (group.count >= all) {
        return "";
    }
    if (group.count == one_side && (group.forwards == one_side || group.backwards == one_side)) {
        return group.forwards ? ", forwards only" : ", backwards only";
    }
    if (group.count == 2 && group.forwards + group.backwards == 0) {
        return ", sideways only";
    }
    if (group.count == all - one_side && group.backwards == 0) {
        return ", forwards or sideways";
    }
    return ", in the directions shown";
}

// `both` joins the straight way to the same one on the diagonals, as a queen has them.
static void describe_group(struct ray_group group, bool both, struct buffer *out) {
    const struct ray *ray = group.ray;
    const char *line = short_leg(ray) == 0 ? "straight" : "diagonally";
    line = both ? "straight or diagonally" : line;
    if (is_oblique(ray)) {
        buffer_format(out, "Leaps %d squares one way and %d the other", long_leg(ray),
                      short_leg(ray));
    } else if (long_leg(ray) > 1) {
        buffer_format(out, "Leaps %d squares %s", long_leg(ray), line);
    } else if (ray->range == RANGE_UNLIMITED) {
        buffer_format(out, "Slides %s", line);
    } else if (ray->range > 1) {
        buffer_format(out, "Slides up to %d squares %s", ray->range, line);
    } else {
        buffer_format(out, "Steps one square %s", line);
    }
    buffer_add(out, restriction(group));
    if (long_leg(ray) > 1 && ray->range == RANGE_UNLIMITED) {
        buffer_add(out, ", again and again in one line");
        buffer_add(out, ray_hops(ray) ? "" : " until it meets a piece");
    } else if (long_leg(ray) > 1 && ray->range > 1) {
        buffer_format(out, ", up to %d times in one line", ray->range);
    }
    if (ray_hops(ray)) {
        buffer_add(out, ", hops over the first piece and captures ");
        buffer_add(out, ray->passage == PASSAGE_BEHIND ? "just behind it" : "the next one");
    }
    if (ray->passage == PASSAGE_LAME && long_leg(ray) > 1) {
        buffer_add(out, ", but cannot jump over anything");
    }
    buffer_add_char(out, '.');
}

void move_diagram_describe(const struct piece_type *piece, struct buffer *out) {
    const struct movement *movement = &piece->movement;
    bool described[MOVEMENT_MAX_RAYS] = {0};
    if (movement->count == 0) {
        buffer_add(out, "Captures nothing.");
    }
    for (size_t i = 0; i < movement->count; i++) {
        if (described[i]) {
            continue;
        }
        const struct ray *ray = &movement->rays[i];
        const struct ray_group group = group_like(movement, ray);
        struct ray twin = *ray;
        twin.files = (int8_t)long_leg(ray);
        twin.ranks = (int8_t)(short_leg(ray) == 0 ? long_leg(ray) : 0);
        const bool both =
            !is_oblique(ray) && group.count == 4 && group_like(movement, &twin).count == 4;
        buffer_add(out, i == 0 ? "" : " ");
        describe_group(group, both, out);
        for (size_t k = i; k < movement->count; k++) {
            described[k] |= same_group(&movement->rays[k], ray) ||
                            (both && same_group(&movement->rays[k], &twin));
        }
    }
}
