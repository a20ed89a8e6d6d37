// Where a square's edges run and which way: what stays the same when a figure is printed again.
#pragma once

#include "converter/scan/recognize/tile.h"

enum {
    OUTLINE_WAYS = 4,
    OUTLINE_REACH = 4, // How far two prints of a figure may sit apart, in pixels of a tile.
    OUTLINE_WIDE = TILE_SIDE + 2 * OUTLINE_REACH + 4,
};

struct edges {
    struct tile tile;
    // With room to slide. Only every second pixel is compared, so odd columns are stored apart.
    float edges[OUTLINE_WIDE][2][OUTLINE_WIDE / 2 * OUTLINE_WAYS];
    float energy;
    float floor;
    float body; // The grey of the figure's middle, which tells its colour.
};

void edges_make(struct edges *edges, const struct tile *tile);

bool edges_same_shade(const struct edges *a, const struct edges *b);

// From 0, for the same figure, to about 1. The two may stand on squares of different shades.
float edges_unlikeness(const struct edges *a, const struct edges *b);
