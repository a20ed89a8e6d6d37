// Draws and distorts the tests' pictures.
#include "config.h"

#if HAVE_SCAN

#include "converter/scan/image/decode.h"
#include "converter/scan/image/paint.h"
#include "formats/fen/format.h"
#include "tests/converter/scan/canvas.h"

struct bitmap canvas_make(int width, int height) {
    struct bitmap canvas;
    cr_assert(bitmap_make(&canvas, width, height));
    memset(canvas.pixels, 255, (size_t)width * (size_t)height);
    return canvas;
}

static void fill(struct bitmap *canvas, int left, int top, int width, int height, float grey) {
    for (int i = 0; i < width * height; i++) {
        paint_pixel(canvas, left + i % width, top + i / width, grey, 1);
    }
}

static void label(struct bitmap_pen pen, const char *text, double height) {
    figure_draw_label(text, (struct point){50, 50}, height, INK_DARK, paint_shape, &pen);
}

// Small, at the top of a square. `x` is in a figure's units.
static void corner_label(struct bitmap_pen pen, int number, double x, double height) {
    char text[12];
    snprintf(text, sizeof text, "%d", number);
    figure_draw_label(text, (struct point){x, 8 + height / 2}, height, INK_DARK, paint_shape, &pen);
}

// How much ink a dark square has at a pixel.
static float shade_at(enum shading shading, int x, int y, int side) {
    const int period = side / 7;
    const bool rising = (x + y) % period == 0;
    switch (shading) {
    case HATCHED:
        return rising ? 0.9F : 0;
    case HALFTONE:
        return (x / (side / 17) + y / (side / 17)) % 2 == 0 ? 0.8F : 0;
    case MESHED:
        return rising || (x + side - y) % period == 0 ? 0.9F : 0;
    default:
        return shading == CHEQUERED ? 0.3F : 0;
    }
}

static struct position read_position(const char *line) {
    struct arena arena = {0};
    struct puzzle puzzle = {0};
    struct error error;
    const char *variant = NULL;
    char *copy = arena_copy(&arena, line);
    cr_assert(copy);
    copy[strcspn(copy, "\n")] = '\0';
    cr_assert(fen_read_line(copy, &arena, &puzzle, &variant, &error), "%s", error.message);
    arena_free(&arena);
    puzzle.position.variant = support_variant("chedoku"); // Any one, so that positions compare.
    return puzzle.position;
}

static void draw_square(struct bitmap_pen pen, const struct position *position, square_id square,
                        struct board_look look) {
    const char cell = position->board.cell[square];
    const bool dark = (square_file(square) + square_rank(square)) % 2 == 0;
    for (int i = 0; dark && i < pen.side * pen.side; i++) {
        const int x = i % pen.side;
        const int y = i / pen.side;
        paint_pixel(pen.canvas, pen.left + x, pen.top + y, 0,
                    shade_at(look.shading, x, y, pen.side));
    }
    char text[8] = {cell};
    if (cell == CELL_WALL) {
        fill(pen.canvas, pen.left, pen.top, pen.side, pen.side, 50);
    } else if (cell != CELL_EMPTY && look.lettered) {
        label(pen, text, 60);
    } else if (cell != CELL_EMPTY) {
        figure_draw(figure_orthodox(cell), char_is_lower(cell), paint_shape, &pen);
    } else if (squares_has(position->targets.squares, square) &&
               look.numbering == NUMBER_IN_CORNER) {
        corner_label(pen, position->targets.value[square], 72, 28);
    } else if (squares_has(position->targets.squares, square)) {
        snprintf(text, sizeof text, "%d", position->targets.value[square]);
        label(pen, text, strlen(text) > 2 ? 38 : 46);
    }
    if (look.numbering == NUMBER_WITH_COUNT && square % 3 != 0) {
        corner_label(pen, square % 4, 87, 18);
    }
    if (look.ranked && square_file(square) == 0) {
        corner_label(pen, square_rank(square) + 1, 13, 20);
    }
}

void canvas_board(struct bitmap *canvas, int left, int top, const char *line,
                  struct board_look look) {
    const struct position position = read_position(line);
    const int files = position.board.files;
    const int ranks = position.board.ranks;
    const int side = look.side;
    for (int i = 0; i < files * ranks; i++) {
        const struct bitmap_pen pen = {canvas, left + i % files * side, top + i / files * side,
                                       side};
        draw_square(pen, &position, square_at(i % files, ranks - 1 - i / files), look);
    }
    for (int file = 0; file <= files; file++) {
        if (look.shading == RULED || (look.framed && file % files == 0)) {
            fill(canvas, left + file * side - 1, top, 2, ranks * side, 40);
        }
        if (look.framed && file < files) {
            const char name[] = {(char)('A' + file), '\0'};
            label((struct bitmap_pen){canvas, left + file * side, top + ranks * side - 5, side},
                  name, 25);
            label((struct bitmap_pen){canvas, left + file * side, top - side, side}, "NO 12", 22);
        }
    }
    for (int row = 0; row <= ranks; row++) {
        if (look.shading == RULED || (look.framed && row % ranks == 0)) {
            fill(canvas, left, top + row * side - 1, files * side, 2, 40);
        }
    }
}

struct bitmap canvas_card(const char *line, struct board_look look, int margin) {
    const struct board board = read_position(line).board;
    struct bitmap canvas =
        canvas_make(board.files * look.side + 2 * margin, board.ranks * look.side + 2 * margin);
    canvas_board(&canvas, margin, margin, line, look);
    return canvas;
}

struct bitmap canvas_photograph(struct bitmap canvas, float degrees, float slant, uint64_t seed) {
    struct bitmap photo = canvas_make(canvas.width * 4 / 3, canvas.height * 4 / 3);
    const float c = cosf(degrees / 57.296F);
    const float s = sinf(degrees / 57.296F);
    const struct homography back = {{{c, s, 0}, {-s, c, 0}, {0, slant / (float)photo.height, 1}}};
    struct rng rng = {seed};
    for (int y = 0; y < photo.height; y++) {
        for (int x = 0; x < photo.width; x++) {
            struct image_point at = homography_apply(&back, (float)x - (float)photo.width / 2,
                                                     (float)y - (float)photo.height / 2);
            at = (struct image_point){at.x + (float)canvas.width / 2,
                                      at.y + (float)canvas.height / 2};
            const float grey = bitmap_holds(&canvas, at) ? bitmap_sample(&canvas, at) : 110;
            const float light = 0.9F - 0.4F * (float)x / (float)photo.width;
            bitmap_row(&photo, y)[x] = (uint8_t)(grey * light + (float)rng_below(&rng, 14));
        }
    }
    bitmap_free(&canvas);
    return photo;
}

void canvas_show_through(struct bitmap *front, struct bitmap back, float share) {
    for (int y = 0; y < back.height; y++) {
        for (int x = 0; x < back.width; x++) {
            const float ink = 1 - (float)bitmap_row(&back, y)[back.width - 1 - x] / UINT8_MAX;
            paint_pixel(front, x, y, 0, share * ink);
        }
    }
    bitmap_free(&back);
}

void canvas_save(struct bitmap canvas, const char *name) {
    struct buffer png = {0};
    cr_assert(image_write_png(&canvas, &png));
    support_write_bytes(name, png.bytes, png.length);
    buffer_free(&png);
    bitmap_free(&canvas);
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
