// Finds the boards in a picture.
#pragma once

#include "converter/scan/find/homography.h"
#include "converter/scan/find/junctions.h"

// A narrower grid is most likely part of a board.
enum { BOARDS_LEAST_SIDE = 4 };

// A lattice of squares found in a picture, which may be a board.
struct board_grid {
    int columns; // Either may be past the limits of a board.
    int rows;
    struct homography homography; // Takes (0, 0) to the top left corner.
    float score;                  // Of two grids for one board, the better has the higher.
    bool cut_off;                 // Part of it is hidden, or outside the picture.
    bool faint;                   // Too unclear to read. Only its place is to be trusted.
};

struct board_grids {
    struct board_grid *items; // Whoever owns the list frees this.
    size_t count;
};

// Fills an empty list with grids that do not overlap, the faint ones last. False only without
// memory.
bool boards_find(const struct pyramid *pyramid, struct board_grids *grids);

// Appends a copy of the grid. False only without memory.
bool boards_add(struct board_grids *grids, const struct board_grid *grid);

// Puts the grids in reading order: by rows, whichever way up they are.
void boards_sort(struct board_grids *grids);

// Whether the grid can be read as a board: it is not faint, and its size is within the limits.
bool boards_can_read(const struct board_grid *grid);

// Where the middle of the grid is in the picture.
struct image_point boards_centre(const struct board_grid *grid);

// Whether a point of the picture lies on the grid.
bool boards_covers(const struct board_grid *grid, struct image_point point);

// Whether either covers the centre of the other.
bool boards_overlap(const struct board_grid *a, const struct board_grid *b);

// The side of a square near the middle, in pixels.
float boards_pitch(const struct board_grid *grid);

// The same grid with its top where its right side was.
struct board_grid boards_turned(const struct board_grid *grid);

// In grow.c. Grows a grid from one square's corners: top left, top right, bottom left, bottom
// right. False if they are not those of a board's inner square. Adds the squares that it looked at
// to `work`.
bool boards_grow(const struct bitmap *picture, const struct junctions *junctions,
                 const struct junction *const corners[4], struct board_grid *grid, size_t *work);
