// Draws boards, pieces and move diagrams on a canvas.
#pragma once

#include "converter/print/style.h"
#include "formats/drawing/figure.h"
#include "puzzles/position.h"

// Draws a piece in a square of this size, whose top left corner is `corner`.
void print_figure(struct canvas *canvas, struct figure figure, bool black, struct point corner,
                  double size);

// The room that coordinates take, to the left of a board and below it.
enum { COORDINATES_MARGIN = 11 };

// The largest size of square at which the board and its coordinates fit this width and height.
double print_square_size(const struct board *board, double width, double height);

// Draws a position with its frame and coordinates. `corner` is that of the top left square.
void print_board(struct canvas *canvas, const struct position *position, struct point corner,
                 double square);

// Frames some squares of a board that print_board has drawn with the same corner and size.
void print_marks(struct canvas *canvas, const struct board *board, struct squares marked,
                 struct point corner, double square);

// Draws a diagram of the piece's captures. Returns whether it shows other pieces too.
bool print_captures(struct canvas *canvas, const struct variant *variant,
                    const struct piece_type *piece, struct point corner, double size);
