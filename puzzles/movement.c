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
    if (ray->passage == PASSAGE_HOP) {
        do {
            to = walk_on(&walk, board);
        } while (to != SQUARE_NONE && board->cell[to] == CELL_EMPTY);
        if (to == SQUARE_NONE) {
            return;
        }
    }
    for (int leaps = 0; leaps < ray->range; leaps++) {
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

// The screen stands within `range` leaps before the landing square, and all before that is clear.
static size_t hop_routes(const struct ray *ray, struct walk walk, const struct board *board,
                         struct route *routes) {
    square_id passed[BOARD_MAX_FILES];
    size_t passed_count = 0;
    for (square_id to = walk_on(&walk, board); to != SQUARE_NONE; to = walk_on(&walk, board)) {
        if (passed_count > 0) {
            struct route *route = &routes[passed_count - 1];
            *route = (struct route){.to = to};
            for (size_t i = 0; i < passed_count; i++) {
                squares_add(passed_count - i <= ray->range ? &route->screen : &route->clear,
                            passed[i]);
            }
        }
        passed[passed_count++] = to;
    }
    return passed_count > 0 ? passed_count - 1 : 0;
}

size_t movement_routes(const struct movement *movement, const struct board *board, square_id from,
                       bool black, struct route routes[MOVEMENT_MAX_ROUTES]) {
    size_t count = 0;
    for (size_t i = 0; i < movement->count; i++) {
        const struct ray *ray = &movement->rays[i];
        const struct walk walk = walk_from(ray, from, black);
        count += ray->passage == PASSAGE_HOP ? hop_routes(ray, walk, board, routes + count)
                                             : leap_routes(ray, walk, board, routes + count);
    }
    return count;
}

bool movement_hops(const struct movement *movement) {
    for (size_t i = 0; i < movement->count; i++) {
        if (movement->rays[i].passage == PASSAGE_HOP) {
            return true;
        }
    }
    return false;
}
