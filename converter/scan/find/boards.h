// Finds the boards in a picture.
#pragma once

#include "converter/scan/find/homography.h"
#include "converter/scan/find/junctions.h"

// A narrower grid is most likely part of a board.
enum { GRID_LEAST_SIDE = 4 };

// A lattice of squares found in a picture, which may be a board.
struct image_grid {
    int columns; // Either may be past the limits of a board.
    int rows;
    struct homography homography; // Takes (0, 0) to the top left corner.
    float score;                  // Of two grids for one board, the better has the higher.
    bool cut_off;                 // Part of it is hidden, or outside the picture.
    bool faint;                   // Too unclear to read. Only its place is to be trusted.
};

struct image_grids {
    struct image_grid *items; // Whoever owns the list frees this.
    size_t count;
};

// Fills an empty list with grids that do not overlap, the faint ones last. False only without
// memory.
bool grids_find(const struct pyramid *pyramid, struct image_grids *grids);

// Appends a copy of the grid. False only without memory.
bool grids_add(struct image_grids *grids, const struct image_grid *grid);

// Puts the grids in reading order: by rows, whichever way up they are.
void grids_sort(struct image_grids *grids);

// Whether the grid can be read as a board: it is not faint, and its size is within the limits.
bool grid_fits_board(const struct image_grid *grid);

// Where the middle of the grid is in the picture.
struct image_point grid_centre(const struct image_grid *grid);

// Whether a point of the picture lies on the grid.
bool grid_covers(const struct image_grid *grid, struct image_point point);

// Whether either covers the centre of the other.
bool grids_overlap(const struct image_grid *a, const struct image_grid *b);

// The side of a square near the middle, in pixels.
float grid_pitch(const struct image_grid *grid);

// The same grid with its top where its right side was.
struct image_grid grid_turned(const struct image_grid *grid);

// In grow.c. Grows a grid from one square's corners: top left, top right, bottom left, bottom
// right. False if they are not those of a board's inner square. Adds the squares that it looked at
// to `work`.
bool grid_grow(const struct bitmap *picture, const struct junctions *junctions,
               const struct junction *const corners[4], struct image_grid *grid, size_t *work);
