// Flaws that show, with no move played, that a capture puzzle cannot be won.
#pragma once

#include "puzzles/capture/explain/prospects.h"

// From the plainest to the hardest to see.
enum flaw_type {
    FLAW_NONE,
    FLAW_STUCK,        // There is no capture.
    FLAW_UNEVEN,       // The colours cannot take turns to the end.
    FLAW_STRANDED,     // The piece on `first` can neither capture nor be reached.
    FLAW_SPLIT,        // No capture leads into or out of `first`.
    FLAW_DEAD_ENDS,    // No capture leads out of `first`, nor out of `second`.
    FLAW_SURVIVORS,    // Nothing can capture the piece on `first`, nor that on `second`.
    FLAW_WRONG_COLOUR, // Nothing can capture the piece on `first`, but the other side moves last.
    FLAW_OUT_OF_REACH, // Nothing can capture the piece on `first`, which cannot get to `second`,
                       // out of which no capture leads.
};

// What follows for one piece from the need of another.
struct premise {
    enum premise_type {
        PREMISE_SOLE_TAKER,  // `needy` can never capture, so `needed`, its one taker, is not taken
                             // at home.
        PREMISE_SOLE_TARGET, // Nothing can reach `needy`, so `needed`, its one target, stays at
                             // home.
    } type;
    square_id needy;
    square_id needed;
};

enum { FLAW_MOST_PREMISES = 2 };

struct flaw {
    enum flaw_type type;
    struct squares first;
    struct squares second;
    size_t premise_count; // Each premise, and then the flaw, takes those before it as given.
    struct premise premises[FLAW_MOST_PREMISES];
};

// The plainest flaw of a position at or after the map's.
struct flaw flaw_find(const struct attack_map *map, const struct position *position);

// The same, for a position in which flaw_find sees none, by working back from one or more pieces.
struct flaw flaw_work_back(const struct attack_map *map, const struct position *position);

// How many pieces the side to move has, where colours take turns.
int flaw_pieces_to_move(const struct position *position);
