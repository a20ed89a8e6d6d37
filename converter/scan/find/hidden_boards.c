// Finds boards that are partly hidden.
//
// A board under a thumb, a glare or a fold has no sound square to grow from. But the boards of a
// page are alike, so a copy of each one's grid is slid around it, counting the edges that it meets.
#include "converter/scan/find/hidden_boards.h"

#include <stdlib.h>

enum {
    STEPS = 8,        // Places tried along one square.
    MOST_PITCH = 20,  // In pixels of the level that is used.
    MOST_MODELS = 16, // Bounds the time.
};

enum edge_mark { RISES = 1, FALLS = 2, LINE = 4 };

static const float FAINTEST_EDGE = 0.04F; // As a share of the local brightness.
static const float LEAST_SHARE = 0.4F;    // Of a board's edges.

// The edges around a model, in its own rows and columns.
struct edge_map {
    struct board_grid model; // Moved to the map's top left corner.
    const struct bitmap *picture;
    float scale;
    int width;
    int height;
    uint8_t (*marks)[2]; // For the edges that run right and down from each place.
};

static struct board_grid moved(const struct board_grid *grid, float right, float down) {
    const struct homography shift = {{{1, 0, right}, {0, 1, down}, {0, 0, 1}}};
    struct board_grid result = *grid;
    result.homography = homography_compose(&grid->homography, &shift);
    return result;
}

// What holds at both ends and the middle of one square's edge.
static uint8_t mark_edge(const struct edge_map *map, float column, float row, bool down) {
    static const float OFFSETS[] = {-0.12F, -0.03F, 0.03F, 0.12F};
    int marks = RISES | FALLS | LINE;
    for (int part = 0; part < 3 && marks; part++) {
        const float along = 0.2F + 0.3F * (float)part;
        float greys[4];
        for (int i = 0; i < 4; i++) {
            struct image_point at =
                homography_apply(&map->model.homography, column + (down ? OFFSETS[i] : along),
                                 row + (down ? along : OFFSETS[i]));
            at = (struct image_point){at.x * map->scale, at.y * map->scale};
            if (!bitmap_holds(map->picture, at)) {
                return 0;
            }
            greys[i] = bitmap_sample(map->picture, at);
        }
        const float least = FAINTEST_EDGE * (greater(greys[0], greys[3]) + 20);
        const float depth = lesser(greys[0], greys[3]) - lesser(greys[1], greys[2]);
        marks &= (greys[3] - greys[0] > least ? RISES : 0) |
                 (greys[0] - greys[3] > least ? FALLS : 0) | (depth > least ? LINE : 0);
    }
    return (uint8_t)marks;
}

// The share of a board's inner edges that show, with its corner at a place of the map.
static float share_at(const struct edge_map *map, int x, int y) {
    float shares[3][2]; // Chequered, chequered the other way, and ruled.
    for (int down = 0; down < 2; down++) {
        int found[3] = {0};
        int sought = 0;
        for (int row = !down; row < map->model.rows; row++) {
            for (int column = down; column < map->model.columns; column++, sought++) {
                const int marks =
                    map->marks[(y + row * STEPS) * map->width + x + column * STEPS][down];
                found[(row + column) % 2] += (marks & RISES) != 0;
                found[(row + column + 1) % 2] += (marks & FALLS) != 0;
                found[2] += (marks & LINE) != 0;
            }
        }
        for (int i = 0; i < 3; i++) {
            shares[i][down] = (float)found[i] / (float)sought;
        }
    }
    float best = 0;
    for (int i = 0; i < 3; i++) {
        // Lines of text have edges in one direction, so the poorer one counts for most.
        best = greater(best, 0.75F * lesser(shares[i][0], shares[i][1]) +
                                 0.25F * greater(shares[i][0], shares[i][1]));
    }
    return best;
}

static bool is_vacant(const struct board_grids *grids, const struct board_grid *grid) {
    for (size_t i = 0; i < grids->count; i++) {
        for (int corner = 0; corner < 4; corner++) {
            const struct image_point at =
                homography_apply(&grid->homography, corner & 1 ? (float)grid->columns - 0.5F : 0.5F,
                                 corner & 2 ? (float)grid->rows - 0.5F : 0.5F);
            if (boards_covers(&grids->items[i], at) || boards_overlap(&grids->items[i], grid)) {
                return false;
            }
        }
    }
    return true;
}

static bool best_placement(const struct edge_map *map, const struct board_grids *grids,
                           struct board_grid *best) {
    float most = LEAST_SHARE;
    for (int y = 0; y + map->model.rows * STEPS < map->height; y++) {
        for (int x = 0; x + map->model.columns * STEPS < map->width; x++) {
            const float share = share_at(map, x, y);
            if (share <= most) {
                continue;
            }
            const struct board_grid placed = moved(&map->model, (float)x / STEPS, (float)y / STEPS);
            if (is_vacant(grids, &placed)) {
                most = share;
                *best = placed;
            }
        }
    }
    return most > LEAST_SHARE;
}

static bool search_around(const struct pyramid *pyramid, struct board_grid model,
                          struct board_grids *grids) {
    int level = 0;
    while (level + 1 < pyramid->count && boards_pitch(&model) > (float)(MOST_PITCH << level)) {
        level++;
    }
    // Room for a neighbour on each side, and for its caption.
    const int across = model.columns + 4;
    const int down = model.rows + 4;
    struct edge_map map = {.model = moved(&model, (float)-across, (float)-down),
                           .picture = &pyramid->levels[level],
                           .scale = 1 / (float)(1 << level),
                           .width = (2 * across + model.columns) * STEPS,
                           .height = (2 * down + model.rows) * STEPS};
    map.model.faint = true;
    map.marks = calloc((size_t)map.width * (size_t)map.height, sizeof *map.marks);
    bool fine = map.marks != NULL;
    for (int y = 0; fine && y < map.height; y++) {
        for (int x = 0; x < map.width; x++) {
            uint8_t *marks = map.marks[y * map.width + x];
            marks[0] = mark_edge(&map, (float)x / STEPS, (float)y / STEPS, false);
            marks[1] = mark_edge(&map, (float)x / STEPS, (float)y / STEPS, true);
        }
    }
    struct board_grid placed;
    for (int neighbour = 0; fine && neighbour < 8 && best_placement(&map, grids, &placed);
         neighbour++) {
        fine = boards_add(grids, &placed);
    }
    free(map.marks);
    return fine;
}

bool hidden_boards_find(const struct pyramid *pyramid, struct board_grids *grids) {
    bool fine = true;
    for (size_t i = 0; fine && i < grids->count && i < MOST_MODELS; i++) {
        fine = !boards_can_read(&grids->items[i]) || search_around(pyramid, grids->items[i], grids);
    }
    return fine;
}
