// The field to-move, which carries the side to move in the formats that have no FEN `b`.
#pragma once

#include "puzzles/puzzle.h"

// Whether a key is "to-move" in any case, with or without a mark between the words.
bool side_to_move_is_key(const char *key);

// Where the colours take turns, moves the field into the position. Refuses a value that is no
// colour, or that the puzzle contradicts. In other variants the field stays as it is.
bool side_to_move_take_field(struct puzzle *puzzle, struct error *error);

// Gives a puzzle in which Black moves a new array of fields, with `to-move: black` among them.
// False if memory ran out.
bool side_to_move_add_field(struct puzzle *puzzle, struct arena *arena);
