// The UCI commands that answer a question about the position in one line.
#pragma once

#include "puzzles/kind.h"

// Appends the answer, or returns false and sets `error`. `argument` is a square's name, or empty.
typedef bool query(const struct position *position, const char *argument, struct buffer *out,
                   struct error *error);

// Lists the legal captures, of all pieces or of the one on the square.
query query_captures;

// Lists the legal moves, of all pieces or of the one on the square.
query query_legal;

// Gives the net threats on every square, or on one square together with its attackers.
query query_threats;

// Gives the status, such as "playing" or "solved".
query query_status;

// Gives the position as an extended FEN line.
query query_fen;

// Refuses any argument to the query called `word`.
bool query_takes_nothing(const char *word, const char *argument, struct error *error);

// Reads a whole string as a square of the board.
bool query_square(const struct board *board, const char *name, square_id *square,
                  struct error *error);

// The pieces that threaten a square.
struct squares query_attackers(const struct position *position, square_id square);
