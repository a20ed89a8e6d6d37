// The bitmaps from which WinBoard draws our pieces, tiles and buttons.
#pragma once

#include "engine/game.h"

// Writes the files for each slot and each size of square into a folder, which it creates if need
// be.
bool bmp_pieces_write(const struct game *game, const char *folder, struct error *error);
