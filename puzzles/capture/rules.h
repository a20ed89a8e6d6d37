// The capture kind: every move captures, and one piece must be left.
#pragma once

#include "puzzles/kind.h"

// Indexes into variant.settings.
enum { CAPTURE_LIMIT, CAPTURE_SURVIVOR, CAPTURE_ALTERNATE, CAPTURE_IGNORE_LAST_PIECE };

// What capture_left gives where the variant sets no limit. No line is that long.
enum { CAPTURE_UNLIMITED = SQUARE_NUMBER_MAX };

extern const struct kind CAPTURE_KIND;

// How many more captures the piece on `square` may make.
static inline int capture_left(const struct position *position, square_id square) {
    if (squares_has(position->captures_left.squares, square)) {
        return position->captures_left.value[square];
    }
    const int limit = position->variant->settings[CAPTURE_LIMIT];
    return limit > 0 ? limit : CAPTURE_UNLIMITED;
}

// Whether the piece left tells apart two solutions with the same set of moves.
static inline bool capture_counts_last_piece(const struct variant *variant) {
    return !variant->settings[CAPTURE_IGNORE_LAST_PIECE];
}

// The name of the piece on an occupied square, such as "queen".
static inline const char *capture_piece_name(const struct position *position, square_id square) {
    return position_piece(position, square)->name;
}

// The pieces whose turn it is: all of them, unless the colours take turns.
struct squares capture_movers(const struct position *position);

// The pieces that the one on `from` may capture.
struct squares capture_legal(const struct position *position, square_id from);

// Plays a legal capture, and counts it against the piece's limit. Passes the turn, if any.
void capture_play(struct position *position, struct move move);

// In grade.c and generate.c.

// Measures how hard a person finds the puzzle: the `grade` hook of struct kind.
enum verdict capture_grade(struct search *search, const struct position *position,
                           struct grade *grade);

// The lowest level that a puzzle of this many pieces can have.
int capture_least_level(int pieces);

// Refuses a recipe that no capture puzzle can meet.
bool capture_check_recipe(const struct recipe *recipe, struct error *error);

// Makes one attempt at a new puzzle: the `generate` hook of struct kind.
bool capture_generate(struct search *search, const struct recipe *recipe, struct rng *rng,
                      struct position *position, struct solution *solution, struct grade *grade);
