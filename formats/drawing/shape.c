// Reads the paths that our artwork is written in, and writes shapes as SVG.
//
// The notation is SVG's absolute M, L, C and Z, with two additions. "O x y r" is a circle. "|"
// closes an outline by running back along its mirror image in the line x = 50, so that only the
// left half of a symmetrical figure is written down.
#include "formats/drawing/shape.h"

#include "puzzles/base/ascii.h"

enum { MIRROR_WIDTH = 100 };

// How far along its tangent a quarter circle's control point lies, in radii.
static const double CIRCLE_HANDLE = 0.5523;

// Not strtod, whose decimal point depends on the locale.
static bool read_number(const char **at, double *number) {
    const char *c = ascii_skip_space(*at);
    const double sign = *c == '-' ? -1 : 1;
    c += *c == '-';
    if (!char_is_digit(*c)) {
        return false;
    }
    double value = 0;
    for (; char_is_digit(*c); c++) {
        value = value * 10 + (*c - '0');
    }
    if (*c == '.') {
        double unit = 1;
        for (c++; char_is_digit(*c); c++) {
            unit /= 10;
            value += unit * (*c - '0');
        }
    }
    *number = sign * value;
    *at = c;
    return true;
}

static bool read_point(const char **at, struct point *point) {
    return read_number(at, &point->x) && read_number(at, &point->y);
}

static bool add_step(struct shape *shape, struct step step) {
    if (shape->count == SHAPE_MAX_STEPS) {
        return false;
    }
    shape->steps[shape->count++] = step;
    return true;
}

bool shape_add_circle(struct shape *shape, struct point centre, double radius) {
    struct point arm = {radius, 0};
    bool fits = add_step(shape, (struct step){STEP_MOVE, .to = {centre.x + radius, centre.y}});
    for (int quarter = 0; quarter < 4 && fits; quarter++) {
        const struct point next = {-arm.y, arm.x};
        const struct point from = {centre.x + arm.x, centre.y + arm.y};
        const struct point to = {centre.x + next.x, centre.y + next.y};
        const struct step curve = {
            STEP_CURVE,
            {{from.x + CIRCLE_HANDLE * next.x, from.y + CIRCLE_HANDLE * next.y},
             {to.x + CIRCLE_HANDLE * arm.x, to.y + CIRCLE_HANDLE * arm.y}},
            to};
        fits = add_step(shape, curve);
        arm = next;
    }
    return fits && add_step(shape, (struct step){.type = STEP_CLOSE});
}

static struct point mirrored(struct point point) {
    return (struct point){MIRROR_WIDTH - point.x, point.y};
}

// The outline must end on the mirror's line.
static bool add_mirror_image(struct shape *shape) {
    for (size_t i = shape->count; i > 1 && shape->steps[i - 1].type != STEP_MOVE; i--) {
        const struct step *step = &shape->steps[i - 1];
        const struct step back = {step->type,
                                  {mirrored(step->control[1]), mirrored(step->control[0])},
                                  mirrored(shape->steps[i - 2].to)};
        if (!add_step(shape, back)) {
            return false;
        }
    }
    return add_step(shape, (struct step){.type = STEP_CLOSE});
}

static bool add_command(struct shape *shape, const char **at) {
    const char command = *(*at)++;
    struct step step = {0};
    double radius = 0;
    switch (command) {
    case 'M':
    case 'L':
        step.type = command == 'M' ? STEP_MOVE : STEP_LINE;
        return read_point(at, &step.to) && add_step(shape, step);
    case 'C':
        step.type = STEP_CURVE;
        return read_point(at, &step.control[0]) && read_point(at, &step.control[1]) &&
               read_point(at, &step.to) && add_step(shape, step);
    case 'Z':
        step.type = STEP_CLOSE;
        return add_step(shape, step);
    case 'O':
        return read_point(at, &step.to) && read_number(at, &radius) &&
               shape_add_circle(shape, step.to, radius);
    case '|':
        return add_mirror_image(shape);
    default:
        return false;
    }
}

bool shape_add_path(struct shape *shape, const char *path) {
    for (const char *at = ascii_skip_space(path); *at; at = ascii_skip_space(at)) {
        if (!add_command(shape, &at)) {
            return false;
        }
    }
    return true;
}

static void place_point(struct point *point, double scale, struct point offset) {
    *point = (struct point){point->x * scale + offset.x, point->y * scale + offset.y};
}

void shape_place(struct shape *shape, double scale, struct point offset) {
    shape->width *= scale;
    for (size_t i = 0; i < shape->count; i++) {
        place_point(&shape->steps[i].control[0], scale, offset);
        place_point(&shape->steps[i].control[1], scale, offset);
        place_point(&shape->steps[i].to, scale, offset);
    }
}

// To two decimals, with a point in every locale.
static void write_number(struct buffer *out, double number) {
    const uint64_t halves = (uint64_t)((number < 0 ? -number : number) * 200);
    const uint64_t hundredths = (halves + 1) / 2;
    if (number < 0 && hundredths > 0) {
        buffer_add_char(out, '-');
    }
    buffer_add_unsigned(out, hundredths / 100);
    if (hundredths % 100 != 0) {
        buffer_format(out, ".%02u", (unsigned)(hundredths % 100));
    }
}

static void write_point(struct buffer *out, char before, struct point point) {
    buffer_add_char(out, before);
    write_number(out, point.x);
    buffer_add_char(out, ' ');
    write_number(out, point.y);
}

static const char *colour_of(const struct svg_pen *pen, enum ink ink) {
    if (ink == INK_NONE) {
        return "none";
    }
    return ink == INK_DARK ? pen->dark : pen->light;
}

void shape_write_svg(void *pen, const struct shape *shape) {
    struct buffer *out = ((const struct svg_pen *)pen)->out;
    buffer_add(out, "<path d=\"");
    for (size_t i = 0; i < shape->count; i++) {
        const struct step *step = &shape->steps[i];
        if (step->type == STEP_CLOSE) {
            buffer_add_char(out, 'Z');
        } else if (step->type == STEP_CURVE) {
            write_point(out, 'C', step->control[0]);
            write_point(out, ' ', step->control[1]);
            write_point(out, ' ', step->to);
        } else {
            write_point(out, step->type == STEP_MOVE ? 'M' : 'L', step->to);
        }
    }
    buffer_format(out, "\" fill=\"%s\"", colour_of(pen, shape->fill));
    if (shape->stroke != INK_NONE) {
        buffer_format(out, " stroke=\"%s\" stroke-width=\"", colour_of(pen, shape->stroke));
        write_number(out, shape->width);
        buffer_add(out, "\" stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    }
    buffer_add(out, "/>\n");
}
