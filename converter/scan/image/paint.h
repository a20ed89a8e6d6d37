// Paints the project's own figures on a grey picture.
#pragma once

#include "converter/scan/image/bitmap.h"
#include "formats/drawing/figure.h"

// The square that a figure fills, in pixels.
struct bitmap_pen {
    struct bitmap *canvas;
    int left;
    int top;
    int side;
};

// Paints one shape of a figure. It is a shape_handler whose context is a struct bitmap_pen.
void paint_shape(void *context, const struct shape *shape);

// Covers a share of one pixel with a grey. Pixels outside the picture are left alone.
void paint_pixel(struct bitmap *canvas, int x, int y, float grey, float cover);
