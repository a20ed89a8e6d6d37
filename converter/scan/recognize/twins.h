// Across one book or one set of cards, squares that look alike are alike.
#pragma once

#include "converter/scan/recognize/read_board.h"

// Lets each square that is in doubt learn from its twins on the same and on nearby boards. A square
// whose reading this changes stays in doubt. False only without memory.
bool twins_pool(struct board_reading *readings, size_t count);
