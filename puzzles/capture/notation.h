// Capture solutions as text. See struct kind for what each function promises.
// With no `problem`, no message is made.
#pragma once

#include "puzzles/position.h"

bool capture_read_solution(const struct position *position, const char *text,
                           struct solution *solution, struct error *error);
void capture_write_solution(const struct position *position, const struct solution *solution,
                            struct buffer *out);
