// A person playing through a pack: moves, wins and progress, the same in XBoard and in a terminal.
//
// What there is to tell gathers in `news`, a sentence or a few to a line, until the front end has
// shown it.
#pragma once

#include "engine/launch.h"

// A way to the goal from one position, kept so that hints stay on the same way.
struct plan {
    struct position from;
    struct solution solution;
    bool known;
};

struct player {
    struct game *game;
    struct text news;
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
bool player_enter_pack(struct player *player, const char *progress_name, bool resume,
                       struct problem *problem);
void player_close(struct player *player);

// Starts an attempt at the game's start position, and tells its note.
void player_begin(struct player *player);

bool player_move(struct player *player, struct move move, struct problem *problem);

// Ends the attempt with a win if the goal is met, and says so.
void player_judge(struct player *player);

// These return whether the board has changed, and otherwise say why not.
bool player_take_back(struct player *player);
bool player_restart(struct player *player);
bool player_next(struct player *player);
bool player_previous(struct player *player);
bool player_next_unsolved(struct player *player);

enum goal player_goal(const struct player *player);

// Pieces that have no captures left.
struct squares player_spent(const struct position *position);

// Such as "First steps, puzzle 3 of 240 (beginner): A shy king". The brief one leaves the pack out.
void player_write_heading(const struct player *player, bool brief, struct text *out);

// Such as "4 pieces left" or "2 of 5 met".
void player_write_standing(const struct player *player, struct text *out);

// Such as "Solved: 3 moves in 0:12, with 1 hint".
void player_write_victory(const struct player *player, struct text *out);

// The variant's rules, and how each fairy piece on the board captures.
void player_write_rules(struct player *player, struct text *out);

// The same, without what has been told already.
void player_write_new_rules(struct player *player, struct text *out);

void player_tell(struct player *player, const char *format, ...) PRINTF_LIKE(2, 3);
