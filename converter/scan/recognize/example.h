// --example IMAGE=BOARD: a picture of one board, and what it shows.
#pragma once

#include "converter/cli/command.h"
#include "converter/scan/recognize/read_board.h"

// Adds the example's squares to the reader's templates, or prints why it cannot. The templates
// borrow the picture's name from the arena.
enum exit_status example_learn(struct square_reader *reader, const char *argument,
                               struct arena *arena);
