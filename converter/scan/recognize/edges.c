// Compares two squares by the correlation of their edges, sliding one over the other.
#include "converter/scan/recognize/edges.h"

enum { ROW = TILE_SIDE / 2 * EDGE_DIRECTIONS, MARGIN = EDGE_MAX_SHIFT + 2 };

static const float PLAIN_EDGE = 0.07F; // Across two pixels. Stronger edges count hardly more.
static const float FLAT = 3;           // The energy of a square that shows nothing.
static const float SAME_SHADE = 0.13F;

// How far a pixel is from the nearer side.
static int inset(int at) {
    return at < TILE_SIDE / 2 ? at : TILE_SIDE - 1 - at;
}

// Corners hold coordinates, and the border may catch the neighbours, so both count for little.
static float weight_at(int x, int y) {
    const int corner = inset(x) > inset(y) - 1 ? inset(x) - 6 : inset(y) - 7;
    const float depth = lesser((float)corner, lesser((float)inset(x) - 3, (float)inset(y) - 1));
    return lesser(greater(depth / 3, 0), 1);
}

// Shares each pixel's edge between the two nearest of four directions.
static void find_edges(const struct tile_edges *edges, struct square_tile ways[EDGE_DIRECTIONS]) {
    struct square_tile bare = edges->tile;
    for (int i = 0; i < TILE_AREA; i++) {
        if (inset(i % TILE_SIDE) < 3 || inset(i / TILE_SIDE) < 2) {
            bare.grey[i] = edges->background;
        }
    }
    const struct square_tile soft = tile_soften(&bare);
    for (int i = 0; i < TILE_AREA; i++) {
        const float weight = weight_at(i % TILE_SIDE, i / TILE_SIDE);
        if (weight == 0) {
            continue;
        }
        const float dx = soft.grey[i + 1] - soft.grey[i - 1];
        const float dy = soft.grey[i + TILE_SIDE] - soft.grey[i - TILE_SIDE];
        const float scale = weight / (dx * dx + dy * dy + PLAIN_EDGE * PLAIN_EDGE);
        const float straight = (dx * dx - dy * dy) * scale;
        const float slanted = 2 * dx * dy * scale;
        ways[straight > 0].grey[i] = fabsf(straight);
        ways[2 + (slanted > 0)].grey[i] = fabsf(slanted);
    }
}

static float body_grey(const struct square_tile *tile) {
    enum { LEFT = 12, TOP = 12, WIDTH = 8, HEIGHT = 14 };
    float sum = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        sum += tile->grey[(TOP + i / WIDTH) * TILE_SIDE + LEFT + i % WIDTH];
    }
    return sum / (WIDTH * HEIGHT);
}

void edges_make(struct tile_edges *edges, const struct square_tile *tile) {
    *edges = (struct tile_edges){.tile = *tile,
                                 .energy = FLAT,
                                 .background = tile_background(tile),
                                 .body = body_grey(tile)};
    struct square_tile ways[EDGE_DIRECTIONS] = {0};
    find_edges(edges, ways);
    for (int way = 0; way < EDGE_DIRECTIONS; way++) {
        const struct square_tile once = tile_soften(&ways[way]);
        const struct square_tile soft = tile_soften(&once);
        for (int i = 0; i < TILE_AREA; i++) {
            const int x = i % TILE_SIDE + MARGIN;
            const int y = i / TILE_SIDE + MARGIN;
            edges->edges[y][x % 2][x / 2 * EDGE_DIRECTIONS + way] = soft.grey[i];
            edges->energy += soft.grey[i] * soft.grey[i] / 4;
        }
    }
}

static const float *moved_row(const struct tile_edges *edges, int row, int dx, int dy) {
    const int x = MARGIN + dx;
    return &edges->edges[2 * row + MARGIN + dy][x % 2][x / 2 * EDGE_DIRECTIONS];
}

static float overlap(const struct tile_edges *still, const struct tile_edges *moving, int dx,
                     int dy) {
    enum { LANES = 16 };
    float sums[LANES] = {0};
    for (int row = 0; row < TILE_SIDE / 2; row++) {
        const float *moved = moved_row(moving, row, dx, dy);
        const float *fixed = moved_row(still, row, 0, 0);
        for (int start = 0; start < ROW; start += LANES) {
            for (int lane = 0; lane < LANES; lane++) {
                sums[lane] += moved[start + lane] * fixed[start + lane];
            }
        }
    }
    float total = 0;
    for (int lane = 0; lane < LANES; lane++) {
        total += sums[lane];
    }
    return total;
}

