// Tells when two positions are the same puzzle.
#pragma once

#include "puzzles/position.h"

// A hash that is equal for a puzzle and for its images under each turn or reflection of the board
// that keeps the moves of the pieces on it. It is the same on every platform.
uint64_t symmetry_hash(const struct position *position);

// A bit for each of the eight turns and reflections that leaves these moves as they are.
uint8_t symmetry_images_keeping(const struct movement *movement);
