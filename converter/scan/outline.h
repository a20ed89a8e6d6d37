// Where a square's edges run and which way: what stays the same when a figure is printed again.
#pragma once

#include "converter/scan/tile.h"

enum {
    OUTLINE_WAYS = 4,
    OUTLINE_REACH = 4, // How far two prints of a figure may sit apart, in pixels of a tile.
    OUTLINE_WIDE = TILE_SIDE + 2 * OUTLINE_REACH + 4,
};

struct outline {
    struct tile tile;
    // With room to slide. Only every second pixel is compared, so odd columns are stored apart.
    float edges[OUTLINE_WIDE][2][OUTLINE_WIDE / 2 * OUTLINE_WAYS];
    float energy;
    float floor;
    float body; // The grey of the figure's middle, which tells its colour.
};

void outline_make(struct outline *outline, const struct tile *tile);

bool outline_same_shade(const struct outline *a, const struct outline *b);

// From 0, for the same figure, to about 1. The two may stand on squares of different shades.
float outline_unlikeness(const struct outline *a, const struct outline *b);
