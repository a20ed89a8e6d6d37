// Where the pieces of a capture puzzle might still go.
//
// It rests on one fact: a piece only ever moves to a square that holds a piece now, and a square
// that has been left stays empty. So all that can ever happen lies on a small map.
#pragma once

#include "puzzles/capture/rules.h"

// For each piece's letter and each occupied square, the occupied squares that such a piece could
// capture on from there, once whatever is in the way has gone. It holds for later positions too.
struct attack_map {
    struct squares attacks['z' - 'A' + 1][SQUARE_COUNT];
};

// Fills in the map for the letters and squares of a position.
void attack_map_fill(struct attack_map *map, const struct position *position);

// What might still happen, erring on the side of too much. Both are indexed by occupied squares.
struct prospects {
    struct squares stands[SQUARE_COUNT]; // Where the piece might get to, its own square left out.
    struct squares exits[SQUARE_COUNT];  // Where any piece might capture from this square.
};

// What every win is known to keep to.
struct restraints {
    struct squares staying;   // These pieces never capture.
    struct squares untouched; // No piece captures on these squares.
};

// Works out the prospects of a position at or after the map's.
void prospects_find(struct prospects *prospects, const struct attack_map *map,
                    const struct position *position, struct restraints restraints);

// The squares from which some piece might capture on `square`.
struct squares prospects_entries(const struct prospects *prospects, const struct position *position,
                                 square_id square);

// The pieces that might capture the one on `victim`, on any of the squares `where`.
struct squares prospects_takers(const struct prospects *prospects, const struct position *position,
                                square_id victim, struct squares where);

// Whether the variant lets nothing capture the piece on `square`.
bool prospects_is_survivor(const struct position *position, square_id square);
