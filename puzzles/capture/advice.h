// Hints for capture puzzles. See struct kind for what each function promises.
// With no `problem`, no message is made.
#pragma once

#include "puzzles/kind.h"

bool advice_printed(const struct position *position, const struct solution *solution,
                    struct hints *hints);
void advice_hint(const struct position *position, const struct solution *solution,
                 struct text *out);
bool advice_step(const struct position *position, const struct solution *solution, size_t step,
                 struct text *out);
enum verdict advice_agree(struct search *search, const struct position *position,
                          const struct hints *hints, struct problem *problem);
