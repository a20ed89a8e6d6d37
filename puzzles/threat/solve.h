// Solving and counting threat puzzles. See struct kind for what each function promises.
#pragma once

#include "puzzles/kind.h"

enum verdict threat_solve(struct search *search, const struct position *position,
                          struct solution *solution);
enum verdict threat_count(struct search *search, const struct position *position, uint64_t limit,
                          struct tally *tally);
