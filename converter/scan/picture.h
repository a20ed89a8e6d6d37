// Grey pictures, and the same picture at ever smaller sizes.
//
// Points are continuous: pixel (0, 0) covers the unit square, so its middle is at (0.5, 0.5).
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct spot {
    float x;
    float y;
};

struct picture {
    int width;
    int height;
    uint8_t *pixels; // By rows from the top; 0 is black.
};

// The functions that make a picture return false only without memory.
bool picture_make(struct picture *picture, int width, int height);
void picture_free(struct picture *picture);

// A copy with a blur of about one pixel.
bool picture_soften(const struct picture *picture, struct picture *soft);

// A copy in which light gaps of up to twice `radius` are filled, so that hatching becomes solid.
// A negative radius fills dark gaps instead, which rubs out thin lines.
bool picture_fill_gaps(const struct picture *picture, int radius, struct picture *filled);

// The next two make a picture of half the width and height, from one of at least 2x2.
bool picture_halve(const struct picture *picture, struct picture *half);

// Dark where strokes rise to the right, or fall if `way` is -1, however far apart they are.
bool picture_shade_strokes(const struct picture *picture, int way, struct picture *shaded);

// Turns and mirrors the picture as an EXIF orientation, from 1 to 8, asks.
bool picture_orient(struct picture *picture, int orientation);

static inline uint8_t *picture_row(const struct picture *picture, int y) {
    return picture->pixels + (size_t)y * (size_t)picture->width;
}

static inline bool picture_holds(const struct picture *picture, struct spot point) {
    return point.x >= 0 && point.y >= 0 && point.x <= (float)picture->width &&
           point.y <= (float)picture->height;
}

// Unlike fminf and fmaxf, these compile to one instruction.
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

// The grey at a point, from the four pixels around it. Outside, that of the nearest edge.
static inline float picture_sample(const struct picture *picture, struct spot point) {
    const float x = lesser(greater(point.x - 0.5F, 0), (float)(picture->width - 1));
    const float y = lesser(greater(point.y - 0.5F, 0), (float)(picture->height - 1));
    const int left = (int)x;
    const int top = (int)y;
    const int right = left + (left + 1 < picture->width);
    const uint8_t *above = picture_row(picture, top);
    const uint8_t *below = picture_row(picture, top + (top + 1 < picture->height));
    const float across = x - (float)left;
    const float upper = (float)above[left] + across * (float)(above[right] - above[left]);
    const float lower = (float)below[left] + across * (float)(below[right] - below[left]);
    return upper + (y - (float)top) * (lower - upper);
}

enum { PYRAMID_LEVELS = 10 };

// Each level is half as wide and high as the one before.
struct pyramid {
    struct picture levels[PYRAMID_LEVELS];
    int count;
};

// Adds the smaller levels to a pyramid that has only its first.
bool pyramid_build(struct pyramid *pyramid);
void pyramid_free(struct pyramid *pyramid);

// The value that `share` of the values lie below. It sorts them; there must be at least one.
float quantile(float *values, size_t count, float share);