// How much higher than its middle sample a parabola through three rises.
static float peak_gain(float before, float middle, float after) {
    const float bend = 2 * middle - before - after;
    return middle >= greater(before, after) && bend > 0
               ? (after - before) * (after - before) / (8 * bend)
               : 0;
}

// The best overlap at any shift: by steps of two pixels, then of one, then by part of one.
static float best_overlap(const struct tile_edges *still, const struct tile_edges *moving) {
    int x = 0;
    int y = 0;
    float most = -1;
    for (int step = 2; step > 0; step--) {
        const int reach = step == 2 ? EDGE_MAX_SHIFT : 1;
        const int middle_x = x;
        const int middle_y = y;
        for (int dy = middle_y - reach; dy <= middle_y + reach; dy += step) {
            for (int dx = middle_x - reach; dx <= middle_x + reach; dx += step) {
                const float amount = overlap(still, moving, dx, dy);
                if (amount > most) {
                    most = amount;
                    x = dx;
                    y = dy;
                }
            }
        }
    }
    return most +
           peak_gain(overlap(still, moving, x - 1, y), most, overlap(still, moving, x + 1, y)) +
           peak_gain(overlap(still, moving, x, y - 1), most, overlap(still, moving, x, y + 1));
}

bool edges_same_shade(const struct tile_edges *a, const struct tile_edges *b) {
    return fabsf(a->background - b->background) < SAME_SHADE;
}

// Floods in from the sides, over all that has the square's own grey.
static struct square_tile find_backdrop(const struct tile_edges *edges) {
    const float *grey = edges->tile.grey;
    const float level = edges->background - SAME_SHADE;
    struct square_tile backdrop = {0};
    int stack[TILE_AREA];
    int count = 0;
    for (int i = 0; i < TILE_AREA; i++) {
        const int x = i % TILE_SIDE;
        const int y = i / TILE_SIDE;
        if (x < 2 || y < 1 || x >= TILE_SIDE - 2 || y >= TILE_SIDE - 1) {
            backdrop.grey[i] = 1;
            stack[count++] = i;
        }
    }
    while (count > 0) {
        const int at = stack[--count];
        const int around[] = {at - 1, at + 1, at - TILE_SIDE, at + TILE_SIDE};
        for (size_t i = 0; i < LENGTH(around); i++) {
            const int next = around[i];
            // The fringe, which falls from the square's grey to the figure's rim, goes with it.
            if (next >= 0 && next < TILE_AREA && backdrop.grey[next] == 0 &&
                ((grey[at] > level && grey[next] > level) || grey[next] < grey[at] - 0.04F)) {
                backdrop.grey[next] = 1;
                stack[count++] = next;
            }
        }
    }
    return backdrop;
}

// Lifts a figure from a light square and sets it on a darker one. The other way would not do, since
// a figure's dark rim is lost on a dark square.
static void darken(const struct tile_edges *light, float background, struct tile_edges *dark) {
    const struct square_tile backdrop = find_backdrop(light);
    struct square_tile tile = light->tile;
    for (int i = 0; i < TILE_AREA; i++) {
        tile.grey[i] = backdrop.grey[i] != 0 ? lesser(tile.grey[i], background) : tile.grey[i];
    }
    edges_make(dark, &tile);
}

float edges_distance(const struct tile_edges *a, const struct tile_edges *b) {
    const struct tile_edges *dark = a->background < b->background ? a : b;
    const struct tile_edges *other = a->background < b->background ? b : a;
    struct tile_edges darkened;
    if (!edges_same_shade(a, b)) {
        darken(other, dark->background, &darkened);
        other = &darkened;
    }
    const float likeness = (best_overlap(dark, other) + FLAT) / sqrtf(dark->energy * other->energy);
    const float tint = dark->body - other->body;
    // Moving a figure to another shade is never exact, so less is asked of it.
    return (greater(0, 1 - likeness) + tint * tint / 2) * (other == &darkened ? 0.7F : 1);
}
