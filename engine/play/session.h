// A person playing through a pack: moves, wins and progress, the same in XBoard and in a terminal.
//
// What there is to tell gathers in `news`, a sentence or a few to a line, until the front end has
// shown it.
#pragma once

#include "engine/startup.h"

// A way to the goal from one position, kept so that hints stay on the same way.
struct plan {
    struct position from;
    struct solution solution;
    bool known;
};

struct session {
    struct game *game;
    struct buffer news;
    struct progress progress;
    size_t wins;
    uint64_t explained;        // The fingerprint of the variant whose rules were last told.
    bool known[PIECE_LETTERS]; // Its pieces that have been told since.

    // The attempt at the current puzzle.
    double began;
    unsigned seconds; // That the win took.
    size_t moves;     // Those taken back count too.
    size_t hints;
    bool won;
    bool shown;      // A solution has been put on the board, which is no win.
    bool no_perfect; // Proved. Then valid is enough.
    bool told_valid;

    struct plan plan;
    size_t hint_step; // For the current position.
    bool move_told;
    struct squares marked; // The move that a hint has just given away.
};

// Loads the progress in the game's pack, under `progress_name` unless that is NULL, and starts on
// its current puzzle or with `resume` on its first unsolved one.
bool session_enter_pack(struct session *session, const char *progress_name, bool resume,
                        struct error *error);
void session_close(struct session *session);

// Starts an attempt at the game's start position, and tells its note.
void session_begin(struct session *session);

bool session_move(struct session *session, struct move move, struct error *error);

// Ends the attempt with a win if the goal is met, and says so.
void session_judge(struct session *session);

// These return whether the board has changed, and otherwise say why not.
bool session_take_back(struct session *session);
bool session_restart(struct session *session);
bool session_next(struct session *session);
bool session_previous(struct session *session);
bool session_next_unsolved(struct session *session);

enum goal session_goal(const struct session *session);

// Pieces that have no captures left.
struct squares session_spent(const struct position *position);

// Such as "First steps, puzzle 3 of 240 (beginner): A shy king". The brief one leaves the pack out.
void session_write_heading(const struct session *session, bool brief, struct buffer *out);

// Such as "4 pieces left" or "2 of 5 met".
void session_write_standing(const struct session *session, struct buffer *out);

// Such as "Solved: 3 moves in 0:12, with 1 hint".
void session_write_victory(const struct session *session, struct buffer *out);

// The variant's rules, and how each fairy piece on the board captures.
void session_write_rules(struct session *session, struct buffer *out);

// The same, without what has been told already.
void session_write_new_rules(struct session *session, struct buffer *out);

void session_tell(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);
