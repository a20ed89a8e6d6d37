// The SVG files from which XBoard draws our pieces, tiles and buttons.
#pragma once

#include "engine/game.h"

// Writes one file for each slot in use into a folder, which it creates if need be.
bool svg_pieces_write(const struct game *game, const char *folder, struct error *error);
