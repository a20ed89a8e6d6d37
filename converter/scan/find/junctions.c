// Finds junctions from a ring of 16 pixels around each point.
//
// Four of the ring's pixels lie on the arms of a junction and four in the squares between them. On
// a chequered board each square differs from the next; on a ruled one each arm is darker than its
// two squares. An arm or a middle that is too light gives away a slanting line or edge.
#include "converter/scan/find/junctions.h"

#include "converter/scan/find/homography.h"

#include <stdlib.h>

enum {
    RADIUS = 3,
    RING = 16,
    RUN = 16,     // Pixels scored together, in loops that compilers turn into vector code.
    FAINTEST = 5, // In grey levels.
};

static const int8_t RING_X[RING] = {3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2, -1, 0, 1, 2, 3};

static inline int16_t least(int16_t a, int16_t b) {
    return a < b ? a : b;
}

static inline int16_t most_of(int16_t a, int16_t b) {
    return a > b ? a : b;
}

// Raises `best` to the scores of a run of pixels, for arms that start at `turn` on the ring.
static void score_run(const uint8_t *middle, const ptrdiff_t ring[RING], int turn,
                      int16_t best[restrict RUN]) {
    int16_t step[RUN];
    int16_t rule[RUN];
    int16_t glare[RUN] = {0};
    int16_t arms[RUN] = {0};
    for (int x = 0; x < RUN; x++) {
        step[x] = rule[x] = UINT8_MAX;
    }
    for (int at = turn + RING; at < turn + 2 * RING; at += RING / 4) {
        const uint8_t *arm = middle + ring[at % RING];
        const uint8_t *before = middle + ring[(at - 2) % RING];
        const uint8_t *after = middle + ring[(at + 2) % RING];
        for (int x = 0; x < RUN; x++) {
            const int16_t change = (int16_t)(before[x] - after[x]);
            const int16_t depth = (int16_t)(((before[x] + after[x]) >> 1) - arm[x]);
            step[x] = least(step[x], most_of(change, (int16_t)-change));
            rule[x] = least(rule[x], depth);
            glare[x] = (int16_t)(glare[x] - least(depth, 0));
            arms[x] = (int16_t)(arms[x] + arm[x]);
        }
    }
    for (int x = 0; x < RUN; x++) {
        const int16_t hollow = most_of((int16_t)(2 * middle[x] - (arms[x] >> 1)), 0);
        const int16_t score = (int16_t)(step[x] + 2 * most_of(rule[x], 0) - glare[x] - hollow);
        best[x] = most_of(best[x], score);
    }
}

static void score_picture(const struct bitmap *picture, struct bitmap *scores) {
    ptrdiff_t ring[RING];
    for (int i = 0; i < RING; i++) {
        ring[i] = RING_X[(i + 3 * RING / 4) % RING] * (ptrdiff_t)picture->width + RING_X[i];
    }
    const int last = picture->width - RADIUS - RUN;
    for (int y = RADIUS; last >= RADIUS && y < picture->height - RADIUS; y++) {
        for (int next = RADIUS; next < last + RUN; next += RUN) {
            const int start = next < last ? next : last;
            int16_t best[RUN] = {0};
            for (int turn = -1; turn <= 1; turn++) {
                score_run(bitmap_row(picture, y) + start, ring, turn, best);
            }
            uint8_t *out = bitmap_row(scores, y) + start;
            for (int x = 0; x < RUN; x++) {
                out[x] = (uint8_t)least(best[x], UINT8_MAX);
            }
        }
    }
}

// If no score nearby is higher, gives the peak's centre of mass.
static bool find_peak(const struct bitmap *scores, int x, int y, struct image_point *centre) {
    const int peak = bitmap_row(scores, y)[x];
    int mass = 0;
    int moment_x = 0;
    int moment_y = 0;
    for (int dy = -2; dy <= 2; dy++) {
        for (int dx = -2; dx <= 2; dx++) {
            const int score = bitmap_row(scores, y + dy)[x + dx];
            if (score > peak) {
                return false;
            }
            const int weight = score > peak / 4 ? score - peak / 4 : 0;
            mass += weight;
            moment_x += weight * dx;
            moment_y += weight * dy;
        }
    }
    *centre = (struct image_point){(float)x + 0.5F + (float)moment_x / (float)mass,
                                   (float)y + 0.5F + (float)moment_y / (float)mass};
    return true;
}

bool junctions_find(const struct bitmap *picture, struct junctions *junctions) {
    junctions->columns = picture->width / JUNCTION_BLOCK + 1;
    junctions->rows = picture->height / JUNCTION_BLOCK + 1;
    junctions->blocks =
        calloc((size_t)junctions->columns * (size_t)junctions->rows, sizeof *junctions->blocks);
    struct bitmap scores;
    if (!junctions->blocks || !bitmap_make(&scores, picture->width, picture->height)) {
        junctions_free(junctions);
        return false;
    }
    score_picture(picture, &scores);
    for (int y = RADIUS; y < picture->height - RADIUS; y++) {
        const uint8_t *row = bitmap_row(&scores, y);
        for (int x = RADIUS; x < picture->width - RADIUS; x++) {
            struct image_point at;
            if (row[x] < FAINTEST || !find_peak(&scores, x, y, &at)) {
                continue;
            }
            const int block =
                (int)at.y / JUNCTION_BLOCK * junctions->columns + (int)at.x / JUNCTION_BLOCK;
            if ((float)row[x] > junctions->blocks[block].strength) {
                junctions->blocks[block] = (struct junction){at, row[x]};
            }
        }
    }
    bitmap_free(&scores);
    return true;
}

void junctions_free(struct junctions *junctions) {
    free(junctions->blocks);
    junctions->blocks = NULL;
}

static int block_at(float coordinate, int count) {
    return (int)lesser(greater(coordinate / JUNCTION_BLOCK, 0), (float)(count - 1));
}

size_t junctions_near(const struct junctions *junctions, struct image_point point, float radius,
                      float strength, const struct junction **found, size_t most) {
    const int left = block_at(point.x - radius, junctions->columns);
    const int right = block_at(point.x + radius, junctions->columns);
    const int bottom = block_at(point.y + radius, junctions->rows);
    size_t count = 0;
    for (int row = block_at(point.y - radius, junctions->rows); row <= bottom; row++) {
        for (int column = left; column <= right && count < most; column++) {
            const struct junction *junction = &junctions->blocks[row * junctions->columns + column];
            if (junction->strength > strength && point_distance(junction->at, point) <= radius) {
                found[count++] = junction;
            }
        }
    }
    return count;
}

const struct junction *junctions_best(const struct junctions *junctions, struct image_point point,
                                      float radius, float strength) {
    const struct junction *near[16];
    const size_t count = junctions_near(junctions, point, radius, strength, near, 16);
    const struct junction *best = NULL;
    float best_score = 0;
    for (size_t i = 0; i < count; i++) {
        const float score =
            near[i]->strength * (1.2F - point_distance(near[i]->at, point) / radius);
        if (score > best_score) {
            best_score = score;
            best = near[i];
        }
    }
    return best;
}
