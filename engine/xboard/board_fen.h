// Encodes a position for XBoard, with targets, walls and buttons as extra pieces, and reads
// XBoard's square names.
#pragma once

#include "engine/play/session.h"
#include "engine/xboard/piece_slots.h"

// Where one puzzle lies on XBoard's board, which may be larger, and how its pieces are drawn.
struct xboard_layout {
    const struct piece_slots *slots;
    bool pictures; // XBoard has our SVG pieces. Else dots show all but the white pieces.
    int files;     // Including any added on the right of a narrow board.
    int ranks;     // Including those of the button bar above the board.
    int board_ranks;
    const struct variant *variant;
    uint8_t figures[PIECE_LETTERS]; // Each letter's index in slots->figures.
};

// Chooses the layout for a position. `needs_opponent` adds the bar even without pictures, to hold a
// black piece that keeps XBoard from calling a stalemate.
void board_fen_lay_out(struct xboard_layout *layout, const struct piece_slots *slots,
                       const struct position *position, bool pictures, bool needs_opponent);

// Appends "(PIECES) 4x4+0_fairy", which tells XBoard the letters and the size.
void board_fen_write_format(const struct xboard_layout *layout, struct buffer *out);

// Appends `piece` lines by which every piece has some move, so that XBoard sees no stalemate.
void board_fen_write_free_moves(const struct xboard_layout *layout, struct buffer *out);

// Appends the position as a six-field FEN.
void board_fen_write(const struct xboard_layout *layout, const struct position *position,
                     struct buffer *out);

// Appends the colour FEN of `highlight`. `lifted` may be SQUARE_NONE. Returns whether it has a dot.
bool board_fen_write_dots(const struct xboard_layout *layout, const struct session *session,
                          square_id lifted, struct buffer *out);

// Whether XBoard, having made the move on its own board, shows the position after it.
bool board_fen_follows(const struct xboard_layout *layout, const struct position *before,
                       struct move move);

// A square of XBoard's board, which may be outside the puzzle's. Both count from 0.
struct xboard_square {
    int file;
    int rank;
};

// Reads a square's name in XBoard's terms, where a board of ten ranks starts at rank 0. Returns
// what follows, or NULL.
const char *board_fen_read_square(const struct xboard_layout *layout, const char *text,
                                  struct xboard_square *place);

// Appends the name that XBoard has for a square of the puzzle.
void board_fen_write_square(const struct xboard_layout *layout, square_id square,
                            struct buffer *out);

// The button on a square, or BUTTON_COUNT if there is none.
enum button board_fen_button_at(const struct xboard_layout *layout, struct xboard_square place);
