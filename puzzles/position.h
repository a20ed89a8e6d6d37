// A position, and moves in it. Positions are plain values: copy one to remember it.
#pragma once

#include "puzzles/variant.h"

struct position {
    const struct variant *variant;
    struct board board;
    struct square_numbers targets;
    struct square_numbers captures_left; // Pieces not listed have the variant's whole limit.
    bool black_to_move;                  // Only where the variant's colours take turns.
};

struct move {
    square_id from;
    square_id to;
};

enum {
    MOVES_MAX = BOARD_MAX_PIECES * BOARD_MAX_PIECES,
    SOLUTION_MAX_MOVES = 2 * BOARD_MAX_PIECES,
};

// Moves that lead from a position to its goal.
struct solution {
    size_t length;
    struct move moves[SOLUTION_MAX_MOVES];
};

// Checks size, letters and numbers against the variant, and normalises the position for its kind.
// Everything else in puzzles/ takes only positions that have passed.
bool position_validate(struct position *position, struct error *error);

// Puts pieces that are not drawn, such as "K N n", on the first free squares: a1, a2, ... b1.
bool position_add_loose(struct position *position, const char *letters, struct error *error);

// The type of the piece on an occupied square.
static inline const struct piece_type *position_piece(const struct position *position,
                                                      square_id square) {
    return position->variant->pieces[char_upper(position->board.cell[square]) - 'A'];
}

// The squares that the piece on `from` threatens.
static inline struct squares position_threats_from(const struct position *position,
                                                   square_id from) {
    return movement_threats(&position_piece(position, from)->movement, &position->board, from,
                            char_is_lower(position->board.cell[from]));
}

// "White" or "Black", where the colours take turns; else NULL.
static inline const char *position_side_to_move(const struct position *position) {
    if (!position->variant->takes_turns) {
        return NULL;
    }
    return position->black_to_move ? "Black" : "White";
}

// White's threats less Black's, on every square.
void position_net_threats(const struct position *position, int8_t net[SQUARE_COUNT]);

// Whether the move may be played. Its squares may be any numbers at all.
bool position_is_legal(const struct position *position, struct move move);

// Whether two positions have the same rules, board, targets, captures left and side to move.
bool position_equal(const struct position *a, const struct position *b);

// Whether the variant's inventory has these pieces. If not, `excess` is a letter that it has too
// few of.
bool position_fits_inventory(const struct position *position, char *excess);

// Reads "b3c4" at the start of `text`. Returns what follows, or NULL.
const char *move_read(const char *text, struct move *move);

// Whether two moves have the same squares.
static inline bool move_equal(struct move a, struct move b) {
    return a.from == b.from && a.to == b.to;
}

// Appends a move as "b3c4".
static inline void move_write(struct move move, struct buffer *out) {
    square_write(move.from, out);
    square_write(move.to, out);
}
