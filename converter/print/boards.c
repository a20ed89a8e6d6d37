// Boards and pieces on paper. Boards are kept plain, so that 'rexsolus scan' reads them back.
#include "converter/print/boards.h"

#include "formats/drawing/move_diagram.h"

#include <stdio.h>

// In the hundredths of a square that figures are drawn in.
enum { TARGET_HEIGHT = 46, TARGET_WIDTH = 84, BADGE_RADIUS = 17, BADGE_LABEL_HEIGHT = 20 };
static const struct point MIDDLE = {50, 50};
static const struct point BADGE = {81, 19};

static struct canvas_pen pen_at(struct canvas *canvas, struct point corner, double size) {
    return (struct canvas_pen){canvas, corner, size / FIGURE_SIZE, RGB_BLACK, RGB_WHITE};
}

void print_figure(struct canvas *canvas, struct figure figure, bool black, struct point corner,
                  double size) {
    if (canvas_is_drawing(canvas)) {
        struct canvas_pen pen = pen_at(canvas, corner, size);
        figure_draw(figure, black, canvas_draw_shape, &pen);
    }
}

// As high as asked, unless it would then be wider than `width`.
static void draw_number(struct canvas_pen *pen, int number, struct point centre, double height,
                        double width) {
    char label[16];
    snprintf(label, sizeof label, "%d", number);
    figure_draw_label(label, centre, height * fmin(1, width / figure_label_width(label, height)),
                      INK_DARK, canvas_draw_shape, pen);
}

// A number in the corner of a piece's square: boxed for a target, ringed for captures left.
static void draw_badge(struct canvas_pen *pen, int number, bool boxed) {
    struct shape badge = {.fill = INK_LIGHT, .stroke = INK_DARK, .width = 2};
    if (boxed) {
        shape_add_path(&badge, "M-16 -16 L16 -16 L16 16 L-16 16 Z");
        shape_place(&badge, 1, BADGE);
    } else {
        shape_add_circle(&badge, BADGE, BADGE_RADIUS);
    }
    canvas_draw_shape(pen, &badge);
    draw_number(pen, number, BADGE, BADGE_LABEL_HEIGHT, 1.6 * BADGE_RADIUS);
}

static void draw_square(struct canvas *canvas, const struct position *position, square_id square,
                        struct box box) {
    const char letter = position->board.cell[square];
    if (letter == CELL_WALL) {
        canvas_fill(canvas, box, RGB_WALL);
        return;
    }
    if ((square_file(square) + square_rank(square)) % 2 == 0) {
        canvas_fill(canvas, box, RGB_DARK_SQUARE);
    }
    struct canvas_pen pen = pen_at(canvas, (struct point){box.x, box.y}, box.width);
    const bool targeted = squares_has(position->targets.squares, square);
    const bool limited = squares_has(position->captures_left.squares, square);
    if (letter == CELL_EMPTY) {
        if (targeted) {
            draw_number(&pen, position->targets.value[square], MIDDLE, TARGET_HEIGHT, TARGET_WIDTH);
        }
        return;
    }
    const bool spent =
        limited && !position->variant->two_colours && position->captures_left.value[square] == 0;
    figure_draw(figure_for(position->variant, letter), char_is_lower(letter) || spent,
                canvas_draw_shape, &pen);
    if (targeted || limited) {
        draw_badge(&pen, (targeted ? &position->targets : &position->captures_left)->value[square],
                   targeted);
    }
}

static void draw_coordinates(struct canvas *canvas, const struct board *board, struct box squares,
                             double square) {
    const struct text_style style = {FACE_PLAIN, fmin(7, square * 0.42), RGB_QUIET, ALIGN_CENTRE};
    char label[16];
    for (int file = 0; file < board->files; file++) {
        snprintf(label, sizeof label, "%c", 'a' + file);
        canvas_label(canvas, style, label,
                     (struct box){squares.x + file * square, squares.y + squares.height + 2.5,
                                  square, style.size + 2});
    }
    for (int rank = 0; rank < board->ranks; rank++) {
        snprintf(label, sizeof label, "%d", rank + 1);
        canvas_label(canvas, style_aligned(style, ALIGN_END), label,
                     (struct box){squares.x - 24, squares.y + squares.height - (rank + 1) * square,
                                  20, square});
    }
}

