// Reads and writes capture solutions as text.
#pragma once

#include "puzzles/position.h"

// Reads typed moves as the one legal line that they can mean, which need not win. False if there is
// none or several, with the reason in `error` unless that is NULL.
bool capture_read_solution(const struct position *position, const char *text,
                           struct solution *solution, struct error *error);

// Appends the moves in the form "c4xb3 b3xa1".
void capture_write_solution(const struct position *position, const struct solution *solution,
                            struct buffer *out);
