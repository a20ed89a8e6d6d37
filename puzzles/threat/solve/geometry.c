// Compiles pieces into rays and routes over cells, and keeps them from one puzzle to the next.
#include "puzzles/threat/solve/geometry.h"

#include "puzzles/threat/rules.h"

#include <stdlib.h>

void geometry_free(struct geometry *geometry) {
    for (uint64_t made = geometry->pieces_made; made != 0; made &= made - 1) {
        free(geometry->pieces[__builtin_ctzll(made)].routes);
    }
    geometry->pieces_made = 0;
}

void geometry_prepare(struct geometry *geometry, const struct position *position) {
    const struct board *board = &position->board;
    const bool same_board = geometry->bare.files == board->files &&
                            geometry->bare.ranks == board->ranks &&
                            squares_equal(geometry->bare.walls, board->walls);
    if (same_board && geometry->fingerprint == position->variant->fingerprint) {
        return;
    }
    geometry_free(geometry);
    geometry->fingerprint = position->variant->fingerprint;
    if (!same_board) {
        geometry->bare = threat_bare_board(board);
        geometry->cells = (board->files * board->ranks + BLOCK - 1) / BLOCK * BLOCK;
        geometry->directions_made = 0;
    }
}

struct squares geometry_cells(const struct geometry *geometry, struct squares squares) {
    struct squares cells = {{0, 0}};
    while (squares_any(squares)) {
        squares_add(&cells, geometry_cell(geometry, squares_pop(&squares)));
    }
    return cells;
}

static void make_direction(const struct geometry *geometry, int files, int ranks,
                           struct cell_direction *direction) {
    const struct board *bare = &geometry->bare;
    *direction = (struct cell_direction){.offset = files * bare->ranks + ranks,
                                         .adjacent = abs(files) <= 1 && abs(ranks) <= 1};
    memset(direction->next, CELL_NOWHERE, sizeof direction->next);
    for (struct squares rest = board_floor(bare); squares_any(rest);) {
        const square_id from = squares_pop(&rest);
        const int file = square_file(from) + files;
        const int rank = square_rank(from) + ranks;
        if (board_holds(bare, file, rank) && bare->cell[square_at(file, rank)] != CELL_WALL) {
            const uint8_t cell = geometry_cell(geometry, from);
            direction->next[cell] = (uint8_t)(cell + direction->offset);
            direction->has_next.at[cell] = -1;
        }
    }
    for (int cell = 0; cell < geometry->cells; cell++) {
        uint8_t depth = 0;
        for (uint8_t at = direction->next[cell]; at != CELL_NOWHERE; at = direction->next[at]) {
            depth++;
            squares_add(&direction->line[cell], at);
        }
        for (int i = 0; 1 << i <= depth; i++) {
            squares_add(&direction->has_room[i], (uint8_t)cell);
        }
        direction->longest = depth > direction->longest ? depth : direction->longest;
        if (depth > direction->depth[cell / BLOCK]) {
            direction->depth[cell / BLOCK] = depth;
        }
    }
}

