// Solves and counts capture puzzles. See struct kind for what solve and count promise.
#pragma once

#include "puzzles/kind.h"

// Bit 0 stands for the letter A.
typedef uint32_t letter_set;

enum { LETTERS_ALL = (1 << PIECE_LETTERS) - 1 };

// The set of one letter, of either colour.
static inline letter_set letter_bit(char letter) {
    return (letter_set)1 << (char_upper(letter) - 'A');
}

// Decides whether the puzzle can be solved, and if so gives a solution.
enum verdict capture_solve(struct search *search, const struct position *position,
                           struct solution *solution);

// Looks only for solutions that leave one of the `last` pieces.
enum verdict capture_solve_for(struct search *search, const struct position *position,
                               letter_set last, struct solution *solution);

// Counts the solutions up to `limit`, and gives the first two.
enum verdict capture_count(struct search *search, const struct position *position, uint64_t limit,
                           struct solution_count *counted);
