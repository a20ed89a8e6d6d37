// Looks for boards at every size of a picture, keeps the best grid for each, and orders them.
#include "converter/scan/find/boards.h"

#include "puzzles/square.h"

#include <stdlib.h>

enum {
    // Sides of squares that are sought at each level. Every board falls within two levels or more.
    LEAST_PITCH = 9,
    MOST_PITCH = 44,
    MOST_PIXELS = 7000000, // Larger levels are passed over: their boards show in smaller ones.
    MOST_NEIGHBOURS = 96,
    // Bounds the time that a level of noise, cloth or halftone dots can take.
    MOST_WORK = 60000,
};

bool boards_can_read(const struct board_grid *grid) {
    return !grid->faint && grid->columns >= BOARDS_LEAST_SIDE && grid->columns <= BOARD_MAX_FILES &&
           grid->rows >= BOARDS_LEAST_SIDE && grid->rows <= BOARD_MAX_RANKS;
}

struct image_point boards_centre(const struct board_grid *grid) {
    return homography_apply(&grid->homography, (float)grid->columns / 2, (float)grid->rows / 2);
}

// One square's step to the right, at the middle.
static struct image_point grid_step(const struct board_grid *grid) {
    const struct image_point centre = boards_centre(grid);
    const struct image_point next =
        homography_apply(&grid->homography, (float)grid->columns / 2 + 1, (float)grid->rows / 2);
    return (struct image_point){next.x - centre.x, next.y - centre.y};
}

float boards_pitch(const struct board_grid *grid) {
    return point_distance(grid_step(grid), (struct image_point){0, 0});
}

struct board_grid boards_turned(const struct board_grid *grid) {
    const struct homography turn = {{{0, -1, (float)grid->columns}, {1, 0, 0}, {0, 0, 1}}};
    struct board_grid turned = *grid;
    turned.columns = grid->rows;
    turned.rows = grid->columns;
    turned.homography = homography_compose(&grid->homography, &turn);
    return turned;
}

bool boards_covers(const struct board_grid *grid, struct image_point point) {
    struct image_point corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] =
            homography_apply(&grid->homography, i == 1 || i == 2 ? (float)grid->columns : 0,
                             i >= 2 ? (float)grid->rows : 0);
    }
    for (int i = 0; i < 4; i++) {
        const struct image_point a = corners[i];
        const struct image_point b = corners[(i + 1) % 4];
        if ((b.x - a.x) * (point.y - a.y) < (b.y - a.y) * (point.x - a.x)) {
            return false;
        }
    }
    return true;
}

bool boards_add(struct board_grids *grids, const struct board_grid *grid) {
    struct board_grid *items = realloc(grids->items, (grids->count + 1) * sizeof *items);
    if (!items) {
        return false;
    }
    grids->items = items;
    items[grids->count++] = *grid;
    return true;
}

static bool is_whole(const struct board_grid *grid) {
    return !grid->cut_off && grid->columns >= BOARDS_LEAST_SIDE && grid->rows >= BOARDS_LEAST_SIDE;
}

static bool is_better(const struct board_grid *grid, const struct board_grid *other) {
    return grid->faint != other->faint ? other->faint : grid->score > other->score;
}

// The search of one filtered copy of one level of the pyramid.
struct level_search {
    float weight; // Scales the score of its grids.
    struct bitmap picture;
    struct junctions junctions;
    size_t work;
};

// Tries each square that has `first` as its top left corner, and gives the best grid.
static bool grow_from(struct level_search *search, const struct junction *first,
                      struct board_grid *best) {
    const struct image_point at = first->at;
    const float strength = first->strength / 3;
    const struct junction *near[MOST_NEIGHBOURS];
    const size_t count =
        junctions_near(&search->junctions, (struct image_point){at.x + MOST_PITCH * 0.55F, at.y},
                       MOST_PITCH * 0.55F, strength, near, MOST_NEIGHBOURS);
    bool found = false;
    for (size_t i = 0; i < count && search->work < MOST_WORK; i++) {
        const struct image_point step = {near[i]->at.x - at.x, near[i]->at.y - at.y};
        const float pitch = point_distance(at, near[i]->at);
        if (pitch < LEAST_PITCH || fabsf(step.y) > 0.7F * step.x) {
            continue;
        }
        const struct junction *below[4];
        const size_t choices =
            junctions_near(&search->junctions, (struct image_point){at.x - step.y, at.y + step.x},
                           0.3F * pitch, strength, below, LENGTH(below));
        for (size_t j = 0; j < choices; j++) {
            const struct image_point opposite = {below[j]->at.x + step.x, below[j]->at.y + step.y};
            const struct junction *const corners[4] = {
                first, near[i], below[j],
                junctions_best(&search->junctions, opposite, 1 + 0.06F * pitch, strength)};
            struct board_grid grid;
            if (corners[3] &&
                boards_grow(&search->picture, &search->junctions, corners, &grid, &search->work) &&
                (!found || is_better(&grid, best))) {
                *best = grid;
                found = true;
            }
        }
    }
    return found;
}

