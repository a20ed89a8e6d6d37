// Pictures of boards for the tests, drawn with the project's own figures, which the network was not
// trained on.
#pragma once

#include "converter/scan/find/homography.h"
#include "tests/support/support.h"

enum shading { CHEQUERED, HATCHED, RULED };

struct board_look {
    int side; // Of a square, in pixels.
    enum shading shading;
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

// Writes a PNG file in the scratch folder, and frees the canvas.
void canvas_save(struct bitmap canvas, const char *name);

// Asserts that the FEN lines in `out` hold these positions, in order. The list ends with NULL.
void assert_boards(const char *out, const char *const *lines);
