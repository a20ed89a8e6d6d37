// Reads piece lists: "Pa1 Nc1", "knight on b1, PAWN C2", "White: Kd2; Black: Ka8", "a1=P g8=1".
#pragma once

#include "formats/board/normalize.h"

// What a line holds, for telling a list from prose.
struct token_counts {
    int items;  // Pieces, walls and targets that have their squares.
    int pieces; // Those of them that are pieces, on squares that some board has.
    int targets;
    int words;
    int squares;    // Squares that have nothing.
    int strays;     // Words that have no place in a list.
    size_t start;   // Where the list starts, after any caption.
    char colour;    // 'w' or 'b' if it starts with "White:" or "Black:"; else 0.
    bool continues; // It ends with a comma.
};

// Counts what a line would hold if it were read as a piece list. It reports no errors.
struct token_counts piece_list_count(const struct plain *plain, struct piece_letters alphabet);

// A list that is being read. Set the first three, and zero the rest.
struct list_reading {
    struct piece_letters alphabet;
    struct position *position;
    struct error *error;
    bool begun;
    bool grows;   // The board may have any size, and none is given.
    char heading; // The colour of all pieces from here on, or 0.
};

// Reads the list's next line. The size is that of the variant, unless the list starts with one, as
// in "5x5", or the position's board has one already.
bool piece_list_read_line(struct list_reading *list, const struct plain *plain);
