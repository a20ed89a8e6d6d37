// The edges in a square's picture, by direction. They stay the same from one print of a figure to
// the next, so squares are compared by them.
#pragma once

#include "converter/scan/recognize/tile.h"

enum {
    EDGE_DIRECTIONS = 4,
    EDGE_MAX_SHIFT = 4, // How far two prints of a figure may sit apart, in pixels of a tile.
    EDGE_PADDED_SIDE = TILE_SIDE + 2 * EDGE_MAX_SHIFT + 4,
};

struct tile_edges {
    struct square_tile tile;
    // With room to slide. Only every second pixel is compared, so odd columns are stored apart.
    float edges[EDGE_PADDED_SIDE][2][EDGE_PADDED_SIDE / 2 * EDGE_DIRECTIONS];
    float energy;
    float background;
    float body; // The grey of the figure's middle, which tells its colour.
};

// Finds the tile's edges.
void edges_make(struct tile_edges *edges, const struct square_tile *tile);

// Whether the two squares have about the same background grey.
bool edges_same_shade(const struct tile_edges *a, const struct tile_edges *b);

// How much two squares differ: from 0, for the same figure, to about 1. Their backgrounds may
// differ.
float edges_distance(const struct tile_edges *a, const struct tile_edges *b);
