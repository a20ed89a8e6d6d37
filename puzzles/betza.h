// Compiles Betza notation, with Fairy-Stockfish's meanings, into a piece's captures.
#pragma once

#include "puzzles/movement.h"

// Fills in `movement` from notation such as "fsW". An error's column counts from the start of
// `notation`.
bool betza_compile(const char *notation, struct movement *movement, struct error *error);
