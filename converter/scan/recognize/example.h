// --example IMAGE=BOARD: a picture of one board, and what it shows.
#pragma once

#include "converter/cli/command.h"
#include "converter/scan/recognize/read_board.h"

// Adds the example's squares to the reader's lessons, or prints why it cannot. The lessons borrow
// the picture's name from the arena.
enum exit_status example_learn(struct reader *reader, const char *argument, struct arena *arena);
