// Grows one square into a whole board, a row or a column at a time.
//
// Junctions fix where the squares lie. Edges fix how far they go: a row belongs to the board if
// there are edges between its squares, which is not so for a frame, coordinates or a caption. So a
// board needs no outline, and may be cropped to the very edge of the picture.
#include "converter/scan/find/boards.h"

#include "puzzles/base/util.h"

#include <stdlib.h>

enum { ACROSS, DOWN, AXES };
enum { MOST_LINES = 24, EDGE_PARTS = 4, PART_SAMPLES = 3, PROFILE = 5, FIRST_EDGES = 12 };

// A grid of 3 by 3 turns up by chance in text and ornaments, though seldom a flawless one.
enum { FEWEST_SQUARES = 12 };

// Contrasts are shares of the local brightness, so that shade does not change them.
static const float FAINTEST_EDGE = 0.025F;
static const float SHARE_OF_USUAL_EDGE = 0.4F;
static const float WALL_STEP = 0.25F;

struct grid_growth {
    const struct bitmap *picture;
    const struct junctions *junctions;
    struct homography homography; // The first square's top left corner is (0, 0).
    int low[AXES];                // The outermost lines so far.
    int high[AXES];
    float shading; // The usual step at an even edge; 0 unless the board is chequered.
    float ruling;  // The usual depth of a line; 0 unless the board is ruled.
    float least_junction;
};

struct found_count {
    int found;
    int sought;
};

static bool reaches_share(struct found_count counts, float share) {
    return counts.found > 0 && (float)counts.found >= share * (float)counts.sought;
}

// The point `on` along one axis and `off` along the other.
static struct image_point locate(const struct grid_growth *growth, int axis, float on, float off) {
    return homography_apply(&growth->homography, axis == ACROSS ? on : off,
                            axis == ACROSS ? off : on);
}

// What lies across an edge.
struct edge_contrast {
    float step; // Signed so that it is the same all over a chequered board.
    float line;
    bool wall; // A deep step all along, whichever way.
};

static float median(float *values, int count) {
    for (int i = 1; i < count; i++) {
        for (int j = i; j > 0; j--) {
            const float low = lesser(values[j - 1], values[j]);
            values[j] = greater(values[j - 1], values[j]);
            values[j - 1] = low;
        }
    }
    return values[(count - 1) / 2];
}

// The grey of the square, or the part of one, beyond a line. It is taken near the rim, where most
// of it shows whatever stands there. Negative if it is outside the picture.
static float background_beyond(const struct grid_growth *growth, int axis, int line, float from,
                               float to) {
    static const struct image_point RIM[] = {
        {0.05F, 0.12F}, {0.05F, 0.88F}, {0.95F, 0.12F}, {0.95F, 0.88F}, {0.02F, 0.3F},
        {0.02F, 0.7F},  {0.98F, 0.3F},  {0.98F, 0.7F},  {0.25F, 0.1F},  {0.75F, 0.1F},
        {0.25F, 0.9F},  {0.75F, 0.9F},  {0.02F, 0.5F},  {0.98F, 0.5F},
    };
    float greys[LENGTH(RIM)];
    int count = 0;
    for (size_t i = 0; i < LENGTH(RIM); i++) {
        const struct image_point at =
            locate(growth, axis, from + RIM[i].x * (to - from), (float)line + RIM[i].y);
        if (bitmap_holds(growth->picture, at)) {
            greys[count++] = bitmap_sample(growth->picture, at);
        }
    }
    return count > (int)LENGTH(RIM) / 2 ? median(greys, count) : -1;
}

