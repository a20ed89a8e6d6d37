// A board: its size, its walls and the pieces on it, and the FEN text for those.
#pragma once

#include "puzzles/base/error.h"
#include "puzzles/square.h"

enum { BOARD_MAX_PIECES = 64 };
enum { CELL_EMPTY = 0, CELL_WALL = '*' };

// Change cells only through board_put, which keeps the sets in step.
struct board {
    uint8_t files;
    uint8_t ranks;
    char cell[SQUARE_COUNT]; // Empty, a wall, or a piece's letter: upper case for White.
    struct squares pieces;
    struct squares walls;
};

// Whether a file and rank, counted from 0, lie on the board.
static inline bool board_holds(const struct board *board, int file, int rank) {
    return file >= 0 && file < board->files && rank >= 0 && rank < board->ranks;
}

// Whether a square lies on the board. A wall does.
static inline bool board_has_square(const struct board *board, square_id square) {
    return board_holds(board, square_file(square), square_rank(square));
}

// Sets a square to CELL_EMPTY, CELL_WALL or a piece's letter.
static inline void board_put(struct board *board, square_id square, char cell) {
    board->cell[square] = cell;
    squares_remove(&board->pieces, square);
    squares_remove(&board->walls, square);
    if (cell != CELL_EMPTY) {
        squares_add(cell == CELL_WALL ? &board->walls : &board->pieces, square);
    }
}

// Moves a piece to another square, in place of whatever is there.
static inline void board_move(struct board *board, square_id from, square_id to) {
    board_put(board, to, board->cell[from]);
    board_put(board, from, CELL_EMPTY);
}

// Every square of the board that is not a wall.
struct squares board_floor(const struct board *board);

// The squares that hold neither a piece nor a wall.
struct squares board_empty(const struct board *board);

// Whether two boards have the same size, walls and pieces.
bool board_equal(const struct board *a, const struct board *b);

// Reads "2Q1/1B2/4/P1N1" at the start of `text`, up to a space, a '[' or the end. Returns what
// follows, or NULL with the error's column counted from the start of `text`. Any letter passes.
const char *board_read_fen(const char *text, struct board *board, struct error *error);

// Appends the board in the form that board_read_fen reads.
void board_write_fen(const struct board *board, struct buffer *out);

// Reads "6x5": files, then ranks.
bool board_read_size(const char *text, uint8_t *files, uint8_t *ranks, struct error *error);
