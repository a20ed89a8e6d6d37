// The table of figures, which figure.c chooses from and draws.
#pragma once

#include "formats/drawing/shape.h"

// One drawing serves both colours: the part decides the inks.
enum part {
    PART_END,
    PART_BODY,  // Filled in the piece's colour, and outlined.
    PART_LINE,  // A line on the last body, in the other colour.
    PART_SPOT,  // A patch on the last body, in the other colour.
    PART_SHEEN, // A line that only a black piece has.
    PART_ROD,   // A dark line that stands free.
};

struct layer {
    enum part part;
    const char *path;
};

// Layers, scaled and moved. Their lines keep their width.
struct motif {
    const struct layer *layers;
    double scale;
    struct point offset;
};

enum { ARTWORK_MAX_MOTIFS = 3 };

struct artwork {
    const char *name;
    const char *other_names; // Separated by commas.
    const char *betza;       // The moves that it stands for, separated by commas.
    const char *sign;        // Two columns of a terminal, or NULL.
    struct motif motifs[ARTWORK_MAX_MOTIFS];
};

// The first six are those of ORTHODOX_LETTERS, in order.
#define ORTHODOX_LETTERS "KQRBNP"
extern const struct artwork ARTWORKS[];
extern const size_t ARTWORK_COUNT;

extern const struct artwork ARTWORK_TOKEN;
