// Hints as a puzzle's field holds them: a map in flow YAML, as people write it.
#pragma once

#include "puzzles/hints.h"

// Appends "{first-move: queen, last: knight}", the value of a nested field.
void hint_map_write(const struct hints *hints, struct buffer *out);