// Just outside the squares.
static void draw_frame(struct canvas *canvas, struct box squares, double width) {
    const struct point near = {squares.x - width / 2, squares.y - width / 2};
    const struct point far = {near.x + squares.width + width, near.y + squares.height + width};
    const struct shape frame = {.stroke = INK_DARK,
                                .width = width,
                                .count = 5,
                                .steps = {{STEP_MOVE, .to = near},
                                          {STEP_LINE, .to = {far.x, near.y}},
                                          {STEP_LINE, .to = far},
                                          {STEP_LINE, .to = {near.x, far.y}},
                                          {.type = STEP_CLOSE}}};
    struct canvas_pen pen = pen_at(canvas, (struct point){0, 0}, FIGURE_SIZE);
    canvas_draw_shape(&pen, &frame);
}

double print_square_size(const struct board *board, double width, double height) {
    return fmin((width - COORDINATES_MARGIN) / board->files,
                (height - COORDINATES_MARGIN) / board->ranks);
}

void print_board(struct canvas *canvas, const struct position *position, struct point corner,
                 double square) {
    if (!canvas_is_drawing(canvas)) {
        return;
    }
    const struct board *board = &position->board;
    const struct box squares = {corner.x, corner.y, board->files * square, board->ranks * square};
    for (int file = 0; file < board->files; file++) {
        for (int rank = 0; rank < board->ranks; rank++) {
            draw_square(canvas, position, square_at(file, rank),
                        (struct box){corner.x + file * square,
                                     corner.y + (board->ranks - 1 - rank) * square, square,
                                     square});
        }
    }
    draw_frame(canvas, squares, fmin(1.4, fmax(0.8, square / 20)));
    draw_coordinates(canvas, board, squares, square);
}

void print_marks(struct canvas *canvas, const struct board *board, struct squares marked,
                 struct point corner, double square) {
    while (squares_any(marked) && canvas_is_drawing(canvas)) {
        const square_id at = squares_pop(&marked);
        draw_frame(canvas,
                   (struct box){corner.x + square_file(at) * square,
                                corner.y + (board->ranks - 1 - square_rank(at)) * square, square,
                                square},
                   square / 14);
    }
}

static void draw_dot(struct canvas_pen pen, rgb colour, double radius) {
    struct shape dot = {.fill = INK_DARK};
    shape_add_circle(&dot, MIDDLE, radius);
    pen.dark = colour;
    canvas_draw_shape(&pen, &dot);
}

// Dots in place of squares, so that neither the eye nor a scanner takes it for a puzzle.
bool print_captures(struct canvas *canvas, const struct variant *variant,
                    const struct piece_type *piece, struct point corner, double size) {
    const struct move_diagram diagram = move_diagram_for(piece);
    const double pitch = size / diagram.size;
    for (int file = 0; file < diagram.size; file++) {
        for (int rank = 0; rank < diagram.size; rank++) {
            const square_id square = square_at(file, rank);
            struct canvas_pen pen = pen_at(
                canvas,
                (struct point){corner.x + file * pitch, corner.y + size - (rank + 1) * pitch},
                pitch);
            const bool captures = squares_has(diagram.captures, square);
            if (squares_has(diagram.others, square)) {
                struct shape ring = {.stroke = INK_DARK, .width = 10};
                shape_add_circle(&ring, MIDDLE, 40);
                canvas_draw_shape(&pen, &ring);
            }
            if (squares_has(diagram.blocked, square)) {
                struct shape cross = {.stroke = INK_DARK, .width = 9};
                shape_add_path(&cross, "M30 30 L70 70 M70 30 L30 70");
                canvas_draw_shape(&pen, &cross);
            } else if (square != diagram.centre) {
                draw_dot(pen, captures ? RGB_ACCENT : RGB_RULE, captures ? 25 : 10);
            }
        }
    }
    const double figure = pitch * 1.35;
    print_figure(canvas, figure_for(variant, piece->letter), false,
                 (struct point){corner.x + (size - figure) / 2, corner.y + (size - figure) / 2},
                 figure);
    return squares_any(diagram.others);
}
