// The points of a picture where four squares seem to meet. Most that are found are not on a board.
#pragma once

#include "converter/scan/image/bitmap.h"

enum { JUNCTION_BLOCK = 4 };

struct junction {
    struct image_point at;
    float strength; // In grey levels; 0 where there is no junction.
};

// The strongest junction, if any, in each block of pixels.
struct junctions {
    int columns;
    int rows;
    struct junction *blocks;
};

// Finds the junctions of a picture that bitmap_soften has blurred. False only without memory.
bool junctions_find(const struct bitmap *picture, struct junctions *junctions);

// Frees what junctions_find allocated.
void junctions_free(struct junctions *junctions);

// Lists up to `most` junctions of at least this strength within `radius` of a point. Returns their
// number.
size_t junctions_near(const struct junctions *junctions, struct image_point point, float radius,
                      float strength, const struct junction **found, size_t most);

// The best of those, by strength and nearness, or NULL.
const struct junction *junctions_best(const struct junctions *junctions, struct image_point point,
                                      float radius, float strength);
