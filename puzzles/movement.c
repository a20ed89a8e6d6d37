// The squares that a piece threatens, and the routes by which it can.
#include "puzzles/movement.h"

#include <stdlib.h>

// A piece's way along one ray.
struct walk {
    int file;
    int rank;
    int files; // One leap, turned for Black.
    int ranks;
};

static struct walk walk_from(const struct ray *ray, square_id from, bool black) {
    const int turn = black ? -1 : 1;
    return (struct walk){square_file(from), square_rank(from), ray->files * turn,
                         ray->ranks * turn};
}

// Makes one leap. Returns where it lands, or SQUARE_NONE off the board or on a wall.
static inline square_id walk_on(struct walk *walk, const struct board *board) {
    walk->file += walk->files;
    walk->rank += walk->ranks;
    if (!board_holds(board, walk->file, walk->rank)) {
        return SQUARE_NONE;
    }
    const square_id square = square_at(walk->file, walk->rank);
    return board->cell[square] == CELL_WALL ? SQUARE_NONE : square;
}

static int sign(int number) {
    return (number > 0) - (number < 0);
}

// The squares passed by the leap that has just landed: first straight along its longer side, then
// diagonally, as the horse and the elephant go in xiangqi and janggi.
static struct squares way_of_leap(const struct walk *walk) {
    struct squares way = {{0, 0}};
    int files = walk->files;
    int ranks = walk->ranks;
    for (;;) {
        const int longer = abs(files) - abs(ranks);
        files -= longer >= 0 ? sign(files) : 0;
        ranks -= longer <= 0 ? sign(ranks) : 0;
        if (files == 0 && ranks == 0) {
            return way;
        }
        squares_add(&way, square_at(walk->file - files, walk->rank - ranks));
    }
}

static inline void add_threats(const struct ray *ray, struct walk walk, const struct board *board,
                               struct squares *threats) {
    square_id to = SQUARE_NONE;
    int leaps = ray->range;
    if (ray_hops(ray)) {
        do {
            to = walk_on(&walk, board);
            leaps--;
        } while (to != SQUARE_NONE && board->cell[to] == CELL_EMPTY);
        if (to == SQUARE_NONE) {
            return;
        }
        leaps = ray->passage == PASSAGE_BEHIND && leaps > 1 ? 1 : leaps;
    }
    for (; leaps > 0; leaps--) {
        to = walk_on(&walk, board);
        if (to == SQUARE_NONE ||
            (ray->passage == PASSAGE_LAME &&
             squares_any(
                 squares_and(way_of_leap(&walk), squares_or(board->pieces, board->walls))))) {
            return;
        }
        squares_add(threats, to);
        if (board->cell[to] != CELL_EMPTY) {
            return;
        }
    }
}

struct squares movement_threats(const struct movement *movement, const struct board *board,
                                square_id from, bool black) {
    struct squares threats = {{0, 0}};
    for (size_t i = 0; i < movement->count; i++) {
        const struct ray *ray = &movement->rays[i];
        add_threats(ray, walk_from(ray, from, black), board, &threats);
    }
    return threats;
}

static size_t leap_routes(const struct ray *ray, struct walk walk, const struct board *board,
                          struct route *routes) {
    struct squares clear = {{0, 0}};
    size_t count = 0;
    while (count < ray->range) {
        const square_id to = walk_on(&walk, board);
        if (to == SQUARE_NONE) {
            break;
        }
        if (ray->passage == PASSAGE_LAME) {
            clear = squares_or(clear, way_of_leap(&walk));
            if (squares_any(squares_and(clear, board->walls))) {
                break;
            }
        }
        routes[count++] = (struct route){.to = to, .clear = clear};
        squares_add(&clear, to);
    }
    return count;
}

static size_t hop_routes(const struct ray *ray, struct walk walk, const struct board *board,
                         struct route *routes) {
    struct route route = {.to = walk_on(&walk, board)};
    size_t count = 0;
    while (route.to != SQUARE_NONE && count + 1 < ray->range) {
        if (ray->passage == PASSAGE_BEHIND) {
            route.clear = squares_or(route.clear, route.screen);
            route.screen = (struct squares){{0, 0}};
        }
        squares_add(&route.screen, route.to);
        route.to = walk_on(&walk, board);
        if (route.to != SQUARE_NONE) {
            routes[count++] = route;
        }
    }
    return count;
}

size_t movement_routes(const struct movement *movement, const struct board *board, square_id from,
                       bool black, struct route routes[MOVEMENT_MAX_ROUTES]) {
    size_t count = 0;
    for (size_t i = 0; i < movement->count; i++) {
        const struct ray *ray = &movement->rays[i];
        const struct walk walk = walk_from(ray, from, black);
        count += ray_hops(ray) ? hop_routes(ray, walk, board, routes + count)
                               : leap_routes(ray, walk, board, routes + count);
    }
    return count;
}

bool movement_hops(const struct movement *movement) {
    for (size_t i = 0; i < movement->count; i++) {
        if (ray_hops(&movement->rays[i])) {
            return true;
        }
    }
    return false;
}
