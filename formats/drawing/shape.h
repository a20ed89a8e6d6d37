// Vector shapes: paths to fill and stroke. Figures and labels are made of them, so that the same
// drawing can go to SVG, PDF or a bitmap.
#pragma once

#include "puzzles/base/buffer.h"

// y grows downwards.
struct point {
    double x;
    double y;
};

// One segment of a path.
struct step {
    enum step_type { STEP_MOVE, STEP_LINE, STEP_CURVE, STEP_CLOSE } type;
    struct point control[2]; // Of a curve, which is cubic.
    struct point to;
};

// Whoever draws a shape chooses the colours that these stand for.
enum ink { INK_NONE, INK_DARK, INK_LIGHT };

enum { SHAPE_MAX_STEPS = 96 };

// Filled first (by the non-zero rule), then stroked, with round caps and joins.
struct shape {
    enum ink fill;
    enum ink stroke;
    double width; // Of the stroke.
    size_t count;
    struct step steps[SHAPE_MAX_STEPS];
};

// Takes the shapes of a drawing, from the back to the front.
typedef void shape_handler(void *context, const struct shape *shape);

// Adds a path in the notation that shape.c describes. False if it is malformed or too long.
bool shape_add_path(struct shape *shape, const char *path);

// Adds a circle to the path. False if the shape has no room for it.
bool shape_add_circle(struct shape *shape, struct point centre, double radius);

// Scales the shape, its stroke included, about the origin and then moves it.
void shape_place(struct shape *shape, double scale, struct point offset);

// Where shape_write_svg writes, and in which colours.
struct svg_pen {
    struct buffer *out;
    const char *dark; // SVG colours, such as "#000".
    const char *light;
};

// A handler that appends one <path> element. Its context is a struct svg_pen.
void shape_write_svg(void *pen, const struct shape *shape);
