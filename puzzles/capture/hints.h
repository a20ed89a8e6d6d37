// Hints for capture puzzles. See struct kind for what each function promises.
// With no `problem`, no message is made.
#pragma once

#include "puzzles/kind.h"

bool capture_printed_hints(const struct position *position, const struct solution *solution,
                           struct hints *hints);
void capture_hint(const struct position *position, const struct solution *solution,
                  struct buffer *out);
bool capture_hint_step(const struct position *position, const struct solution *solution,
                       size_t step, struct buffer *out);
enum verdict capture_check_hints(struct search *search, const struct position *position,
                                 const struct hints *hints, struct error *error);
