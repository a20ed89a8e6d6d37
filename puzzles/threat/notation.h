// Solutions and hints of the threat kind as text. See struct kind for what each function promises.
#pragma once

#include "puzzles/kind.h"

bool threat_read_solution(const struct position *position, const char *text,
                          struct solution *solution, struct error *error);
void threat_write_solution(const struct position *position, const struct solution *solution,
                           struct buffer *out);
void threat_hint(const struct position *position, const struct solution *solution,
                 struct buffer *out);
bool threat_hint_step(const struct position *position, const struct solution *solution, size_t step,
                      struct buffer *out);
