// Hints for capture puzzles. The functions fill the hooks of the same names in struct kind.
#pragma once

#include "puzzles/kind.h"

// What each of the three hints is about, such as "The last piece left".
extern const char *const CAPTURE_HINT_TITLES[BOOKLET_HINT_ROUNDS];

// Names the solution's first piece to move, first piece captured and last piece left.
void capture_printed_hints(const struct position *position, const struct solution *solution,
                           struct hints *hints);

// Appends those three hints as one line of text.
void capture_hint(const struct position *position, const struct solution *solution,
                  struct buffer *out);

// Tells a player those three hints, one a step, and then the first move. Where a rule fixes the
// last piece, the third gives its square instead.
bool capture_hint_step(const struct position *position, const struct solution *solution,
                       size_t step, bool mid_game, struct buffer *out);

// One of those three hints, for a booklet.
struct booklet_hint capture_booklet_hint(const struct position *position,
                                         const struct solution *solution, size_t round);

// Searches for a winning line that agrees with the hints. `error` may be NULL, which saves the work
// of explaining why there is none.
enum verdict capture_check_hints(struct search *search, const struct position *position,
                                 const struct hints *hints, struct solution *line,
                                 struct error *error);
