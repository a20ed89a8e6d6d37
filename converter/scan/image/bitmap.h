// Grey pictures, and the same picture at ever smaller sizes.
//
// Points are continuous: pixel (0, 0) covers the unit square, so its middle is at (0.5, 0.5).
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct image_point {
    float x;
    float y;
};

struct bitmap {
    int width;
    int height;
    uint8_t *pixels; // By rows from the top; 0 is black.
};

// Allocates a picture. This and all others that make one return false only without memory.
bool bitmap_make(struct bitmap *picture, int width, int height);

// Frees the pixels.
void bitmap_free(struct bitmap *picture);

// A copy with a blur of about one pixel.
bool bitmap_soften(const struct bitmap *picture, struct bitmap *soft);

// A copy in which light gaps of up to twice `radius` are filled, so that hatching becomes solid.
// A negative radius fills dark gaps instead, which rubs out thin lines.
bool bitmap_fill_gaps(const struct bitmap *picture, int radius, struct bitmap *filled);

// A copy of half the width and height. The picture must be at least 2x2.
bool bitmap_halve(const struct bitmap *picture, struct bitmap *half);

// Like bitmap_halve, but dark where the picture is hatched with strokes that rise to the right, or
// that fall if `way` is -1.
bool bitmap_shade_strokes(const struct bitmap *picture, int way, struct bitmap *shaded);

// Turns and mirrors the picture as an EXIF orientation, from 1 to 8, asks.
bool bitmap_orient(struct bitmap *picture, int orientation);

// The pixels of one row.
static inline uint8_t *bitmap_row(const struct bitmap *picture, int y) {
    return picture->pixels + (size_t)y * (size_t)picture->width;
}

// Whether the point is within the picture.
static inline bool bitmap_holds(const struct bitmap *picture, struct image_point point) {
    return point.x >= 0 && point.y >= 0 && point.x <= (float)picture->width &&
           point.y <= (float)picture->height;
}

// The smaller of two numbers. Unlike fminf, it compiles to one instruction.
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

// The larger of two numbers.
static inline float greater(float a, float b) {
    return a > b ? a : b;
}

// The grey at a point, from the four pixels around it. Outside, that of the nearest edge.
static inline float bitmap_sample(const struct bitmap *picture, struct image_point point) {
    const float x = lesser(greater(point.x - 0.5F, 0), (float)(picture->width - 1));
    const float y = lesser(greater(point.y - 0.5F, 0), (float)(picture->height - 1));
    const int left = (int)x;
    const int top = (int)y;
    const int right = left + (left + 1 < picture->width);
    const uint8_t *above = bitmap_row(picture, top);
    const uint8_t *below = bitmap_row(picture, top + (top + 1 < picture->height));
    const float across = x - (float)left;
    const float upper = (float)above[left] + across * (float)(above[right] - above[left]);
    const float lower = (float)below[left] + across * (float)(below[right] - below[left]);
    return upper + (y - (float)top) * (lower - upper);
}

enum { PYRAMID_LEVELS = 10 };

// Each level is half as wide and high as the one before.
struct pyramid {
    struct bitmap levels[PYRAMID_LEVELS];
    int count;
};

// Adds the smaller levels to a pyramid that has only its first.
bool pyramid_build(struct pyramid *pyramid);

// Frees every level.
void pyramid_free(struct pyramid *pyramid);

// The value that `share` of the values lie below. It sorts them; there must be at least one.
float quantile(float *values, size_t count, float share);
