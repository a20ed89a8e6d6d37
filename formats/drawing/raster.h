// Turns shapes into pixels.
#pragma once

#include "formats/drawing/shape.h"

// Takes the share of a pixel, above 0 and at most 1, that an ink covers.
typedef void pixel_handler(void *context, int x, int y, enum ink ink, float cover);

// Scales a shape from a figure's square to one of `side` pixels, and passes on each pixel that its
// fill covers and then, for the same pixel, its stroke.
void raster_shape(const struct shape *shape, int side, pixel_handler *on_pixel, void *context);
