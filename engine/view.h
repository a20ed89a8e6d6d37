// Keeps XBoard's window in step with a player's game.
//
// The player is White, and the engine answers each move with a pass. Whenever more changes than
// the move itself, as when a target is met, the board is set afresh. XBoard takes that for a new
// game, so two passes follow, which give its Retract Move something to retract.
#pragma once

#include "engine/screen.h"

struct view {
    struct player *player;
    struct text *out;
    struct look look;
    struct screen screen;
    bool pictures;
    bool posting;  // XBoard has asked for thinking, which is our status line.
    bool refereed; // XBoard tests legality, and would call our game a stalemate.

    int draws;           // That XBoard has called since the last move.
    uint64_t explained;  // The fingerprint of the variant whose rules were last told.
    bool live;           // XBoard has asked for a board.
    struct text format;  // As last sent.
    size_t base;         // The length of the game when the board was last set.
    bool ended;          // We have claimed the win.
    bool redraw_at_ping; // XBoard is busy until it sends its next ping.
    bool passes_at_ping;
    struct text status; // Stands in for the usual status line, until the next change.
    struct text scratch;
    struct position start; // Of the puzzle that was last laid out.
};

void view_close(struct view *view);

// Answers `variant`, when XBoard has just begun a new game.
void view_open(struct view *view);

// Sets the board afresh, perhaps for another puzzle, and shows all news.
void view_redraw(struct view *view);

// Answers a move that has been played from `before`.
void view_moved(struct view *view, const struct position *before, struct move move);

// Shows a win that came by other means than the player's move on the board.
void view_won(struct view *view);

// Answers `remove`, after which the game may or may not have lost a move.
void view_retracted(struct view *view, bool taken_back);

// Answers `result`. No game ends but by a win: after any other score the board is set again.
void view_ended(struct view *view, const char *score);

// Call after answering a ping.
void view_pinged(struct view *view);

void view_lifted(struct view *view, square_id square);

// Has XBoard paint every square again.
void view_repaint(struct view *view);

// Shows the dots, the status line and the news.
void view_refresh(struct view *view);

void view_error(struct view *view, const char *message);
