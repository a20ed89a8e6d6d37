// A player's session with a pack, in XBoard or in the terminal: moves, wins and saved progress.
//
// Text for the player collects in `messages`, one message to a line, until the front end shows it.
#pragma once

#include "engine/play/advice.h"
#include "engine/startup.h"

struct session {
    struct game *game;
    struct buffer messages;
    struct progress progress;
    size_t wins;
    uint64_t explained_variant; // The fingerprint of the variant whose rules were last told.
    bool explained_pieces[PIECE_LETTERS]; // Its pieces that have been explained since.

    // The attempt at the current puzzle.
    double start_time; // On the search clock.
    unsigned seconds;  // How long the win took.
    size_t moves;      // Those taken back count too.
    size_t hints;
    bool won;
    bool solution_shown; // The engine has put it on the board, so it is no win.
    bool no_perfect;     // No perfect solution exists, so a valid one wins.
    bool told_valid;     // The player knows that the position is valid but not perfect.

    struct advice advice;  // Kept so that successive hints follow the same solution.
    size_t hints_told;     // Of the advice for the current position.
    struct squares marked; // Those that the last hint speaks of.
};

// Loads the progress in the game's pack, under `progress_name` unless that is NULL, and starts on
// its current puzzle or with `resume` on its first unsolved one.
bool session_start_pack(struct session *session, const char *progress_name, bool resume,
                        struct error *error);

// Frees the messages, the advice and the progress.
void session_close(struct session *session);

// Starts an attempt at the game's start position, and adds the puzzle's note to the messages.
void session_begin(struct session *session);

// Plays the player's move if it is legal, and then checks the goal.
bool session_move(struct session *session, struct move move, struct error *error);

// Records a win if the goal is met. Tells the player of that, of being stuck, or of a position that
// is valid but not perfect.
void session_check_goal(struct session *session);

// The next five return whether the board has changed, and otherwise add a message saying why not.

// Takes back the last move.
bool session_take_back(struct session *session);

// Starts the current puzzle again.
bool session_restart(struct session *session);

// Goes to the next readable puzzle.
bool session_next(struct session *session);

// Goes to the previous readable puzzle.
bool session_previous(struct session *session);

// Goes to the next unsolved puzzle, wrapping round; if all are solved, to the next one.
bool session_next_unsolved(struct session *session);

// Goes to another puzzle, chosen as by open_pack_select, and starts an attempt at it.
bool session_select_puzzle(struct session *session, uint64_t number, bool exactly,
                           const struct progress *solved, struct error *error);

// What counts as a win: the option Goal, or a valid position if no perfect one exists.
enum goal session_goal(const struct session *session);

// The pieces that have no captures left.
struct squares session_spent_pieces(const struct position *position);

// Appends a heading such as "First steps, puzzle 3 of 240 (beginner): A shy king". A brief one
// leaves out the pack.
void session_write_heading(const struct session *session, bool brief, struct buffer *out);

// Appends the result of a win, such as "Solved: 3 moves in 0:12, with 1 hint".
void session_write_result(const struct session *session, struct buffer *out);

// Appends the variant's rules, and how each fairy piece on the board captures.
void session_write_rules(struct session *session, struct buffer *out);

// Appends only those of the rules that this session has not yet written.
void session_write_new_rules(struct session *session, struct buffer *out);

// Adds a line to the messages.
void session_tell(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

// Ends a message with a list of squares, of which it names no more than `most`.
void session_tell_squares(struct session *session, struct squares squares, int most);