// Measures an edge that runs along `axis` on a line of the grid. It goes by parts, since a piece
// may come close to some of them.
static struct edge_contrast measure_edge(const struct grid_growth *growth, int axis, int line,
                                         float from, float to) {
    static const float OFFSETS[PROFILE] = {-1, -0.35F, 0, 0.35F, 1};
    const struct image_point start = locate(growth, axis, from, (float)line);
    const struct image_point end = locate(growth, axis, to, (float)line);
    const struct image_point beside = locate(growth, axis, from, (float)line + 0.1F);
    const float widen = greater(1, 1.7F / greater(point_distance(start, beside), 0.1F));
    const struct image_point aside = {(beside.x - start.x) * widen, (beside.y - start.y) * widen};
    float steps[EDGE_PARTS];
    float lines[EDGE_PARTS];
    int rises = 0;
    for (int part = 0; part < EDGE_PARTS; part++) {
        float profile[PROFILE] = {0};
        for (int sample = part * PART_SAMPLES; sample < (part + 1) * PART_SAMPLES; sample++) {
            const float along = (float)sample / (EDGE_PARTS * PART_SAMPLES - 1);
            const struct image_point at = {start.x + along * (end.x - start.x),
                                           start.y + along * (end.y - start.y)};
            for (int i = 0; i < PROFILE && bitmap_holds(growth->picture, at); i++) {
                profile[i] += bitmap_sample(
                    growth->picture,
                    (struct image_point){at.x + OFFSETS[i] * aside.x, at.y + OFFSETS[i] * aside.y});
            }
        }
        const float light = greater(profile[0], profile[4]) + 20 * PART_SAMPLES;
        const float middle = lesser(profile[2], lesser(profile[1], profile[3]));
        steps[part] = (profile[4] - profile[0]) / light;
        lines[part] = (lesser(profile[0], profile[4]) - middle) / light;
        rises += (steps[part] > WALL_STEP) - (steps[part] < -WALL_STEP);
    }
    // A line shows at both ends or in three parts. A caption that crosses its place does not.
    const float ends = lesser(lines[0], lines[EDGE_PARTS - 1]);
    struct edge_contrast edge = {0, greater(ends, median(lines, EDGE_PARTS)),
                                 abs(rises) == EDGE_PARTS};
    // A step shows between the squares as wholes, and sharply in two parts.
    median(steps, EDGE_PARTS);
    if (greater(steps[2], -steps[1]) < FAINTEST_EDGE / 2) {
        return edge;
    }
    const float before = background_beyond(growth, axis, line - 1, from, to);
    const float after = background_beyond(growth, axis, line, from, to);
    if (lesser(before, after) >= 0) {
        const float step = (after - before) / (greater(before, after) + 20);
        edge.step = step > 0 ? lesser(step, greater(1.3F * steps[2], 0))
                             : greater(step, lesser(1.3F * steps[1], 0));
        edge.step *= ((int)floorf(from) + line) % 2 == 0 ? 1 : -1;
    }
    return edge;
}

static float likeness(float contrast, float usual) {
    return usual != 0 && fabsf(contrast) > 0.7F * FAINTEST_EDGE ? contrast / usual : 0;
}

// From 0 to 1: how far the edge is shaded or ruled as the board is.
static float regularity(const struct grid_growth *growth, struct edge_contrast edge) {
    const float most =
        greater(likeness(edge.step, growth->shading), likeness(edge.line, growth->ruling));
    return lesser(greater(most, 0), 1);
}

static bool is_regular(const struct grid_growth *growth, struct edge_contrast edge) {
    return regularity(growth, edge) >= SHARE_OF_USUAL_EDGE;
}

// Counts the edges that cross a strip, from one place on `axis` to another.
static struct found_count count_dividers(const struct grid_growth *growth, int axis, float from,
                                         float to) {
    struct found_count counts = {0};
    for (int line = growth->low[!axis] + 1; line < growth->high[!axis]; line++) {
        const struct edge_contrast edge = measure_edge(growth, axis, line, from, to);
        counts.found += is_regular(growth, edge);
        counts.sought += is_regular(growth, edge) || !edge.wall; // Walls hide what is there.
    }
    return counts;
}

// Whether the strip beyond a line starts with bare paper. Then its edges are those of the next
// board.
static bool starts_bare(const struct grid_growth *growth, int axis, int line, int way) {
    const struct found_count near = count_dividers(growth, axis, (float)line + 0.1F * (float)way,
                                                   (float)line + 0.3F * (float)way);
    return near.sought >= 2 && near.found == 0;
}

static const struct junction *junction_at(const struct grid_growth *growth, int axis, int on,
                                          int off, float slack) {
    const struct image_point point = locate(growth, axis, (float)on, (float)off);
    const float pitch = point_distance(point, locate(growth, axis, (float)on + 1, (float)off));
    const float radius = lesser(greater(slack * pitch, 1.5F), 8);
    return junctions_best(growth->junctions, point, radius, growth->least_junction);
}

// Fits the homography to all inner junctions, and counts them. `error` is in squares.
static struct found_count refit(struct grid_growth *growth, float slack, float *error) {
    const struct image_point origin = locate(growth, ACROSS, 0, 0);
    const float pitch = greater(point_distance(origin, locate(growth, ACROSS, 1, 0)), 1);
    struct homography_fit fit = {.origin = origin, .pitch = pitch};
    struct found_count counts = {0};
    *error = 0;
    for (int row = growth->low[DOWN] + 1; row < growth->high[DOWN]; row++) {
        for (int column = growth->low[ACROSS] + 1; column < growth->high[ACROSS]; column++) {
            const struct junction *junction = junction_at(growth, ACROSS, column, row, slack);
            const struct image_point expected = locate(growth, ACROSS, (float)column, (float)row);
            *error += junction ? point_distance(junction->at, expected) / pitch : slack;
            counts.sought++;
            if (junction) {
                homography_fit_add(&fit, column, row, junction->at);
                counts.found++;
            }
        }
    }
    *error /= greater((float)counts.sought, 1);
    if (!homography_fit_solve(&fit, &growth->homography)) {
        counts.found = 0;
    }
    return counts;
}

