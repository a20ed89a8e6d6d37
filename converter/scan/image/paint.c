// Fills and strokes shapes by each pixel's distance from them: slow, but the squares are small.
#include "converter/scan/image/paint.h"

#include <math.h>

enum { CURVE_STEPS = 5, MOST_SEGMENTS = SHAPE_MAX_STEPS * CURVE_STEPS };

struct line_segment {
    struct image_point from;
    struct image_point to;
};

void paint_pixel(struct bitmap *canvas, int x, int y, float grey, float cover) {
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height) {
        uint8_t *pixel = &bitmap_row(canvas, y)[x];
        *pixel = (uint8_t)((float)*pixel + lesser(greater(cover, 0), 1) * (grey - (float)*pixel));
    }
}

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

void paint_shape(void *context, const struct shape *shape) {
    const struct bitmap_pen *pen = context;
    const double scale = (double)pen->side / FIGURE_SIZE;
    struct line_segment segments[MOST_SEGMENTS];
    const size_t count = flatten(shape, scale, segments);
    for (int i = 0; i < pen->side * pen->side; i++) {
        const int x = i % pen->side;
        const int y = i / pen->side;
        float nearest = INFINITY;
        int winding = 0;
        for (const struct line_segment *line = segments; line < segments + count; line++) {
            const struct image_point along = {line->to.x - line->from.x, line->to.y - line->from.y};
            const struct image_point at = {(float)x + 0.5F - line->from.x,
                                           (float)y + 0.5F - line->from.y};
            const float length = along.x * along.x + along.y * along.y + 1e-9F;
            const float t = lesser(greater((at.x * along.x + at.y * along.y) / length, 0), 1);
            const struct image_point gap = {at.x - t * along.x, at.y - t * along.y};
            nearest = lesser(nearest, gap.x * gap.x + gap.y * gap.y);
            if ((line->from.y <= (float)y + 0.5F) != (line->to.y <= (float)y + 0.5F) &&
                at.x < along.x * at.y / along.y) {
                winding += along.y > 0 ? 1 : -1;
            }
        }
        nearest = sqrtf(nearest);
        if (shape->fill != INK_NONE) {
            paint_pixel(pen->canvas, pen->left + x, pen->top + y, shape->fill == INK_DARK ? 0 : 255,
                        0.5F + (winding != 0 ? nearest : -nearest));
        }
        if (shape->stroke != INK_NONE) {
            paint_pixel(pen->canvas, pen->left + x, pen->top + y,
                        shape->stroke == INK_DARK ? 0 : 255,
                        0.5F + (float)(shape->width * scale / 2) - nearest);
        }
    }
}
