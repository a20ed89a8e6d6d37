// Small numbers in the corners of empty squares, which may be targets, coordinates, or the counts
// that a game's screen shows beside its targets.
#pragma once

#include "converter/scan/recognize/read_board.h"

// Reads those that are targets into the squares' guesses. `predictions` has one for each square.
void corner_numbers_read(struct board_reading *reading, struct cnn *network,
                         const struct prediction *predictions);
