// Compiles pieces into beams and routes over cells, and keeps them from one puzzle to the next.
#include "puzzles/threat/layout.h"

#include "puzzles/threat/threat.h"

#include <stdlib.h>

void layout_free(struct layout *layout) {
    for (uint64_t made = layout->shapes_made; made != 0; made &= made - 1) {
        free(layout->shapes[__builtin_ctzll(made)].routes);
    }
    layout->shapes_made = 0;
}

void layout_fit(struct layout *layout, const struct position *position) {
    const struct board *board = &position->board;
    const bool same_board = layout->bare.files == board->files &&
                            layout->bare.ranks == board->ranks &&
                            squares_equal(layout->bare.walls, board->walls);
    if (same_board && layout->fingerprint == position->variant->fingerprint) {
        return;
    }
    layout_free(layout);
    layout->fingerprint = position->variant->fingerprint;
    if (!same_board) {
        layout->bare = threat_bare_board(board);
        layout->cells = (board->files * board->ranks + BLOCK - 1) / BLOCK * BLOCK;
        layout->directions_made = 0;
    }
}

struct squares layout_cells(const struct layout *layout, struct squares squares) {
    struct squares cells = {{0, 0}};
    while (squares_any(squares)) {
        squares_add(&cells, layout_cell(layout, squares_pop(&squares)));
    }
    return cells;
}

static void make_direction(const struct layout *layout, int files, int ranks,
                           struct direction *direction) {
    const struct board *bare = &layout->bare;
    *direction = (struct direction){.offset = files * bare->ranks + ranks};
    memset(direction->next, CELL_NOWHERE, sizeof direction->next);
    for (struct squares rest = board_floor(bare); squares_any(rest);) {
        const square_id from = squares_pop(&rest);
        const int file = square_file(from) + files;
        const int rank = square_rank(from) + ranks;
        if (board_holds(bare, file, rank) && bare->cell[square_at(file, rank)] != CELL_WALL) {
            const uint8_t cell = layout_cell(layout, from);
            direction->next[cell] = (uint8_t)(cell + direction->offset);
            direction->onward.at[cell] = -1;
        }
    }
    for (int cell = 0; cell < layout->cells; cell++) {
        uint8_t depth = 0;
        for (uint8_t at = direction->next[cell]; at != CELL_NOWHERE; at = direction->next[at]) {
            depth++;
        }
        if (depth > direction->depth[cell / BLOCK]) {
            direction->depth[cell / BLOCK] = depth;
        }
    }
}

static uint8_t need_direction(struct layout *layout, int files, int ranks) {
    const int index = (files + LEAP_MAX) * (2 * LEAP_MAX + 1) + ranks + LEAP_MAX;
    if (!((layout->directions_made >> index) & 1)) {
        make_direction(layout, files, ranks, &layout->directions[index]);
        layout->directions_made |= (uint64_t)1 << index;
    }
    return (uint8_t)index;
}

static bool is_regular(const struct movement *movement, const struct board *board) {
    bool reached[2 * BOARD_MAX_FILES][2 * BOARD_MAX_RANKS] = {{false}};
    for (size_t i = 0; i < movement->count; i++) {
        const struct ray *ray = &movement->rays[i];
        if (ray->passage != PASSAGE_PLAIN || abs(ray->files) > LEAP_MAX ||
            abs(ray->ranks) > LEAP_MAX) {
            return false;
        }
        for (int leaps = 1; leaps <= ray->range; leaps++) {
            const int files = leaps * ray->files;
            const int ranks = leaps * ray->ranks;
            if (!board_holds(board, abs(files), abs(ranks))) {
                break;
            }
            bool *mark = &reached[BOARD_MAX_FILES + files][BOARD_MAX_RANKS + ranks];
            if (*mark) {
                return false;
            }
            *mark = true;
        }
    }
    return true;
}

