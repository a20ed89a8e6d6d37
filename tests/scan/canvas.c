// Draws and distorts the tests' pictures.
#include "config.h"

#if HAVE_SCAN

#include "converter/scan/image.h"
#include "formats/drawing/figure.h"
#include "formats/fen.h"
#include "tests/scan/canvas.h"

enum { CURVE_STEPS = 5, MOST_SEGMENTS = SHAPE_MAX_STEPS * CURVE_STEPS };

struct pen {
    struct picture *canvas;
    int left;
    int top;
    int side;
};

struct segment {
    struct spot from;
    struct spot to;
};

struct picture canvas_make(int width, int height) {
    struct picture canvas;
    cr_assert(picture_make(&canvas, width, height));
    memset(canvas.pixels, 255, (size_t)width * (size_t)height);
    return canvas;
}

static void blend(struct picture *canvas, int x, int y, float grey, float cover) {
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height) {
        uint8_t *pixel = &picture_row(canvas, y)[x];
        *pixel = (uint8_t)((float)*pixel + lesser(greater(cover, 0), 1) * (grey - (float)*pixel));
    }
}

static void fill(struct picture *canvas, int left, int top, int width, int height, float grey) {
    for (int i = 0; i < width * height; i++) {
        blend(canvas, left + i % width, top + i / width, grey, 1);
    }
}

static double bezier(double a, double b, double c, double d, double t) {
    const double s = 1 - t;
    return s * s * s * a + 3 * s * s * t * b + 3 * s * t * t * c + t * t * t * d;
}

static size_t flatten(const struct shape *shape, double scale, struct segment *segments) {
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
            segments[count++] = (struct segment){{(float)(here.x * scale), (float)(here.y * scale)},
                                                 {(float)(to.x * scale), (float)(to.y * scale)}};
            here = to;
        }
        if (step->type == STEP_MOVE) {
            start = here = step->to;
        }
    }
    return count;
}

static void paint_shape(void *context, const struct shape *shape) {
    const struct pen *pen = context;
    const double scale = (double)pen->side / FIGURE_SIZE;
    struct segment segments[MOST_SEGMENTS];
    const size_t count = flatten(shape, scale, segments);
    for (int i = 0; i < pen->side * pen->side; i++) {
        const int x = i % pen->side;
        const int y = i / pen->side;
        float nearest = INFINITY;
        int winding = 0;
        for (const struct segment *line = segments; line < segments + count; line++) {
            const struct spot along = {line->to.x - line->from.x, line->to.y - line->from.y};
            const struct spot at = {(float)x + 0.5F - line->from.x, (float)y + 0.5F - line->from.y};
            const float length = along.x * along.x + along.y * along.y + 1e-9F;
            const float t = lesser(greater((at.x * along.x + at.y * along.y) / length, 0), 1);
            const struct spot gap = {at.x - t * along.x, at.y - t * along.y};
            nearest = lesser(nearest, gap.x * gap.x + gap.y * gap.y);
            if ((line->from.y <= (float)y + 0.5F) != (line->to.y <= (float)y + 0.5F) &&
                at.x < along.x * at.y / along.y) {
                winding += along.y > 0 ? 1 : -1;
            }
        }
        nearest = sqrtf(nearest);
        if (shape->fill != INK_NONE) {
            blend(pen->canvas, pen->left + x, pen->top + y, shape->fill == INK_DARK ? 0 : 255,
                  0.5F + (winding != 0 ? nearest : -nearest));
        }
        if (shape->stroke != INK_NONE) {
            blend(pen->canvas, pen->left + x, pen->top + y, shape->stroke == INK_DARK ? 0 : 255,
                  0.5F + (float)(shape->width * scale / 2) - nearest);
        }
    }
}

static void label(struct pen pen, const char *text, double height) {
    figure_draw_label(text, (struct point){50, 50}, height, INK_DARK, paint_shape, &pen);
}

static struct position read_position(const char *line) {
    struct arena arena = {0};
    struct puzzle puzzle = {0};
    struct problem problem;
    const char *variant = NULL;
    char *copy = arena_copy(&arena, line);
    cr_assert(copy);
    copy[strcspn(copy, "\n")] = '\0';
    cr_assert(fen_read_line(copy, &arena, &puzzle, &variant, &problem), "%s", problem.message);
    arena_free(&arena);
    puzzle.position.variant = support_variant("chedoku"); // Any one, so that positions compare.
    return puzzle.position;
}

