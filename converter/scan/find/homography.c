// Fits a perspective map to pairs of points, by linear least squares.
#include "converter/scan/find/homography.h"

#include <string.h>

enum { UNKNOWNS = 8 };

// Pulls towards no perspective, so that a few noisy points do not throw the far squares about.
static const double FLATNESS = 0.1;

static void add_equation(struct homography_fit *fit, const double terms[UNKNOWNS + 1]) {
    for (int i = 0; i < UNKNOWNS; i++) {
        for (int j = 0; j <= UNKNOWNS; j++) {
            fit->equations[i][j] += terms[i] * terms[j];
        }
    }
}

void homography_fit_add(struct homography_fit *fit, int column, int row, struct image_point point) {
    const double x = (point.x - fit->origin.x) / fit->pitch;
    const double y = (point.y - fit->origin.y) / fit->pitch;
    add_equation(fit, (double[]){column, row, 1, 0, 0, 0, -x * column, -x * row, x});
    add_equation(fit, (double[]){0, 0, 0, column, row, 1, -y * column, -y * row, y});
}

bool homography_fit_solve(const struct homography_fit *fit, struct homography *homography) {
    double a[UNKNOWNS][UNKNOWNS + 1];
    memcpy(a, fit->equations, sizeof a);
    a[6][6] += FLATNESS;
    a[7][7] += FLATNESS;
    // Normal equations are positive definite, so elimination needs no pivoting.
    for (int i = 0; i < UNKNOWNS; i++) {
        if (a[i][i] < 1e-6) {
            return false;
        }
        for (int other = 0; other < UNKNOWNS; other++) {
            const double factor = other == i ? 0 : a[other][i] / a[i][i];
            for (int j = i; j <= UNKNOWNS; j++) {
                a[other][j] -= factor * a[i][j];
            }
        }
    }
    struct homography unit = {.m[2][2] = 1};
    for (int i = 0; i < UNKNOWNS; i++) {
        unit.m[i / 3][i % 3] = (float)(a[i][UNKNOWNS] / a[i][i]);
    }
    const struct homography to_pixels = {
        {{fit->pitch, 0, fit->origin.x}, {0, fit->pitch, fit->origin.y}, {0, 0, 1}}};
    *homography = homography_compose(&to_pixels, &unit);
    return true;
}

struct homography homography_compose(const struct homography *outer,
                                     const struct homography *inner) {
    struct homography product = {0};
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            for (int k = 0; k < 3; k++) {
                product.m[i][j] += outer->m[i][k] * inner->m[k][j];
            }
        }
    }
    return product;
}
