// Finds the boards in a picture.
#pragma once

#include "converter/scan/find/homography.h"
#include "converter/scan/find/junctions.h"

// A narrower grid is most likely part of a board.
enum { GRID_LEAST_SIDE = 4 };

struct grid {
    int columns; // Either may be past the limits of a board.
    int rows;
    struct homography homography; // Takes (0, 0) to the top left corner.
    float merit;                  // Of two views of one board, the better has more.
    bool cut_off;                 // Part of it is hidden, or outside the picture.
    bool faint;                   // Too unclear to read. Only its place is to be trusted.
};

struct grids {
    struct grid *items;
    size_t count;
};

// Fills an empty list with grids that do not overlap, the faint ones last. False only without
// memory.
bool grids_find(const struct pyramid *pyramid, struct grids *grids);
bool grids_add(struct grids *grids, const struct grid *grid);
void grids_free(struct grids *grids);

// Puts the grids in reading order: by rows, whichever way up they are.
void grids_sort(struct grids *grids);

// Whether it is neither too faint or small to trust nor past the limits of a board.
bool grid_fits_board(const struct grid *grid);

struct spot grid_centre(const struct grid *grid);

bool grid_covers(const struct grid *grid, struct spot point);

// Whether either covers the centre of the other.
bool grids_overlap(const struct grid *a, const struct grid *b);

// The side of a square near the middle, in pixels.
float grid_pitch(const struct grid *grid);

// The same grid with its top where its right side was.
struct grid grid_turned(const struct grid *grid);

// Grows a grid from one square's corners: top left, top right, bottom left, bottom right. False if
// they are not those of a board's inner square. Adds the squares that it looked at to `work`.
bool grid_grow(const struct bitmap *picture, const struct junctions *junctions,
               const struct junction *const corners[4], struct grid *grid, size_t *work);