static int compare_strengths(const void *a, const void *b) {
    const struct junction *first = a;
    const struct junction *second = b;
    const float order = first->strength != second->strength ? second->strength - first->strength
                        : first->at.y != second->at.y       ? first->at.y - second->at.y
                                                            : first->at.x - second->at.x;
    return (order > 0) - (order < 0);
}

// Starts from each junction that is not on a sound grid already, the strongest first.
static bool grow_from_junctions(struct level_search *search, float scale,
                                struct board_grids *grids) {
    const size_t blocks = (size_t)search->junctions.columns * (size_t)search->junctions.rows;
    struct junction *starts = malloc(blocks * sizeof *starts);
    if (!starts) {
        return false;
    }
    size_t count = 0;
    for (size_t i = 0; i < blocks; i++) {
        if (search->junctions.blocks[i].strength > 0) {
            starts[count++] = search->junctions.blocks[i];
        }
    }
    qsort(starts, count, sizeof *starts, compare_strengths);
    const struct homography enlarge = {{{scale, 0, 0}, {0, scale, 0}, {0, 0, 1}}};
    const size_t earlier = grids->count;
    bool fine = true;
    for (size_t i = 0; fine && i < count && search->work < MOST_WORK; i++) {
        const struct image_point at = {starts[i].at.x * scale, starts[i].at.y * scale};
        // Another start often does better, above all where a grid fell short.
        int covers = 0;
        bool noted = false;
        for (size_t j = earlier; j < grids->count; j++) {
            const struct board_grid *other = &grids->items[j];
            if (boards_covers(other, at)) {
                covers += other->faint ? 0 : is_whole(other) ? 3 : 1;
                noted = true;
            }
        }
        struct board_grid grid;
        if (covers < 9 && grow_from(search, &starts[i], &grid) && !(grid.faint && noted)) {
            grid.score *= search->weight;
            grid.homography = homography_compose(&enlarge, &grid.homography);
            fine = boards_add(grids, &grid);
        }
    }
    free(starts);
    return fine;
}

// Whether a board lies within one square of a grid, as cards do within their cutting lines.
static bool is_sheet_of(const struct board_grid *sheet, const struct board_grid *board) {
    return boards_can_read(board) && board->score > 20 && !board->cut_off &&
           boards_pitch(board) * ((float)board->columns + 0.2F) < boards_pitch(sheet) &&
           boards_covers(sheet, boards_centre(board));
}

bool boards_overlap(const struct board_grid *a, const struct board_grid *b) {
    return boards_covers(a, boards_centre(b)) || boards_covers(b, boards_centre(a));
}

// The index of the board's square on which a much finer grid lies; else -1.
static int square_under(const struct board_grid *board, const struct board_grid *fine) {
    const struct image_point centre = boards_centre(fine);
    if (3 * boards_pitch(fine) > boards_pitch(board) || !boards_covers(board, centre)) {
        return -1;
    }
    int square = 0;
    float nearest = INFINITY;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            const float distance =
                point_distance(centre, homography_apply(&board->homography, (float)column + 0.5F,
                                                        (float)row + 0.5F));
            square = distance < nearest ? row * board->columns + column : square;
            nearest = lesser(nearest, distance);
        }
    }
    return square;
}

// The dots of a coarse screen form grids too, but only on a board's dark squares, whereas cards lie
// on every square of their sheet.
static void demote_screens(struct board_grids *grids, const struct board_grid *board) {
    bool covered[SQUARE_COUNT] = {0};
    int counts[2] = {0};
    for (size_t i = 0; i < grids->count; i++) {
        const int square = square_under(board, &grids->items[i]);
        if (square >= 0 && !covered[square]) {
            covered[square] = true;
            counts[(square / board->columns + square % board->columns) % 2]++;
        }
    }
    // A lone one may be a card on a chequered cloth.
    const bool screened = counts[0] > 4 * counts[1] + 1 || counts[1] > 4 * counts[0] + 1;
    for (size_t i = 0; screened && i < grids->count; i++) {
        grids->items[i].faint |= square_under(board, &grids->items[i]) >= 0;
    }
}

// Whether the grid is stretched over the gap between two whole boards. It then has more edges than
// either, and would win.
static bool joins_two_boards(const struct board_grids *grids, const struct board_grid *grid) {
    const struct image_point first = homography_apply(&grid->homography, 0.5F, 0.5F);
    const struct image_point last =
        homography_apply(&grid->homography, (float)grid->columns - 0.5F, (float)grid->rows - 0.5F);
    const struct board_grid *end = grids->items + grids->count;
    for (const struct board_grid *a = grids->items; grid->cut_off && a < end; a++) {
        const bool holds_first = is_whole(a) && !a->faint && boards_covers(a, first);
        for (const struct board_grid *b = grids->items; holds_first && b < end; b++) {
            if (is_whole(b) && !b->faint && boards_covers(b, last) && !boards_overlap(a, b)) {
                return true;
            }
        }
    }
    return false;
}

