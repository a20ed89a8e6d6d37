// Capture solutions as text. See struct kind for what each function promises.
// With no `problem`, no message is made.
#pragma once

#include "puzzles/position.h"

bool notation_read(const struct position *position, const char *text, struct solution *solution,
                   struct problem *problem);
void notation_write(const struct position *position, const struct solution *solution,
                    struct text *out);
