// How a flat board lies in a picture: a perspective map from squares to pixels.
#pragma once

#include "converter/scan/image/bitmap.h"

#include <math.h>

// A 3x3 matrix, by rows, that takes (column, row, 1) to a multiple of (x, y, 1).
struct homography {
    float m[3][3];
};

// The point of the picture at a column and row of the grid.
static inline struct image_point homography_apply(const struct homography *homography, float column,
                                                  float row) {
    const float(*m)[3] = homography->m;
    const float depth = greater(m[2][0] * column + m[2][1] * row + m[2][2], 0.05F);
    return (struct image_point){(m[0][0] * column + m[0][1] * row + m[0][2]) / depth,
                                (m[1][0] * column + m[1][1] * row + m[1][2]) / depth};
}

// The distance between two points, in pixels.
static inline float point_distance(struct image_point a, struct image_point b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

// Gathers pairs of points for a least-squares fit. Start with only `origin` and `pitch` set, to
// about where square (0, 0) is and how wide.
struct homography_fit {
    struct image_point origin;
    float pitch;
    double equations[8][9];
};

// Adds the fact that this corner of the grid is at this point of the picture.
void homography_fit_add(struct homography_fit *fit, int column, int row, struct image_point point);

// Computes the map that fits the points best. False if they do not determine one.
bool homography_fit_solve(const struct homography_fit *fit, struct homography *homography);

// The map that applies `inner` and then `outer`.
struct homography homography_compose(const struct homography *outer,
                                     const struct homography *inner);
