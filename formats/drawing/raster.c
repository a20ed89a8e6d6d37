// Fills and strokes shapes by each pixel's distance from them: slow, but the squares are small.
#include "formats/drawing/raster.h"

#include "formats/drawing/figure.h"

#include <math.h>

enum { CURVE_STEPS = 5, MOST_SEGMENTS = SHAPE_MAX_STEPS * CURVE_STEPS };

struct raster_point {
    float x;
    float y;
};

struct line_segment {
    struct raster_point from;
    struct raster_point to;
};

static double bezier(double a, double b, double c, double d, double t) {
    const double s = 1 - t;
    return s * s * s * a + 3 * s * s * t * b + 3 * s * t * t * c + t * t * t * d;
}

static size_t flatten(const struct shape *shape, double scale, struct line_segment *segments) {
    size_t count = 0;
    struct point start = {0, 0};
    struct point here = start;
    for (const struct step *step = shape->steps; step < shape->steps + shape->count; step++) {
        const struct point from = here;
        const int parts = step->type == STEP_CURVE ? CURVE_STEPS : step->type != STEP_MOVE;
        for (int part = 1; part <= parts; part++) {
            struct point to = step->type == STEP_CLOSE ? start : step->to;
            if (step->type == STEP_CURVE) {
                const double t = (double)part / CURVE_STEPS;
                to.x = bezier(from.x, step->control[0].x, step->control[1].x, to.x, t);
                to.y = bezier(from.y, step->control[0].y, step->control[1].y, to.y, t);
            }
            segments[count++] =
                (struct line_segment){{(float)(here.x * scale), (float)(here.y * scale)},
                                      {(float)(to.x * scale), (float)(to.y * scale)}};
            here = to;
        }
        if (step->type == STEP_MOVE) {
            start = here = step->to;
        }
    }
    return count;
}

static float clamp_share(float share) {
    return share < 0 ? 0 : share < 1 ? share : 1;
}

// The distance from a point to the nearest segment: positive inside the path, else negative.
static float depth_inside(const struct line_segment *segments, size_t count,
                          struct raster_point point) {
    float nearest = INFINITY;
    int winding = 0;
    for (const struct line_segment *line = segments; line < segments + count; line++) {
        const struct raster_point along = {line->to.x - line->from.x, line->to.y - line->from.y};
        const struct raster_point at = {point.x - line->from.x, point.y - line->from.y};
        const float length = along.x * along.x + along.y * along.y + 1e-9F;
        const float t = clamp_share((at.x * along.x + at.y * along.y) / length);
        const struct raster_point gap = {at.x - t * along.x, at.y - t * along.y};
        const float squared = gap.x * gap.x + gap.y * gap.y;
        nearest = squared < nearest ? squared : nearest;
        if ((line->from.y <= point.y) != (line->to.y <= point.y) &&
            at.x < along.x * at.y / along.y) {
            winding += along.y > 0 ? 1 : -1;
        }
    }
    return winding != 0 ? sqrtf(nearest) : -sqrtf(nearest);
}

void raster_shape(const struct shape *shape, int side, pixel_handler *on_pixel, void *context) {
    const double scale = (double)side / FIGURE_SIZE;
    const float reach = 0.5F + (float)(shape->width * scale / 2);
    struct line_segment segments[MOST_SEGMENTS];
    const size_t count = flatten(shape, scale, segments);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const float depth = depth_inside(
                segments, count, (struct raster_point){(float)x + 0.5F, (float)y + 0.5F});
            if (shape->fill != INK_NONE && 0.5F + depth > 0) {
                on_pixel(context, x, y, shape->fill, clamp_share(0.5F + depth));
            }
            if (shape->stroke != INK_NONE && reach > fabsf(depth)) {
                on_pixel(context, x, y, shape->stroke, clamp_share(reach - fabsf(depth)));
            }
            // The next pixels are still out of the shape's reach.
            x += depth < -reach - 2 ? (int)fminf(-depth - reach - 1, (float)side) : 0;
        }
    }
}
