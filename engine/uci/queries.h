// The one-line answers about a position. Each appends its line, or returns false with a problem.
// `argument` is a square's name, or empty.
#pragma once

#include "puzzles/kind.h"

typedef bool query(const struct position *position, const char *argument, struct buffer *out,
                   struct error *error);

query query_captures;
query query_legal;
query query_threats;
query query_status;
query query_fen;

// Reads a whole string as a square of the board.
bool query_square(const struct board *board, const char *name, square_id *square,
                  struct error *error);

// The pieces that threaten a square.
struct squares query_attackers(const struct position *position, square_id square);
