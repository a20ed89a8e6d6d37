// Solutions of threat puzzles as text.
#pragma once

#include "puzzles/kind.h"

// Reads a FEN board, a list of pieces ("Kh8 na2") or moves ("a1h8"), as moves from `position`.
bool threat_read_solution(const struct position *position, const char *text,
                          struct solution *solution, struct error *error);

// Appends the FEN board that the solution ends on.
void threat_write_solution(const struct position *position, const struct solution *solution,
                           struct buffer *out);
