// A position as XBoard is to show it: its own pieces, letters and square names.
#pragma once

#include "engine/look.h"
#include "engine/player.h"

// How one puzzle is laid out.
struct screen {
    const struct look *look;
    bool pictures; // XBoard has ours. Without them, dots stand in for all but the white pieces.
    int files;     // With any that fill out a narrow board, on its right.
    int ranks;     // With those of the bar above the board.
    int board_ranks;
    const struct variant *variant;
    uint8_t figures[PIECE_LETTERS];
};

void screen_lay_out(struct screen *screen, const struct look *look, const struct position *position,
                    bool pictures, bool needs_opponent);

// Appends "(PIECES) 4x4+0_fairy", which tells XBoard the letters and the size.
void screen_write_format(const struct screen *screen, struct text *out);

// Appends `piece` lines by which every piece has some move, so that XBoard sees no stalemate.
void screen_write_free_moves(const struct screen *screen, struct text *out);

// Appends the position as a six-field FEN.
void screen_write_fen(const struct screen *screen, const struct position *position,
                      struct text *out);

// Appends the colour FEN of `highlight`. `lifted` may be SQUARE_NONE. Returns whether it has a dot.
bool screen_write_dots(const struct screen *screen, const struct player *player, square_id lifted,
                       struct text *out);

// Whether XBoard, having made the move on its own board, shows the position after it.
bool screen_follows(const struct screen *screen, const struct position *before, struct move move);

// A place on the screen, which may be in the bar. Both count from 0.
struct spot {
    int file;
    int rank;
};

// Reads a name in XBoard's terms, where a board of ten ranks starts at rank 0. Returns what
// follows, or NULL.
const char *screen_read_spot(const struct screen *screen, const char *text, struct spot *spot);

// BUTTON_COUNT if there is none.
enum button screen_button_at(const struct screen *screen, struct spot spot);