// Adds the row or column beyond one side, if it belongs to the board. `way` is -1 or 1.
static bool extend(struct grid_growth *growth, int axis, int way) {
    int *side = way < 0 ? &growth->low[axis] : &growth->high[axis];
    if (growth->high[axis] - growth->low[axis] >= MOST_LINES) {
        return false;
    }
    struct found_count junctions = {0};
    for (int line = growth->low[!axis] + 1; line < growth->high[!axis]; line++) {
        junctions.found += junction_at(growth, axis, *side, line, 0.16F) != NULL;
        junctions.sought++;
    }
    const struct found_count dividers = count_dividers(
        growth, axis, (float)*side + 0.08F * (float)way, (float)*side + 0.92F * (float)way);
    const bool plain =
        reaches_share(dividers, 0.85F) && (dividers.found >= 3 || junctions.found > 0);
    if (!plain && !(reaches_share(dividers, 0.5F) && reaches_share(junctions, 0.3F))) {
        return false;
    }
    if (starts_bare(growth, axis, *side, way)) {
        return false;
    }
    *side += way;
    float error;
    refit(growth, 0.16F, &error);
    return true;
}

// The contrast that two thirds of the edges reach, if it is plain; else 0.
static float usual_contrast(float contrasts[FIRST_EDGES]) {
    const float middle = quantile(contrasts, FIRST_EDGES, 0.5F);
    const float most = contrasts[middle > 0 ? FIRST_EDGES / 3 : FIRST_EDGES - 1 - FIRST_EDGES / 3];
    return fabsf(most) >= FAINTEST_EDGE && most / middle > 0.5F ? most : 0;
}

// Learns the board's look from the edges that meet at the first square's corners.
static bool measure_first_square(struct grid_growth *growth) {
    struct edge_contrast edges[FIRST_EDGES];
    float steps[FIRST_EDGES];
    float lines[FIRST_EDGES];
    int faint = 0;
    for (int i = 0; i < FIRST_EDGES; i++) {
        const int square = i / 4 - 1;
        edges[i] =
            measure_edge(growth, i % 2, i / 2 % 2, (float)square + 0.08F, (float)square + 0.92F);
        steps[i] = edges[i].step;
        lines[i] = edges[i].line;
        faint += fabsf(steps[i]) < FAINTEST_EDGE && lines[i] < FAINTEST_EDGE;
        if (faint > 2) {
            return false;
        }
    }
    growth->shading = usual_contrast(steps);
    growth->ruling = greater(usual_contrast(lines), 0);
    if (growth->ruling < 0.3F * fabsf(growth->shading)) {
        growth->ruling = 0; // Sharpening and compression leave such lines beside a step.
    }
    int sound = 0;
    for (int i = 0; i < FIRST_EDGES; i++) {
        sound += is_regular(growth, edges[i]) || edges[i].wall;
    }
    return (growth->shading != 0 || growth->ruling != 0) && sound >= FIRST_EDGES - 2;
}

// Whether the squares go on past a side for less than a whole row, or leave the picture.
static bool is_cut_off(const struct grid_growth *growth) {
    for (int i = 0; i < 4; i++) {
        const int axis = i % 2;
        const float way = i < 2 ? -1 : 1;
        const float side = (float)(i < 2 ? growth->low : growth->high)[axis];
        const struct image_point corner = locate(
            growth, ACROSS, i % 2 ? (float)growth->low[0] + 0.3F : (float)growth->high[0] - 0.3F,
            i < 2 ? (float)growth->low[1] + 0.3F : (float)growth->high[1] - 0.3F);
        if (!bitmap_holds(growth->picture, corner) ||
            reaches_share(count_dividers(growth, axis, side + 0.16F * way, side + 0.36F * way),
                          0.7F)) {
            return true;
        }
    }
    return false;
}

// An edge adds up to 1 to a grid's score, and a missing one takes more than that away.
static float edge_score(const struct grid_growth *growth, int axis, int line, int square) {
    const struct edge_contrast edge =
        measure_edge(growth, axis, line, (float)square + 0.08F, (float)square + 0.92F);
    const float score = lesser(3.5F * regularity(growth, edge) - 1.5F, 1);
    return edge.wall ? greater(score, 0.3F) : score;
}

