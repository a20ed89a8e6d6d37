// Hints for threat puzzles. The functions fill the hooks of the same names in struct kind.
#pragma once

#include "puzzles/kind.h"

// What each round of a booklet's hints gives away.
extern const char *const THREAT_HINT_TITLES[BOOKLET_HINT_ROUNDS];

// Refuses any stored hint, since all three are about captures. With none, it solves the puzzle.
enum verdict threat_check_hints(struct search *search, const struct position *position,
                                const struct hints *hints, struct solution *line,
                                struct error *error);

// Appends the solution's first move, as in "move a1h8".
void threat_hint(const struct position *position, const struct solution *solution,
                 struct buffer *out);

// Tells a player on which file a piece belongs, and then the move.
bool threat_hint_step(const struct position *position, const struct solution *solution, size_t step,
                      bool mid_game, struct buffer *out);

// The piece among `pieces` that threatens most squares, and so explains most numbers.
square_id threat_busiest_piece(const struct position *position, struct squares pieces);

// The file of the piece that threatens most squares, then its square, then the next piece's square.
struct booklet_hint threat_booklet_hint(const struct position *position,
                                        const struct solution *solution, size_t round);
