// Measures a grid's contrast. Paper lets through a quarter of it at the most.
#include "converter/scan/find/show_through.h"

#include "puzzles/square.h"

#include <stdlib.h>

enum {
    MOST_SIDE = 12, // Squares looked at along each side.
    SAMPLES = 24,   // Along one square.
};

// As shares of the paper's brightness.
static const float FAINTEST_INK = 0.3F;
static const float FAINTEST_EDGE = 0.1F;

// A grid in the level of the pyramid where noise has averaged out, but strokes have not.
struct grid_sampler {
    const struct bitmap *picture;
    const struct board_grid *grid;
    float scale;
    int columns;
    int rows;
};

static struct grid_sampler sampler_for(const struct pyramid *pyramid,
                                       const struct board_grid *grid) {
    int level = 0;
    while (level + 1 < pyramid->count && boards_pitch(grid) > (float)(2 * SAMPLES << level)) {
        level++;
    }
    return (struct grid_sampler){&pyramid->levels[level], grid, 1 / (float)(1 << level),
                                 grid->columns < MOST_SIDE ? grid->columns : MOST_SIDE,
                                 grid->rows < MOST_SIDE ? grid->rows : MOST_SIDE};
}

static float grey_at(const struct grid_sampler *sampler, float x, float y) {
    const struct image_point at = homography_apply(&sampler->grid->homography, x, y);
    return bitmap_sample(sampler->picture,
                         (struct image_point){at.x * sampler->scale, at.y * sampler->scale});
}

// The contrast within a patch one square wide: small, so that uneven light does not count.
static float patch_contrast(const struct grid_sampler *sampler, float left, float top) {
    float greys[SAMPLES * SAMPLES];
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        const div_t place = div(i, SAMPLES);
        greys[i] =
            grey_at(sampler, left + (float)place.rem / SAMPLES, top + (float)place.quot / SAMPLES);
    }
    return 1 - quantile(greys, LENGTH(greys), 0.02F) / (quantile(greys, LENGTH(greys), 0.8F) + 1);
}

bool show_through_lacks_ink(const struct pyramid *pyramid, const struct board_grid *grid) {
    const struct grid_sampler sampler = sampler_for(pyramid, grid);
    for (int row = 0; row < 2 * sampler.rows - 1; row++) {
        for (int column = row % 2; column < 2 * sampler.columns - 1; column += 2) {
            if (patch_contrast(&sampler, (float)column / 2, (float)row / 2) > FAINTEST_INK) {
                return false;
            }
        }
    }
    return true;
}

// The least contrast across an edge, of three places along it, since a letter may cross one.
static float edge_contrast(const struct grid_sampler *sampler, int column, int row, bool down) {
    float least = 1;
    for (int part = 0; part < 3; part++) {
        const float along = 0.2F + 0.3F * (float)part;
        float darkest = UINT8_MAX;
        float lightest = 1;
        for (int step = -4; step <= 4; step++) {
            const float across = 0.03F * (float)step;
            const float grey = grey_at(sampler, (float)column + (down ? across : along),
                                       (float)row + (down ? along : across));
            darkest = lesser(darkest, grey);
            lightest = greater(lightest, grey);
        }
        least = lesser(least, 1 - darkest / lightest);
    }
    return least;
}

bool show_through_lacks_edges(const struct pyramid *pyramid, const struct board_grid *grid) {
    const struct grid_sampler sampler = sampler_for(pyramid, grid);
    float contrasts[2 * MOST_SIDE * MOST_SIDE];
    size_t count = 0;
    for (int row = 1; row < sampler.rows; row++) {
        for (int column = 1; column < sampler.columns; column++) {
            contrasts[count++] = edge_contrast(&sampler, column, row, false);
            contrasts[count++] = edge_contrast(&sampler, column, row, true);
        }
    }
    return count > 0 && quantile(contrasts, count, 0.7F) < FAINTEST_EDGE;
}
