// The vector drawings of the pieces, with the names and moves that each stands for. figure.c
// chooses among them and draws them.
#pragma once

#include "formats/drawing/shape.h"

// The role of a path in a drawing. It decides the inks, so one drawing serves white and black.
enum artwork_part {
    PART_END,
    PART_BODY,  // Filled in the piece's colour, and outlined.
    PART_LINE,  // A line on the last body, in the other colour.
    PART_SPOT,  // A patch on the last body, in the other colour.
    PART_SHEEN, // A line that only a black piece has.
    PART_ROD,   // A dark line that stands free.
};

// One path of a drawing, in the notation that shape.c describes.
struct artwork_layer {
    enum artwork_part part;
    const char *path;
};

// A list of layers, scaled and moved, so that drawings can share parts. Lines keep their width.
struct artwork_motif {
    const struct artwork_layer *layers;
    double scale;
    struct point offset;
};

enum { ARTWORK_MAX_MOTIFS = 3 };

// A whole figure, and the pieces that it suits.
struct artwork {
    const char *name;
    const char *other_names; // Separated by commas.
    const char *betza;       // The moves that it stands for, separated by commas.
    const char *sign;        // Two columns of a terminal, or NULL.
    struct artwork_motif motifs[ARTWORK_MAX_MOTIFS];
};

// The first six are those of ORTHODOX_LETTERS, in order.
#define ORTHODOX_LETTERS "KQRBNP"
extern const struct artwork ARTWORKS[];
extern const size_t ARTWORK_COUNT;

// The disc that bears the letter of a piece for which there is no drawing.
extern const struct artwork ARTWORK_TOKEN;