// Keeps the best grid, then the best that does not overlap it, and so on.
static void drop_overlaps(struct board_grids *grids) {
    struct board_grid *items = grids->items;
    for (size_t i = 0; i < grids->count; i++) {
        if (boards_can_read(&items[i]) && !items[i].cut_off) {
            demote_screens(grids, &items[i]);
        }
    }
    for (size_t i = 0; i < grids->count; i++) {
        size_t cards = 0;
        for (size_t j = 0; j < grids->count; j++) {
            cards += is_sheet_of(&items[i], &items[j]);
        }
        // A lone one may be the mesh of a wall.
        items[i].score = cards >= 4 || joins_two_boards(grids, &items[i]) ? 0 : items[i].score;
    }
    for (size_t kept = 0; kept < grids->count; kept++) {
        for (size_t i = kept + 1; i < grids->count; i++) {
            if (is_better(&items[i], &items[kept])) {
                const struct board_grid better = items[i];
                items[i] = items[kept];
                items[kept] = better;
            }
        }
        size_t count = kept + 1;
        for (size_t i = count; i < grids->count; i++) {
            if (!boards_overlap(&items[kept], &items[i])) {
                items[count++] = items[i];
            }
        }
        grids->count = count;
    }
}

static bool search_level(const struct bitmap *picture, int level, float weight,
                         struct board_grids *grids) {
    struct level_search search = {.weight = weight};
    const bool fine = bitmap_soften(picture, &search.picture) &&
                      junctions_find(&search.picture, &search.junctions) &&
                      grow_from_junctions(&search, (float)(1 << level), grids);
    bitmap_free(&search.picture);
    junctions_free(&search.junctions);
    return fine;
}

// Hatched squares have no corners until their gaps are filled. The outline of a wide piece hides
// the edge of a pale square until it is rubbed out.
static bool search_filled(const struct bitmap *picture, int level, int radius,
                          struct board_grids *grids) {
    const float weight = radius < 0 ? 0.9F : 1; // With its frame gone, a board may seem to go on.
    struct bitmap filled = {0};
    const bool fine =
        bitmap_fill_gaps(picture, radius, &filled) && search_level(&filled, level, weight, grids);
    bitmap_free(&filled);
    return fine;
}

// Filling the gaps of coarse hatching joins it to the pieces. Its slant still sets it apart.
static bool search_strokes(const struct bitmap *picture, int level, int way,
                           struct board_grids *grids) {
    const float weight = 0.93F; // These copies are blurred, so another that agrees is more exact.
    struct bitmap shaded = {0};
    struct bitmap half = {0};
    const bool fine = bitmap_shade_strokes(picture, way, &shaded) &&
                      search_level(&shaded, level + 1, weight, grids) &&
                      bitmap_halve(&shaded, &half) && search_level(&half, level + 2, weight, grids);
    bitmap_free(&shaded);
    bitmap_free(&half);
    return fine;
}

bool boards_find(const struct pyramid *pyramid, struct board_grids *grids) {
    bool fine = true;
    for (int level = 0; fine && level < pyramid->count; level++) {
        const struct bitmap *picture = &pyramid->levels[level];
        const int64_t pixels = (int64_t)picture->width * picture->height;
        if (pixels > MOST_PIXELS || picture->width < LEAST_PITCH || picture->height < LEAST_PITCH) {
            continue;
        }
        fine = search_level(picture, level, 1, grids) && search_filled(picture, level, 2, grids) &&
               (pixels > MOST_PIXELS / 2 || (search_filled(picture, level, 1, grids) &&
                                             search_filled(picture, level, -1, grids))) &&
               search_strokes(picture, level, 1, grids) &&
               search_strokes(picture, level, -1, grids);
    }
    drop_overlaps(grids);
    return fine;
}

// Whether a reader comes to `a` before `b`: it is a row higher, or in the same row to the left.
static bool comes_before(const struct board_grid *a, const struct board_grid *b) {
    // The boards' own direction follows a skew or a perspective that the picture's axes do not.
    const struct image_point step_a = grid_step(a);
    const struct image_point step_b = grid_step(b);
    const struct image_point right = {step_a.x + step_b.x, step_a.y + step_b.y};
    const float length = greater(point_distance(right, (struct image_point){0, 0}), 1);
    const struct image_point from = boards_centre(a);
    const struct image_point to = boards_centre(b);
    const float across = ((to.x - from.x) * right.x + (to.y - from.y) * right.y) / length;
    const float down = ((to.y - from.y) * right.x - (to.x - from.x) * right.y) / length;
    const float height =
        greater(boards_pitch(a) * (float)a->rows, boards_pitch(b) * (float)b->rows);
    return fabsf(down) > height / 2 ? down > 0 : across > 0;
}

// By insertion, since on an untidy page the order need not be transitive, as qsort demands.
void boards_sort(struct board_grids *grids) {
    for (size_t i = 1; i < grids->count; i++) {
        const struct board_grid grid = grids->items[i];
        size_t place = i;
        for (; place > 0 && comes_before(&grid, &grids->items[place - 1]); place--) {
            grids->items[place] = grids->items[place - 1];
        }
        grids->items[place] = grid;
    }
}
