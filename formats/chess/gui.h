// Puzzles as programs for two-player chess hold them: Melee as giveaway, and kings that are on the
// board only because the program demands one of each colour.
#pragma once

#include "puzzles/position.h"

#define CHESS_GUI_VARIANT "melee"

// The PGN tag that lists the squares of the parked kings.
#define CHESS_GUI_PARKED_TAG "ParkedKings"

enum { CHESS_SIZE = 8 };

// The names that chess programs have for the game in which the moves of Melee are legal. PyChess
// opens a game of antichess as suicide.
enum { CHESS_GUI_ALIAS_COUNT = 3 };
extern const char *const CHESS_GUI_ALIASES[CHESS_GUI_ALIAS_COUNT];

// The name of the variant that an alias stands for. Any other name is returned as it is.
const char *chess_gui_variant_name(const char *name);

// Whether a position could be one of chess: 8x8, with pieces of both colours and no targets.
bool chess_gui_is_chess(const struct position *position);

// Takes the parked kings off a chess position that has its variant but has not been validated. It
// does nothing, and returns false, unless each colour has exactly one king.
//
// Where colours take turns, both kings are parked. A puzzle of one colour is set up in White, and
// then White's king plays, or in Black, and then neither does. A smaller board lies in the corner
// at a1, and a king outside it is parked.
bool chess_gui_remove_parked_kings(struct position *position);

// Whether chess would promote the piece that makes this move. In a puzzle it stays a pawn.
bool chess_gui_promotes(const struct position *position, struct move move);

// Plays a move as a chess program does, with a pawn promoting to a queen.
void chess_gui_play(struct position *position, struct move move);
