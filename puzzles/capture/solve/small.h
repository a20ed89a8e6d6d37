// Solves and counts puzzles of up to eight pieces by plain depth-first search, which at that size
// is quicker than building the capture graph.
#pragma once

#include "puzzles/capture/solve/solve.h"

enum {
    SMALL_PIECES = 8,
    SMALL_SPAN = 2 * BOARD_MAX_RANKS - 1, // Of the differences between two ranks.
    SMALL_LEAPS = (2 * BOARD_MAX_FILES - 1) * SMALL_SPAN,
    SMALL_TREE_BITS = 14,
};

// What the pieces of one variant can do, by the leap from one square to another, and so on a board
// of any size. Up to eight letters have a slot each. A zeroed solver is ready.
struct small_solver {
    uint64_t fingerprint;
    letter_set known;
    letter_set unsupported; // Hoppers, and pieces with several routes to one square.
    uint8_t slot[PIECE_LETTERS];
    uint64_t
        capturers[SMALL_LEAPS]; // For each slot a byte, which is 1 if its piece can so capture.
    // The squares that must then be empty, counted from the lower left corner of the leap's box.
    struct squares clear[SMALL_LEAPS][SMALL_PIECES];
    int8_t corner[SMALL_LEAPS]; // That corner, counted from the leap's start.

    // The solutions met while counting. Those with an older stamp belong to earlier puzzles.
    uint64_t stamp;
    struct small_tree {
        uint64_t moves;
        uint64_t stamp; // Plus the slot of the last piece.
    } trees[1 << SMALL_TREE_BITS];
};

// Counts, up to a limit of at least 1, the solutions that leave one of the `last` pieces, and gives
// the first two if the limit allows. Returns -1 if the puzzle is better left to the other methods.
int small_count(struct small_solver *small, struct search *search, const struct position *position,
                letter_set last, uint64_t limit, struct solution *examples);
