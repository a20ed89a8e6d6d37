// Cuts squares from a picture, undoing its perspective and its uneven light.
#include "converter/scan/recognize/tile.h"

#include <stdlib.h>

static const float DARKEST = -0.55F;
static const float LIGHTEST = 0.65F;
static const float PACKED_STEPS = 200; // From ink to paper.

// Fills a block of greys from the part of the grid that starts at `corner` and has sides of `span`.
static void resample(const struct board_view *view, struct image_point corner, float span, int side,
                     float *greys) {
    const struct homography *homography = &view->grid.homography;
    const float step = span / (float)side;
    // Four samples to a pixel, from a level in which they are at most a pixel apart.
    float stride = step * point_distance(homography_apply(homography, corner.x, corner.y),
                                         homography_apply(homography, corner.x + 1, corner.y));
    int level = 0;
    for (; stride > 2.5F && level + 1 < view->pyramid->count; level++) {
        stride /= 2;
    }
    const float scale = 1 / (float)(1 << level);
    const float reach = stride < 1.1F ? 0 : 0.25F; // Small squares are blurred enough.
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            float sum = 0;
            for (int i = 0; i < 4; i++) {
                const struct image_point at = homography_apply(
                    homography, corner.x + step * ((float)x + 0.5F + (i & 1 ? reach : -reach)),
                    corner.y + step * ((float)y + 0.5F + (i & 2 ? reach : -reach)));
                sum += bitmap_sample(&view->pyramid->levels[level],
                                     (struct image_point){at.x * scale, at.y * scale});
            }
            greys[y * side + x] = sum / 4;
        }
    }
}

static struct image_point corner_of(const struct board_view *view, int index) {
    const div_t place = div(index, view->grid.columns);
    return (struct image_point){(float)place.rem, (float)place.quot};
}

// A dark square shows no paper, so it borrows the light of the squares beside it.
static float paper_at(const struct board_view *view, const float *lightest, int index) {
    const struct image_point here = corner_of(view, index);
    float beside[4];
    size_t count = 0;
    for (int other = 0; other < view_squares(view); other++) {
        if (other != index && point_distance(here, corner_of(view, other)) < 1.1F) {
            beside[count++] = lightest[other];
        }
    }
    return greater(greater(lightest[index], quantile(beside, count, 0.6F)), 8);
}

void view_open(struct board_view *view, const struct pyramid *pyramid,
               const struct board_grid *grid) {
    enum { SIDE = 12, AREA = SIDE * SIDE };
    *view = (struct board_view){.pyramid = pyramid, .grid = *grid, .ink = 0.6F};
    float lightest[SQUARE_COUNT] = {0};
    float darkest[SQUARE_COUNT] = {0};
    for (int index = 0; index < view_squares(view); index++) {
        const struct image_point corner = corner_of(view, index);
        float greys[AREA];
        resample(view, (struct image_point){corner.x + 0.06F, corner.y + 0.06F}, 0.88F, SIDE,
                 greys);
        lightest[index] = quantile(greys, AREA, 0.9F);
        darkest[index] = greys[1];
    }
    for (int index = 0; index < view_squares(view); index++) {
        view->paper[index] = paper_at(view, lightest, index);
        // Thin strokes never show their full black, and dark squares are not ink.
        view->ink =
            lesser(view->ink, greater(1.4F * darkest[index] / view->paper[index] - 0.4F, 0));
    }
}

void view_cut(const struct board_view *view, int index, struct crop crop,
              struct square_tile *tile) {
    const struct image_point corner = corner_of(view, index);
    const float margin = (1 - crop.side) / 2;
    resample(view, (struct image_point){corner.x + crop.x + margin, corner.y + crop.y + margin},
             crop.side, TILE_SIDE, tile->grey);
    for (int i = 0; i < TILE_AREA; i++) {
        const float grey = (tile->grey[i] / view->paper[index] - view->ink) / (1 - view->ink);
        tile->grey[i] = lesser(greater(grey - 0.5F, DARKEST), LIGHTEST);
    }
}

bool view_straighten(const struct board_view *view, int side, struct bitmap *picture) {
    float *greys = malloc((size_t)side * (size_t)side * sizeof *greys);
    const bool fine =
        greys && bitmap_make(picture, view->grid.columns * side, view->grid.rows * side);
    for (int index = 0; fine && index < view_squares(view); index++) {
        const struct image_point corner = corner_of(view, index);
        resample(view, corner, 1, side, greys);
        for (int y = 0; y < side; y++) {
            uint8_t *row = bitmap_row(picture, (int)corner.y * side + y) + (int)corner.x * side;
            for (int x = 0; x < side; x++) {
                row[x] = (uint8_t)greys[y * side + x];
            }
        }
    }
    free(greys);
    return fine;
}

struct packed_tile tile_pack(const struct square_tile *tile) {
    struct packed_tile packed;
    for (int i = 0; i < TILE_AREA; i++) {
        packed.grey[i] = (uint8_t)((tile->grey[i] - DARKEST) * PACKED_STEPS + 0.5F);
    }
    return packed;
}

struct square_tile tile_unpack(const struct packed_tile *packed) {
    struct square_tile tile;
    for (int i = 0; i < TILE_AREA; i++) {
        tile.grey[i] = (float)packed->grey[i] / PACKED_STEPS + DARKEST;
    }
    return tile;
}

struct square_tile tile_soften(const struct square_tile *tile) {
    struct square_tile soft = *tile;
    // Each pass blurs the rows and writes them as columns.
    for (int pass = 0; pass < 2; pass++) {
        const struct square_tile from = soft;
        for (int y = 0; y < TILE_SIDE; y++) {
            const float *row = from.grey + y * TILE_SIDE;
            for (int x = 0; x < TILE_SIDE; x++) {
                soft.grey[x * TILE_SIDE + y] =
                    (row[x - (x > 0)] + 2 * row[x] + row[x + (x + 1 < TILE_SIDE)]) / 4;
            }
        }
    }
    return soft;
}

float tile_contrast(const struct square_tile *tile, int inset) {
    float darkest = LIGHTEST;
    float lightest = DARKEST;
    for (int y = inset; y < TILE_SIDE - inset; y++) {
        for (int x = inset; x < TILE_SIDE - inset; x++) {
            darkest = lesser(darkest, tile->grey[y * TILE_SIDE + x]);
            lightest = greater(lightest, tile->grey[y * TILE_SIDE + x]);
        }
    }
    return lightest - darkest;
}

float tile_background(const struct square_tile *tile) {
    enum { INSET = 3, RUN = TILE_SIDE - 2 * INSET };
    // Along the top and the two sides: a piece's foot may fill the bottom.
    const struct square_tile soft = tile_soften(tile);
    float greys[3 * RUN];
    for (int i = 0; i < RUN; i++) {
        greys[i] = soft.grey[INSET * TILE_SIDE + INSET + i];
        greys[RUN + i] = soft.grey[(INSET + i) * TILE_SIDE + INSET];
        greys[2 * RUN + i] = soft.grey[(INSET + i + 1) * TILE_SIDE - 1 - INSET];
    }
    return quantile(greys, LENGTH(greys), 0.5F);
}
