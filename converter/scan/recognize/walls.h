// Tells walls from dark squares, which look the same when they are seen alone.
#pragma once

#include "converter/scan/recognize/read_board.h"

// Shares each blank square's chance afresh between a wall and an empty square, by comparing it with
// the board's other squares of its colour. Unless walls are `allowed`, all are empty.
void walls_weigh(struct board_reading *reading, bool allowed);
