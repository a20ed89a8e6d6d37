// A position as XBoard is to show it: its own pieces, letters and square names.
#pragma once

#include "engine/play/session.h"
#include "engine/xboard/piece_slots.h"

// How one puzzle is laid out.
struct board_fen {
    const struct piece_slots *slots;
    bool pictures; // XBoard has ours. Without them, dots stand in for all but the white pieces.
    int files;     // With any that fill out a narrow board, on its right.
    int ranks;     // With those of the bar above the board.
    int board_ranks;
    const struct variant *variant;
    uint8_t figures[PIECE_LETTERS];
};

void board_fen_lay_out(struct board_fen *screen, const struct piece_slots *slots,
                       const struct position *position, bool pictures, bool needs_opponent);

// Appends "(PIECES) 4x4+0_fairy", which tells XBoard the letters and the size.
void board_fen_write_format(const struct board_fen *screen, struct buffer *out);

// Appends `piece` lines by which every piece has some move, so that XBoard sees no stalemate.
void board_fen_write_free_moves(const struct board_fen *screen, struct buffer *out);

// Appends the position as a six-field FEN.
void board_fen_write_fen(const struct board_fen *screen, const struct position *position,
                         struct buffer *out);

// Appends the colour FEN of `highlight`. `lifted` may be SQUARE_NONE. Returns whether it has a dot.
bool board_fen_write_dots(const struct board_fen *screen, const struct session *session,
                          square_id lifted, struct buffer *out);

// Whether XBoard, having made the move on its own board, shows the position after it.
bool board_fen_follows(const struct board_fen *screen, const struct position *before,
                       struct move move);

// A place on the screen, which may be in the bar. Both count from 0.
struct spot {
    int file;
    int rank;
};

// Reads a name in XBoard's terms, where a board of ten ranks starts at rank 0. Returns what
// follows, or NULL.
const char *board_fen_read_spot(const struct board_fen *screen, const char *text,
                                struct spot *spot);

// BUTTON_COUNT if there is none.
enum button board_fen_button_at(const struct board_fen *screen, struct spot spot);
