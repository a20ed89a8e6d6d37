// Grey pictures: making, blurring, turning and halving them.
#include "converter/scan/image/bitmap.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_LEVEL = 32 };

bool bitmap_make(struct bitmap *picture, int width, int height) {
    *picture = (struct bitmap){width, height, calloc((size_t)width, (size_t)height)};
    return picture->pixels != NULL;
}

void bitmap_free(struct bitmap *picture) {
    free(picture->pixels);
    *picture = (struct bitmap){0};
}

bool bitmap_soften(const struct bitmap *picture, struct bitmap *soft) {
    const int width = picture->width;
    uint16_t *sums = calloc((size_t)width + 2, sizeof *sums);
    if (!sums || !bitmap_make(soft, width, picture->height)) {
        free(sums);
        return false;
    }
    for (int y = 0; y < picture->height; y++) {
        const uint8_t *above = bitmap_row(picture, y - (y > 0));
        const uint8_t *here = bitmap_row(picture, y);
        const uint8_t *below = bitmap_row(picture, y + (y + 1 < picture->height));
        for (int x = 0; x < width; x++) {
            sums[x + 1] = (uint16_t)(above[x] + 2 * here[x] + below[x]);
        }
        sums[0] = sums[1];
        sums[width + 1] = sums[width];
        uint8_t *out = bitmap_row(soft, y);
        for (int x = 0; x < width; x++) {
            out[x] = (uint8_t)((sums[x] + 2 * sums[x + 1] + sums[x + 2] + 8) / 16);
        }
    }
    free(sums);
    return true;
}

// Gives each pixel the darkest grey within a pixel of it, or the lightest if `flip` is 255.
static void spread(struct bitmap *picture, struct bitmap *scratch, uint8_t flip) {
    const size_t width = (size_t)picture->width;
    const size_t count = width * (size_t)picture->height;
    for (int pass = 0; pass < 2; pass++) {
        const size_t step = pass == 0 ? 1 : width;
        const uint8_t *restrict from = (pass == 0 ? picture : scratch)->pixels;
        uint8_t *restrict to = (pass == 0 ? scratch : picture)->pixels;
        memcpy(to, from, count);
        for (size_t i = step; i + step < count; i++) {
            const uint8_t before = from[i - step] ^ flip;
            const uint8_t here = from[i] ^ flip;
            const uint8_t after = from[i + step] ^ flip;
            const uint8_t beside = before < after ? before : after;
            to[i] = (here < beside ? here : beside) ^ flip;
        }
    }
}

bool bitmap_fill_gaps(const struct bitmap *picture, int radius, struct bitmap *filled) {
    struct bitmap scratch;
    const bool fine = bitmap_make(&scratch, picture->width, picture->height) &&
                      bitmap_make(filled, picture->width, picture->height);
    if (fine) {
        memcpy(filled->pixels, picture->pixels, (size_t)picture->width * (size_t)picture->height);
        for (int i = 0; i < 2 * abs(radius); i++) {
            spread(filled, &scratch, (i < abs(radius)) == (radius > 0) ? 0 : UINT8_MAX);
        }
    }
    bitmap_free(&scratch);
    return fine;
}

bool bitmap_shade_strokes(const struct bitmap *picture, int way, struct bitmap *shaded) {
    // A bound on the shade lets faint strokes count for as much as the outline of a piece.
    enum { PAPER = 128, DEEPEST = 100 };
    struct bitmap strokes;
    if (!bitmap_make(&strokes, picture->width / 2, picture->height / 2)) {
        return false;
    }
    for (int y = 0; y < strokes.height; y++) {
        for (int x = 0; x < strokes.width; x++) {
            int slant = 0;
            for (int i = 0; i < 4; i++) {
                const int left = 2 * x + i % 2;
                const int top = 2 * y + i / 2;
                const int right = left + (left + 1 < picture->width);
                const uint8_t *above = bitmap_row(picture, top);
                const uint8_t *below = bitmap_row(picture, top + (top + 1 < picture->height));
                slant += way * (abs(below[right] - above[left]) - abs(below[left] - above[right]));
            }
            bitmap_row(&strokes, y)[x] = (uint8_t)(PAPER - (slant < 0         ? 0
                                                            : slant < DEEPEST ? slant
                                                                              : DEEPEST));
        }
    }
    const bool fine = bitmap_soften(&strokes, shaded);
    bitmap_free(&strokes);
    return fine;
}

bool bitmap_orient(struct bitmap *picture, int orientation) {
    if (orientation < 2 || orientation > 8) {
        return true;
    }
    const bool swap = orientation >= 5;
    const bool from_right =
        orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool from_bottom =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    struct bitmap turned;
    if (!bitmap_make(&turned, swap ? picture->height : picture->width,
                     swap ? picture->width : picture->height)) {
        return false;
    }
    for (int y = 0; y < picture->height; y++) {
        const uint8_t *row = bitmap_row(picture, from_bottom ? picture->height - 1 - y : y);
        for (int x = 0; x < picture->width; x++) {
            bitmap_row(&turned, swap ? x : y)[swap ? y : x] =
                row[from_right ? picture->width - 1 - x : x];
        }
    }
    bitmap_free(picture);
    *picture = turned;
    return true;
}

bool bitmap_halve(const struct bitmap *picture, struct bitmap *half) {
    const int width = picture->width / 2;
    if (!bitmap_make(half, width, picture->height / 2)) {
        return false;
    }
    for (int y = 0; y < half->height; y++) {
        const uint8_t *above = bitmap_row(picture, 2 * y);
        const uint8_t *below = bitmap_row(picture, 2 * y + 1);
        uint8_t *out = bitmap_row(half, y);
        for (int x = 0; x < width; x++, above += 2, below += 2) {
            out[x] = (uint8_t)((above[0] + above[1] + below[0] + below[1] + 2) / 4);
        }
    }
    return true;
}

bool pyramid_build(struct pyramid *pyramid) {
    for (pyramid->count = 1; pyramid->count < PYRAMID_LEVELS; pyramid->count++) {
        const struct bitmap *last = &pyramid->levels[pyramid->count - 1];
        if (last->width < 2 * SMALLEST_LEVEL || last->height < 2 * SMALLEST_LEVEL) {
            break;
        }
        if (!bitmap_halve(last, &pyramid->levels[pyramid->count])) {
            return false;
        }
    }
    return true;
}

void pyramid_free(struct pyramid *pyramid) {
    for (int level = 0; level < PYRAMID_LEVELS; level++) {
        bitmap_free(&pyramid->levels[level]);
    }
    pyramid->count = 0;
}

static int compare_floats(const void *a, const void *b) {
    const float first = *(const float *)a;
    const float second = *(const float *)b;
    return (first > second) - (first < second);
}

float quantile(float *values, size_t count, float share) {
    qsort(values, count, sizeof *values, compare_floats);
    return values[(size_t)(share * (float)(count - 1) + 0.5F)];
}
