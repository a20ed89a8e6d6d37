// Keeps XBoard's window in step with a player's game.
//
// The player is White, and the engine answers each move with a pass. Whenever more changes than
// the move itself, as when a target is met, the board is set afresh. XBoard takes that for a new
// game, so two passes follow, which give its Retract Move something to retract.
#pragma once

#include "engine/xboard/board_fen.h"

struct xboard_sync {
    struct session *session;
    struct buffer *out;
    struct piece_slots slots;
    struct board_fen screen;
    bool pictures;
    bool posting;  // XBoard has asked for thinking, which is our status line.
    bool refereed; // XBoard tests legality, and would call our game a stalemate.

    int draws;            // That XBoard has called since the last move.
    uint64_t explained;   // The fingerprint of the variant whose rules were last told.
    bool live;            // XBoard has asked for a board.
    struct buffer format; // As last sent.
    size_t base;          // The length of the game when the board was last set.
    bool ended;           // We have claimed the win.
    bool redraw_at_ping;  // XBoard is busy until it sends its next ping.
    bool passes_at_ping;
    struct buffer status; // Stands in for the usual status line, until the next change.
    struct buffer scratch;
    struct position start; // Of the puzzle that was last laid out.
};

void sync_close(struct xboard_sync *view);

// Answers `variant`, when XBoard has just begun a new game.
void sync_open(struct xboard_sync *view);

// Sets the board afresh, perhaps for another puzzle, and shows all news.
void sync_redraw(struct xboard_sync *view);

// Answers a move that has been played from `before`.
void sync_moved(struct xboard_sync *view, const struct position *before, struct move move);

// Shows a win that came by other means than the player's move on the board.
void sync_won(struct xboard_sync *view);

// Answers `remove`, after which the game may or may not have lost a move.
void sync_retracted(struct xboard_sync *view, bool taken_back);

// Answers `result`. No game ends but by a win: after any other score the board is set again.
void sync_ended(struct xboard_sync *view, const char *score);

// Call after answering a ping.
void sync_pinged(struct xboard_sync *view);

void sync_lifted(struct xboard_sync *view, square_id square);

// Has XBoard paint every square again.
void sync_repaint(struct xboard_sync *view);

// Shows the dots, the status line and the news.
void sync_refresh(struct xboard_sync *view);

void sync_error(struct xboard_sync *view, const char *message);
