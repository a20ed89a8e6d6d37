// The SVG files that give XBoard our look.
#pragma once

#include "engine/game.h"

// Writes them into a folder, which it makes if need be.
bool svg_pieces_write(const struct game *game, const char *folder, struct error *error);
