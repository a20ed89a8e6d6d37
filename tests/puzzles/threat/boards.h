// Random threat puzzles, and the plain ways of solving and judging that the solvers are held to.
#pragma once

#include "puzzles/threat/rules.h"
#include "puzzles/threat/solve/solve.h"
#include "tests/support/support.h"

// A variant of any size with random settings. Beside the orthodox pieces it has six that leap,
// ride, hop, go lame, or reach a square in several ways.
const struct variant *boards_variant(struct rng *rng);

// The same, with pieces that only leap, or ride as far as the board goes. Fees need such pieces.
const struct variant *boards_unlimited_variant(struct rng *rng);

struct deal {
    const struct variant *variant;
    int files;
    int ranks;
    int pieces;
    int black; // How many of the pieces.
    int walls;
    bool spoilt; // Some targets are changed, added or dropped, so there may be no solution.
    const char *letters;
};

// Unless spoilt, the puzzle has a perfect solution.
struct position boards_deal(struct rng *rng, struct deal deal);

// Tries every placement. Counts are by enum goal.
void boards_brute_force(const struct position *position, uint64_t counts[2]);

// The puzzle as text, for a failure's message.
const char *boards_show(const struct position *position);

// Asserts that the moves are legal and reach the goal, and returns the board at their end.
struct board boards_replay(const struct position *position, const struct solution *solution,
                           enum goal goal);

// Counts by a plan, asserts that the count is decided and its examples are right, and returns it.
uint64_t boards_count(struct search *search, const struct position *position, uint64_t limit,
                      struct threat_plan plan);

struct threat_plan boards_only(enum threat_method method);
