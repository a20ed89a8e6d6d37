// Draws puzzles as PNG pictures for slides and posts: no page around them, and no answers.
#pragma once

#include "converter/print/booklet.h"

// For a diagram's width, in pixels.
enum { DIAGRAM_LEAST_SIZE = 100, DIAGRAM_USUAL_SIZE = 800, DIAGRAM_MOST_SIZE = 4000 };

// Draws the booklet's puzzles, each `size` pixels wide, into one picture: a diagram alone, or rows
// of them with their ids and levels. The rest is as for booklet_write.
bool diagrams_write(const struct booklet *booklet, int size, struct atomic_file *output,
                    uint32_t *unprintable, struct error *error);
