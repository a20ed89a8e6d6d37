// Shows how a piece captures: as a small board with the piece in the middle, and in words.
#pragma once

#include "puzzles/variant.h"

// A square board with the piece on `centre`.
struct move_diagram {
    int size; // Odd, and the same both ways.
    square_id centre;
    struct squares others;   // Pieces put there to be hopped over, or to be in the way.
    struct squares captures; // Where the piece could capture.
    struct squares blocked;  // Where else it could, but for the others.
};

// Lays out a board just large enough to show the piece's captures, as White.
struct move_diagram move_diagram_for(const struct piece_type *piece);

// Appends a sentence for each way in which the piece captures, as White.
void move_diagram_describe(const struct piece_type *piece, struct buffer *out);
