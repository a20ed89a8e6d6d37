// Keeps XBoard's window in step with a player's game.
//
// The player is White, and the engine answers each move with a pass. Whenever more changes than
// the move itself, as when a target is met, the board is set afresh. XBoard takes that for a new
// game, so two passes follow, which give its Retract Move something to retract.
#pragma once

#include "engine/xboard/board_fen.h"

// What XBoard shows now, and what it has yet to be sent.
struct xboard_sync {
    struct session *session;
    struct buffer *out;
    struct piece_slots slots;
    struct xboard_layout layout;
    bool pictures;       // XBoard has our SVG pieces.
    bool engine_output;  // Its Engine Output window is open beside the board, to take messages.
    bool is_xboard;      // Or WinBoard. Other clients ignore the boards that we send.
    bool posting;        // XBoard has asked for thinking, which is our status line.
    bool tests_legality; // XBoard tests legality, and would call our game a stalemate.

    int draw_claims;            // Draws that XBoard has declared since the last move.
    uint64_t explained_variant; // The fingerprint of the variant whose rules were last told.
    bool has_board;             // XBoard has asked for a board.
    struct buffer format;       // The piece letters and board size that were last sent.
    size_t moves_at_setboard;   // Moves played when the board was last set.
    size_t unpassed;            // The latest moves, which no pass has answered.
    bool forced;                // In force mode. Setting XBoard's board ends that.
    bool ended;                 // XBoard takes the game to be over.
    bool redraw_at_ping;        // XBoard is busy, so the board is set at its next ping.
    bool passes_at_ping;        // Likewise the two passes.
    struct buffer status;       // Stands in for the usual status line, until the next change.
    struct buffer analysis;     // Whole lines of thinking, to follow the status line.
    struct buffer note;         // The message in the Engine Output window.
    struct board noted;         // The board that it is about.
    struct buffer scratch;
    struct position start; // Of the puzzle that was last laid out.
};

// Frees the buffers.
void sync_close(struct xboard_sync *window);

// Answers `variant`, when XBoard has just begun a new game.
void sync_open(struct xboard_sync *window);

// Sets the board afresh, perhaps for another puzzle, and shows all messages.
void sync_redraw(struct xboard_sync *window);

// Answers a move that has been played from `before`.
void sync_moved(struct xboard_sync *window, const struct position *before, struct move move);

// Shows a win that came by other means than the player's move on the board.
void sync_won(struct xboard_sync *window);

// Answers `remove`, after which the game may or may not have lost a move.
void sync_retracted(struct xboard_sync *window, bool taken_back);

// Answers `result`. Only a win ends a game: after any other score the board is set again.
void sync_ended(struct xboard_sync *window, const char *score);

// Sends what had to wait for a ping. Call it after the pong.
void sync_pinged(struct xboard_sync *window);

// Answers `lift`: highlights where the piece can go, and describes it. `square` may be SQUARE_NONE.
void sync_lifted(struct xboard_sync *window, square_id square);

// Has XBoard paint every square again.
void sync_repaint(struct xboard_sync *window);

// Shows the dots, the status line and the messages.
void sync_refresh(struct xboard_sync *window);

// Shows an error in a pop-up.
void sync_error(struct xboard_sync *window, const char *message);
