// The squares that a piece threatens, and the routes by which it can.
#include "puzzles/movement.h"

#include <pthread.h>
#include <stdlib.h>

// Where a piece has got to along one ray.
struct ray_walk {
    int file;
    int rank;
    int files; // One leap, turned for Black.
    int ranks;
};

static struct ray_walk walk_from(const struct ray *ray, square_id from, bool black) {
    const int turn = black ? -1 : 1;
    return (struct ray_walk){square_file(from), square_rank(from), ray->files * turn,
                             ray->ranks * turn};
}

// Makes one leap. Returns where it lands, or SQUARE_NONE off the board or on a wall.
static inline square_id walk_on(struct ray_walk *walk, const struct board *board) {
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
static struct squares squares_passed(const struct ray_walk *walk) {
    struct squares passed = {{0, 0}};
    int files = walk->files;
    int ranks = walk->ranks;
    for (;;) {
        const int longer = abs(files) - abs(ranks);
        files -= longer >= 0 ? sign(files) : 0;
        ranks -= longer <= 0 ? sign(ranks) : 0;
        if (files == 0 && ranks == 0) {
            return passed;
        }
        squares_add(&passed, square_at(walk->file - files, walk->rank - ranks));
    }
}

static inline void add_threats(const struct ray *ray, struct ray_walk walk,
                               const struct board *board, struct squares *threats) {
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
                 squares_and(squares_passed(&walk), squares_or(board->pieces, board->walls))))) {
            return;
        }
        squares_add(threats, to);
        if (board->cell[to] != CELL_EMPTY) {
            return;
        }
    }
}

// Most pieces are made of these sets of rays, which look the same to both colours. Their threats
// come from tables, with no branch that depends on the board.
enum family { FAMILY_ROOK, FAMILY_BISHOP, FAMILY_WAZIR, FAMILY_FERZ, FAMILY_KNIGHT, FAMILY_COUNT };

static const struct {
    int squared_leap;
    int range;
    int rays;
} FAMILIES[FAMILY_COUNT] = {
    {1, RANGE_UNLIMITED, 4}, {2, RANGE_UNLIMITED, 4}, {1, 1, 4}, {2, 1, 4}, {5, 1, 8},
};

// On the largest board. The last two lines of each rider lead to higher squares.
static struct squares lines[SQUARE_COUNT][FAMILY_WAZIR][4];
static struct squares landings[SQUARE_COUNT][FAMILY_COUNT];
static struct squares areas[BOARD_MAX_FILES + 1][BOARD_MAX_RANKS + 1];

static void fill_family(square_id from, enum family family) {
    static const struct board LARGEST = {.files = BOARD_MAX_FILES, .ranks = BOARD_MAX_RANKS};
    size_t line = 0;
    for (int8_t files = -2; files <= 2; files++) {
        for (int8_t ranks = -2; ranks <= 2; ranks++) {
            if (files * files + ranks * ranks == FAMILIES[family].squared_leap) {
                const struct ray ray = {files, ranks, (uint8_t)FAMILIES[family].range,
                                        PASSAGE_PLAIN};
                add_threats(&ray, walk_from(&ray, from, false), &LARGEST,
                            family < FAMILY_WAZIR ? &lines[from][family][line++]
                                                  : &landings[from][family]);
            }
        }
    }
}

static void fill_tables(void) {
    for (square_id from = 0; from != SQUARE_COUNT; from++) {
        for (enum family family = 0; family < FAMILY_COUNT; family++) {
            fill_family(from, family);
        }
        const int file = square_file(from);
        const int rank = square_rank(from);
        areas[file + 1][rank + 1] = squares_or(areas[file][rank + 1], areas[file + 1][rank]);
        squares_add(&areas[file + 1][rank + 1], from);
    }
}

// FAMILY_COUNT for a ray of no family.
static enum family family_of(const struct ray *ray) {
    enum family family = 0;
    while (family < FAMILY_COUNT &&
           (ray->passage != PASSAGE_PLAIN || ray->range != FAMILIES[family].range ||
            ray->files * ray->files + ray->ranks * ray->ranks != FAMILIES[family].squared_leap)) {
        family++;
    }
    return family;
}

void movement_summarise(struct movement *movement) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_tables);
    int found[FAMILY_COUNT + 1] = {0};
    for (size_t i = 0; i < movement->count; i++) {
        found[family_of(&movement->rays[i])]++;
    }
    movement->families = 0;
    movement->other_count = 0;
    for (size_t i = 0; i < movement->count; i++) {
        const enum family family = family_of(&movement->rays[i]);
        if (family < FAMILY_COUNT && found[family] == FAMILIES[family].rays) {
            movement->families |= 1U << family;
        } else {
            movement->others[movement->other_count++] = (uint8_t)i;
        }
    }
}

// Each line up to and including its first blocker.
static inline struct squares ride(const struct squares line[4], struct squares blockers) {
    struct squares reach = {{0, 0}};
    for (int i = 0; i < 2; i++) {
        uint64_t low = line[i].word[0] & blockers.word[0];
        uint64_t high = line[i].word[1] & blockers.word[1];
        reach.word[0] |=
            line[i].word[0] & -((uint64_t)1 << (63 - __builtin_clzll(low | 1))) & -(uint64_t)!high;
        reach.word[1] |= line[i].word[1] & -((uint64_t)1 << (63 - __builtin_clzll(high | 1)));

        low = line[i + 2].word[0] & blockers.word[0];
        high = line[i + 2].word[1] & blockers.word[1];
        reach.word[0] |= line[i + 2].word[0] & (low ^ (low - 1));
        reach.word[1] |= line[i + 2].word[1] & (high ^ (high - 1)) & -(uint64_t)!low;
    }
    return reach;
}

struct squares movement_threats(const struct movement *movement, const struct board *board,
                                square_id from, bool black) {
    const struct squares blockers = squares_or(board->pieces, board->walls);
    struct squares threats = {{0, 0}};
    for (unsigned rest = movement->families; rest != 0; rest &= rest - 1) {
        const enum family family = (enum family)__builtin_ctz(rest);
        threats = squares_or(threats, family < FAMILY_WAZIR ? ride(lines[from][family], blockers)
                                                            : landings[from][family]);
    }
    threats =
        squares_without(squares_and(threats, areas[board->files][board->ranks]), board->walls);
    for (size_t i = 0; i < movement->other_count; i++) {
        const struct ray *ray = &movement->rays[movement->others[i]];
        add_threats(ray, walk_from(ray, from, black), board, &threats);
    }
    return threats;
}

static size_t leap_routes(const struct ray *ray, struct ray_walk walk, const struct board *board,
                          struct route *routes) {
    struct squares clear = {{0, 0}};
    size_t count = 0;
    while (count < ray->range) {
        const square_id to = walk_on(&walk, board);
        if (to == SQUARE_NONE) {
            break;
        }
        if (ray->passage == PASSAGE_LAME) {
            clear = squares_or(clear, squares_passed(&walk));
            if (squares_any(squares_and(clear, board->walls))) {
                break;
            }
        }
        routes[count++] = (struct route){.to = to, .clear = clear};
        squares_add(&clear, to);
    }
    return count;
}

static size_t hop_routes(const struct ray *ray, struct ray_walk walk, const struct board *board,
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
        const struct ray_walk walk = walk_from(ray, from, black);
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
