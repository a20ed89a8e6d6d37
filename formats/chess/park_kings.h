// Finds squares for two kings that let a Melee puzzle pass for a game of chess.
#pragma once

#include "puzzles/position.h"

// Adds a king of each colour to a position that has none. Neither is in check or in the way while
// the solution is played, with pawns promoting to queens, and other lines disturb them as little as
// may be. Gives White's square and then Black's. False if there are no such squares.
bool park_kings(struct position *position, const struct solution *solution, square_id kings[2]);
