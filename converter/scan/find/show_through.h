// Tells a board from one on the back of the page, which shows through thin paper.
#pragma once

#include "converter/scan/find/boards.h"

// Whether nothing within the grid is as dark as print.
bool show_through_lacks_ink(const struct pyramid *pyramid, const struct board_grid *grid);

// Whether the edges between its squares are fainter than a printer would make them. Text on the
// front of the page may lie across such a grid.
bool show_through_lacks_edges(const struct pyramid *pyramid, const struct board_grid *grid);