// What the outermost row or column on one side adds to the score.
static float side_score(const struct grid_growth *growth, int axis, int way) {
    const int inner = way < 0 ? growth->low[axis] + 1 : growth->high[axis] - 1;
    float score = 0;
    for (int line = growth->low[!axis]; line < growth->high[!axis]; line++) {
        // A frame makes these edges too, so they can only count against the row.
        score += edge_score(growth, !axis, inner, line) / 2 - 0.4F;
        if (line > growth->low[!axis]) {
            score += edge_score(growth, axis, line, way < 0 ? inner - 1 : inner);
            score += junction_at(growth, axis, inner, line, 0.1F) ? 0.3F : -0.3F;
        }
    }
    return score;
}

// Takes off the sides that were let in on thin evidence.
static void prune(struct grid_growth *growth) {
    for (int side = 0, kept = 0; kept < 4; side = (side + 1) % 4, kept++) {
        const int axis = side % 2;
        const int way = side < 2 ? 1 : -1;
        int *outer = way < 0 ? &growth->low[axis] : &growth->high[axis];
        if (growth->high[axis] - growth->low[axis] > 3 &&
            (side_score(growth, axis, way) < 0 || starts_bare(growth, axis, *outer - way, way))) {
            *outer -= way;
            kept = -1;
        }
    }
}

// Zero if a whole row or column lacks its edges: that is the gap between two boards.
static float total_score(const struct grid_growth *growth) {
    float score = 0;
    for (int axis = 0; axis < AXES; axis++) {
        for (int square = growth->low[axis]; square < growth->high[axis]; square++) {
            float strip = 0;
            for (int line = growth->low[!axis] + 1; line < growth->high[!axis]; line++) {
                strip += edge_score(growth, axis, line, square);
            }
            if (strip < -1) {
                return 0;
            }
            score += strip;
        }
    }
    return score;
}

// Whether the squares at the corners are about as wide as high, and not too unlike in size.
static bool is_plausible(const struct grid_growth *growth) {
    float least = INFINITY;
    float most = 0;
    for (int i = 0; i < 8; i++) {
        const int axis = i / 4;
        const float on = (float)(i & 1 ? growth->low[axis] : growth->high[axis] - 1);
        const float off = (float)(i & 2 ? growth->low : growth->high)[!axis];
        const float side =
            point_distance(locate(growth, axis, on, off), locate(growth, axis, on + 1, off));
        least = lesser(least, side);
        most = greater(most, side);
    }
    return most < 2.5F * least;
}

bool boards_grow(const struct bitmap *picture, const struct junctions *junctions,
                 const struct junction *const corners[4], struct board_grid *grid, size_t *work) {
    ++*work;
    struct grid_growth growth = {
        .picture = picture, .junctions = junctions, .low = {-1, -1}, .high = {2, 2}};
    struct homography_fit fit = {.origin = corners[0]->at,
                                 .pitch = point_distance(corners[0]->at, corners[1]->at)};
    for (int i = 0; i < 4; i++) {
        homography_fit_add(&fit, i % 2, i / 2, corners[i]->at);
        growth.least_junction += corners[i]->strength / 4 * 0.2F;
    }
    if (!homography_fit_solve(&fit, &growth.homography) || !measure_first_square(&growth)) {
        return false;
    }
    for (int side = 0, failures = 0; failures < 4; side = (side + 1) % 4) {
        failures = extend(&growth, side % 2, side < 2 ? 1 : -1) ? 0 : failures + 1;
    }
    *work += (size_t)((growth.high[ACROSS] - growth.low[ACROSS]) *
                      (growth.high[DOWN] - growth.low[DOWN]));
    float error;
    refit(&growth, 0.12F, &error);
    prune(&growth);
    const struct found_count met = refit(&growth, 0.08F, &error);
    const int columns = growth.high[ACROSS] - growth.low[ACROSS];
    const int rows = growth.high[DOWN] - growth.low[DOWN];
    if (!reaches_share(met, 0.3F) || !is_plausible(&growth)) {
        return false;
    }
    const float score = total_score(&growth) - (float)(met.sought - met.found) / 2;
    const float edges = (float)(2 * columns * rows - columns - rows);
    const bool tiny = columns * rows < FEWEST_SQUARES;
    if (score < (tiny ? edges - 1 : 0.25F * edges + 3)) {
        return false;
    }
    const struct homography shift = {
        {{1, 0, (float)growth.low[ACROSS]}, {0, 1, (float)growth.low[DOWN]}, {0, 0, 1}}};
    *grid = (struct board_grid){
        .columns = columns,
        .rows = rows,
        .homography = homography_compose(&growth.homography, &shift),
        .score = score * (1 - 2 * error),
        .cut_off = is_cut_off(&growth),
        .faint = tiny || !reaches_share(met, 0.5F) || score < 0.5F * edges + 3,
    };
    return true;
}