static void draw_square(struct pen pen, const struct position *position, square_id square,
                        struct board_look look) {
    const char cell = position->board.cell[square];
    const bool dark = (square_file(square) + square_rank(square)) % 2 == 0;
    for (int i = 0; dark && look.shading != RULED && i < pen.side * pen.side; i++) {
        const int x = i % pen.side;
        const int y = i / pen.side;
        const float hatch = (x + y) % (pen.side / 7) == 0 ? 0.9F : 0;
        blend(pen.canvas, pen.left + x, pen.top + y, 0, look.shading == HATCHED ? hatch : 0.3F);
    }
    char text[8] = {cell};
    if (cell == CELL_WALL) {
        fill(pen.canvas, pen.left, pen.top, pen.side, pen.side, 50);
    } else if (cell != CELL_EMPTY && look.lettered) {
        label(pen, text, 60);
    } else if (cell != CELL_EMPTY) {
        figure_draw(figure_orthodox(cell), char_is_lower(cell), paint_shape, &pen);
    } else if (squares_has(position->targets.squares, square)) {
        snprintf(text, sizeof text, "%d", position->targets.value[square]);
        label(pen, text, strlen(text) > 2 ? 38 : 46);
    }
}

void canvas_board(struct picture *canvas, int left, int top, const char *line,
                  struct board_look look) {
    const struct position position = read_position(line);
    const int files = position.board.files;
    const int ranks = position.board.ranks;
    const int side = look.side;
    for (int i = 0; i < files * ranks; i++) {
        const struct pen pen = {canvas, left + i % files * side, top + i / files * side, side};
        draw_square(pen, &position, square_at(i % files, ranks - 1 - i / files), look);
    }
    for (int file = 0; file <= files; file++) {
        if (look.shading == RULED || (look.framed && file % files == 0)) {
            fill(canvas, left + file * side - 1, top, 2, ranks * side, 40);
        }
        if (look.framed && file < files) {
            const char name[] = {(char)('A' + file), '\0'};
            label((struct pen){canvas, left + file * side, top + ranks * side - 5, side}, name, 25);
            label((struct pen){canvas, left + file * side, top - side, side}, "NO 12", 22);
        }
    }
    for (int row = 0; row <= ranks; row++) {
        if (look.shading == RULED || (look.framed && row % ranks == 0)) {
            fill(canvas, left, top + row * side - 1, files * side, 2, 40);
        }
    }
}

struct picture canvas_card(const char *line, struct board_look look, int margin) {
    const struct board board = read_position(line).board;
    struct picture canvas =
        canvas_make(board.files * look.side + 2 * margin, board.ranks * look.side + 2 * margin);
    canvas_board(&canvas, margin, margin, line, look);
    return canvas;
}

struct picture canvas_photograph(struct picture canvas, float degrees, float slant, uint64_t seed) {
    struct picture photo = canvas_make(canvas.width * 4 / 3, canvas.height * 4 / 3);
    const float c = cosf(degrees / 57.296F);
    const float s = sinf(degrees / 57.296F);
    const struct projection back = {{{c, s, 0}, {-s, c, 0}, {0, slant / (float)photo.height, 1}}};
    struct rng rng = {seed};
    for (int y = 0; y < photo.height; y++) {
        for (int x = 0; x < photo.width; x++) {
            struct spot at = projection_apply(&back, (float)x - (float)photo.width / 2,
                                              (float)y - (float)photo.height / 2);
            at = (struct spot){at.x + (float)canvas.width / 2, at.y + (float)canvas.height / 2};
            const float grey = picture_holds(&canvas, at) ? picture_sample(&canvas, at) : 110;
            const float light = 0.9F - 0.4F * (float)x / (float)photo.width;
            picture_row(&photo, y)[x] = (uint8_t)(grey * light + (float)rng_below(&rng, 14));
        }
    }
    picture_free(&canvas);
    return photo;
}

void canvas_save(struct picture canvas, const char *name) {
    struct text png = {0};
    cr_assert(image_write_png(&canvas, &png));
    support_write_bytes(name, png.bytes, png.length);
    text_free(&png);
    picture_free(&canvas);
}

void assert_boards(const char *out, const char *const *lines) {
    for (const char *at = out; *at; at = strchr(at, '\n') + 1) {
        if (*at != '#') {
            cr_assert(*lines, "too many boards in:\n%s", out);
            const struct position read = read_position(at);
            const struct position drawn = read_position(*lines);
            cr_assert(position_equal(&read, &drawn), "no %s in its place in:\n%s", *lines, out);
            lines++;
        }
    }
    cr_assert(!*lines, "no %s in:\n%s", *lines, out);
}

#else

typedef int nothing_without_scan; // C wants something in every file.

#endif
