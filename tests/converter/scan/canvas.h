// Pictures of boards for the tests, drawn with the project's own figures, which the network was not
// trained on.
#pragma once

#include "converter/scan/find/homography.h"
#include "tests/support/support.h"

enum shading { CHEQUERED, HATCHED, RULED, HALFTONE, MESHED };

// Where a target stands: in the middle, small in a corner, or in the middle beside a small count.
enum numbering { NUMBER_IN_MIDDLE, NUMBER_IN_CORNER, NUMBER_WITH_COUNT };

struct board_look {
    int side; // Of a square, in pixels.
    enum shading shading;
    enum numbering numbering;
    bool ranked;   // With the ranks' numbers inside the first file.
    bool framed;   // With coordinates and a caption too.
    bool lettered; // Pieces are letters, which only examples can teach.
};

// A sheet of white paper.
struct bitmap canvas_make(int width, int height);

// Draws the board of an extended FEN line.
void canvas_board(struct bitmap *canvas, int left, int top, const char *line,
                  struct board_look look);

// A board with a margin all round.
struct bitmap canvas_card(const char *line, struct board_look look, int margin);

// Frees the canvas, and returns it turned by some degrees, at a slant, unevenly lit and noisy.
struct bitmap canvas_photograph(struct bitmap canvas, float degrees, float slant, uint64_t seed);

// Frees the back of a page, and lets a share of its ink show through the front, mirrored.
void canvas_show_through(struct bitmap *front, struct bitmap back, float share);

// Writes a PNG file in the scratch folder, and frees the canvas.
void canvas_save(struct bitmap canvas, const char *name);

// Asserts that the FEN lines in `out` hold these positions, in order. The list ends with NULL.
void assert_boards(const char *out, const char *const *lines);
