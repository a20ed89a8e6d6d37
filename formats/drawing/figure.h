// Chooses a picture (a figure) for each piece, and draws it as shapes on a square of FIGURE_SIZE.
// Also draws numbers and letters in the same way.
//
// To write a piece as SVG, inside <svg viewBox="0 0 100 100">:
//     struct svg_pen pen = {&out, "#000", "#fff"};
//     figure_draw(figure_for(variant, 'C'), false, shape_write_svg, &pen);
#pragma once

#include "formats/drawing/shape.h"
#include "puzzles/variant.h"

enum { FIGURE_SIZE = 100 };

struct figure {
    const char *name; // Such as "king" or "camel", or "token". A static string.
    char letter;      // The upper-case letter on a token; else 0.
};

// The figure for the variant's piece with this letter, in either case: by its name, else by its
// moves, else a token with its letter. No two pieces of a variant get the same one.
struct figure figure_for(const struct variant *variant, char letter);

// The usual figure for one of K Q R B N P, in either case; a token for any other letter.
struct figure figure_orthodox(char letter);

// Every figure but the token, by index, the six orthodox ones first. Past the last, `name` is NULL.
struct figure figure_at(size_t index);

// The English letter of an orthodox figure, else 0.
char figure_orthodox_letter(struct figure figure);

// Whether the piece has a chessman's letter, name and captures, and so needs no explaining.
bool figure_piece_is_orthodox(const struct piece_type *piece);

// Lists the variant's pieces in the order for a legend: fairy ones first, then K Q R B N P. Returns
// how many.
size_t figure_order_pieces(const struct variant *variant,
                           const struct piece_type *pieces[PIECE_LETTERS]);

// A fairy figure's sign for a terminal, two columns wide, or NULL.
const char *figure_sign(struct figure figure);

// Draws the figure, in white or black, by passing its shapes to the handler.
void figure_draw(struct figure figure, bool black, shape_handler *on_shape, void *context);

// Draws a label in strokes, which need no font: digits, capitals, '-', '+' and '/'. Lower case is
// drawn as capitals, and anything else as a space. `height` is that of a digit, stroke included.
void figure_draw_label(const char *label, struct point centre, double height, enum ink ink,
                       shape_handler *on_shape, void *context);

// How wide figure_draw_label draws the label at this height.
double figure_label_width(const char *label, double height);