static void make_beams(struct layout *layout, const struct movement *movement,
                       struct shape *shape) {
    for (int riding = 0; riding < 2; riding++) {
        shape->leap_count = shape->beam_count;
        for (const struct ray *ray = movement->rays; ray < movement->rays + movement->count;
             ray++) {
            if ((ray->range > 1) == riding &&
                board_holds(&layout->bare, abs(ray->files), abs(ray->ranks))) {
                const uint8_t index =
                    need_direction(layout, shape->sign * ray->files, shape->sign * ray->ranks);
                const struct direction *direction = &layout->directions[index];
                shape->beams[shape->beam_count++] =
                    (struct beam){direction, direction->offset, index, ray->range};
            }
        }
    }
    for (int cell = 0; cell < layout->cells; cell++) {
        const struct squares none = {{0, 0}};
        const int reach = squares_count(layout_threats(shape, (uint8_t)cell, none));
        shape->reach = reach > shape->reach ? reach : shape->reach;
    }
}

static bool make_routes(const struct layout *layout, const struct movement *movement,
                        struct shape *shape) {
    const struct squares floor = layout_cells(layout, board_floor(&layout->bare));
    size_t capacity = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        const uint32_t first = shape->first[cell];
        shape->first[cell + 1] = first;
        shape->minds[cell] = (struct squares){{0, 0}};
        if (!squares_has(floor, (uint8_t)cell)) {
            continue;
        }
        if (first + MOVEMENT_MAX_ROUTES > capacity) {
            capacity = 2 * ((size_t)first + MOVEMENT_MAX_ROUTES);
            struct route *grown = realloc(shape->routes, capacity * sizeof *grown);
            if (!grown) {
                free(shape->routes);
                return false;
            }
            shape->routes = grown;
        }
        struct route *routes = shape->routes + first;
        const size_t count = movement_routes(movement, &layout->bare, layout_square(layout, cell),
                                             shape->sign < 0, routes);
        struct squares reached = {{0, 0}};
        for (struct route *route = routes; route < routes + count; route++) {
            *route =
                (struct route){layout_cell(layout, route->to), layout_cells(layout, route->clear),
                               layout_cells(layout, route->screen)};
            shape->minds[cell] =
                squares_or(shape->minds[cell], squares_or(route->clear, route->screen));
            squares_add(&reached, route->to);
        }
        shape->first[cell + 1] += (uint32_t)count;
        const int reach = squares_count(reached);
        shape->reach = reach > shape->reach ? reach : shape->reach;
    }
    return true;
}

const struct shape *layout_shape(struct layout *layout, const struct variant *variant,
                                 char letter) {
    const bool black = char_is_lower(letter);
    const int index = black ? PIECE_LETTERS + letter - 'a' : letter - 'A';
    struct shape *shape = &layout->shapes[index];
    if ((layout->shapes_made >> index) & 1) {
        return shape;
    }
    const struct movement *movement = &variant_piece(variant, letter)->movement;
    shape->sign = black ? -1 : 1;
    shape->regular = is_regular(movement, &layout->bare);
    shape->reach = 0;
    shape->leap_count = 0;
    shape->beam_count = 0;
    shape->routes = NULL;
    if (shape->regular) {
        make_beams(layout, movement, shape);
    } else if (!make_routes(layout, movement, shape)) {
        return NULL;
    }
    layout->shapes_made |= (uint64_t)1 << index;
    return shape;
}

struct squares layout_threats(const struct shape *shape, uint8_t from, struct squares taken) {
    struct squares threats = {{0, 0}};
    if (shape->regular) {
        for (size_t i = 0; i < shape->beam_count; i++) {
            const uint8_t *next = shape->beams[i].direction->next;
            uint8_t at = next[from];
            for (int left = shape->beams[i].range; left > 0 && at != CELL_NOWHERE; left--) {
                squares_add(&threats, at);
                at = squares_has(taken, at) ? CELL_NOWHERE : next[at];
            }
        }
        return threats;
    }
    for (uint32_t i = shape->first[from]; i < shape->first[from + 1]; i++) {
        const struct route *route = &shape->routes[i];
        const struct squares screen = squares_and(route->screen, taken);
        const bool open = !squares_any(squares_and(route->clear, taken)) &&
                          squares_any(screen) == squares_any(route->screen) &&
                          !cells_several(screen);
        squares_add(&threats, open ? route->to : CELL_NOWHERE);
    }
    squares_remove(&threats, CELL_NOWHERE);
    return threats;
}
