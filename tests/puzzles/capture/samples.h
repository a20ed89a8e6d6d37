// Random capture variants and boards, and a brute-force solver to judge the others by.
#pragma once

#include "puzzles/capture/solve/solve.h"
#include "tests/support/support.h"

// Ordinary and fairy pieces on the letters KQRBNP, often with a capture limit or a survivor.
// One in four does not count the last piece.
const struct variant *sample_variant(struct rng *rng, bool hoppers);

// The same rules for two colours that take turns.
const struct variant *sample_alternating(struct rng *rng, const struct variant *variant);

// Pieces anywhere, sometimes among walls or with captures partly spent. Colours that
// take turns nearly always get the numbers of pieces that can be won.
struct position sample_position(struct rng *rng, const struct variant *variant, int files,
                                int ranks, int pieces);

// The rules and the position as text, for a failure's message.
const char *sample_text(const struct position *position);

struct truth {
    uint64_t solutions;
    // By the letters that move first and are captured first: those that a winning line can leave.
    letter_set last[PIECE_LETTERS][PIECE_LETTERS];
};

// Plays every line by the kind's rules. For two to nine pieces.
struct truth sample_truth(const struct position *position);

// Fails the test unless the moves are legal and win. Returns the letter that is left.
char assert_wins(const struct position *position, const struct solution *solution);

// Fails the test unless `counted` has this count, and its examples win and differ.
void assert_count(const struct position *position, const struct solution_count *counted,
                  uint64_t count);