static uint8_t ensure_direction(struct geometry *geometry, int files, int ranks) {
    const int index = (files + LEAP_MAX) * (2 * LEAP_MAX + 1) + ranks + LEAP_MAX;
    if (!((geometry->directions_made >> index) & 1)) {
        make_direction(geometry, files, ranks, &geometry->directions[index]);
        geometry->directions_made |= (uint64_t)1 << index;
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

// The cells threatened along a regular piece's first `count` rays, a leap at a time.
static struct squares walk_rays(const struct piece_geometry *piece, size_t count, uint8_t from,
                                struct squares occupied) {
    struct squares threats = {{0, 0}};
    for (size_t i = 0; i < count; i++) {
        const uint8_t *next = piece->rays[i].direction->next;
        uint8_t at = next[from];
        for (int left = piece->rays[i].range; left > 0 && at != CELL_NOWHERE; left--) {
            squares_add(&threats, at);
            at = squares_has(occupied, at) ? CELL_NOWHERE : next[at];
        }
    }
    return threats;
}

static void make_rays(struct geometry *geometry, const struct movement *movement,
                      struct piece_geometry *piece) {
    for (int riding = 0; riding < 2; riding++) {
        piece->leap_count = piece->ray_count;
        for (const struct ray *ray = movement->rays; ray < movement->rays + movement->count;
             ray++) {
            if ((ray->range > 1) == riding &&
                board_holds(&geometry->bare, abs(ray->files), abs(ray->ranks))) {
                const uint8_t index =
                    ensure_direction(geometry, piece->sign * ray->files, piece->sign * ray->ranks);
                const struct cell_direction *direction = &geometry->directions[index];
                piece->rays[piece->ray_count++] =
                    (struct cell_ray){direction, direction->offset, index, ray->range};
                piece->unlimited =
                    piece->unlimited && (!riding || ray->range >= direction->longest);
            }
        }
    }
    for (int cell = 0; cell < geometry->cells; cell++) {
        const struct squares none = {{0, 0}};
        piece->leaps[cell] = walk_rays(piece, piece->leap_count, (uint8_t)cell, none);
        const int reach = squares_count(walk_rays(piece, piece->ray_count, (uint8_t)cell, none));
        piece->reach = reach > piece->reach ? reach : piece->reach;
    }
}

static bool make_routes(const struct geometry *geometry, const struct movement *movement,
                        struct piece_geometry *piece) {
    const struct squares floor = geometry_cells(geometry, board_floor(&geometry->bare));
    size_t capacity = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        const uint32_t first = piece->first[cell];
        piece->first[cell + 1] = first;
        piece->depends_on[cell] = (struct squares){{0, 0}};
        if (!squares_has(floor, (uint8_t)cell)) {
            continue;
        }
        if (first + MOVEMENT_MAX_ROUTES > capacity) {
            capacity = 2 * ((size_t)first + MOVEMENT_MAX_ROUTES);
            struct route *grown = realloc(piece->routes, capacity * sizeof *grown);
            if (!grown) {
                free(piece->routes);
                return false;
            }
            piece->routes = grown;
        }
        struct route *routes = piece->routes + first;
        const size_t count = movement_routes(
            movement, &geometry->bare, geometry_square(geometry, cell), piece->sign < 0, routes);
        struct squares reached = {{0, 0}};
        for (struct route *route = routes; route < routes + count; route++) {
            *route = (struct route){geometry_cell(geometry, route->to),
                                    geometry_cells(geometry, route->clear),
                                    geometry_cells(geometry, route->screen)};
            piece->depends_on[cell] =
                squares_or(piece->depends_on[cell], squares_or(route->clear, route->screen));
            squares_add(&reached, route->to);
        }
        piece->first[cell + 1] += (uint32_t)count;
        const int reach = squares_count(reached);
        piece->reach = reach > piece->reach ? reach : piece->reach;
    }
    return true;
}

const struct piece_geometry *geometry_piece(struct geometry *geometry,
                                            const struct variant *variant, char letter) {
    const bool black = char_is_lower(letter);
    const int index = black ? PIECE_LETTERS + letter - 'a' : letter - 'A';
    struct piece_geometry *piece = &geometry->pieces[index];
    if ((geometry->pieces_made >> index) & 1) {
        return piece;
    }
    const struct movement *movement = &variant_piece(variant, letter)->movement;
    piece->sign = black ? -1 : 1;
    piece->regular = is_regular(movement, &geometry->bare);
    piece->unlimited = piece->regular;
    piece->reach = 0;
    piece->leap_count = 0;
    piece->ray_count = 0;
    piece->routes = NULL;
    if (piece->regular) {
        make_rays(geometry, movement, piece);
    } else if (!make_routes(geometry, movement, piece)) {
        return NULL;
    }
    geometry->pieces_made |= (uint64_t)1 << index;
    return piece;
}

struct squares geometry_threats(const struct piece_geometry *piece, uint8_t from,
                                struct squares occupied) {
    struct squares threats = {{0, 0}};
    if (piece->unlimited) {
        for (size_t i = piece->leap_count; i < piece->ray_count; i++) {
            const struct cell_ray *ray = &piece->rays[i];
            threats =
                squares_or(threats, cells_up_to(ray->direction->line[from], occupied, ray->offset));
        }
        return squares_or(threats, piece->leaps[from]);
    }
    if (piece->regular) {
        return walk_rays(piece, piece->ray_count, from, occupied);
    }
    for (uint32_t i = piece->first[from]; i < piece->first[from + 1]; i++) {
        const struct route *route = &piece->routes[i];
        const struct squares screen = squares_and(route->screen, occupied);
        const bool open = !squares_any(squares_and(route->clear, occupied)) &&
                          squares_any(screen) == squares_any(route->screen) &&
                          !cells_several(screen);
        squares_add(&threats, open ? route->to : CELL_NOWHERE);
    }
    squares_remove(&threats, CELL_NOWHERE);
    return threats;
}
