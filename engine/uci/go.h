// The searches that UCI can ask for: `go` with its limits, `go perft` and `hint`.
#pragma once

#include "engine/game.h"

enum { GO_MAX_PERFT = 32 };

struct go {
    struct search *search;
    struct position position;
    struct buffer *out;

    bool endless;    // `go infinite` or `go ponder`: the answer waits for a command.
    int perft;       // The depth to count moves to, or 0 to solve.
    bool restricted; // By `searchmoves`.
    size_t move_count;
    struct move moves[MOVES_MAX]; // The first moves to try.
    size_t lines_wanted;          // One, unless it is set after go_read.
    bool refused;                 // Set after go_read, if there is no position to answer for.
    bool promotes;                // A chess program wants a letter after a pawn's last move.

    enum verdict verdict;
    struct solution solution;
    struct buffer more_lines;   // An array of struct solution, each with another first move.
    bool lines_cut_short;       // A limit ended the search for them.
    uint64_t leaves[MOVES_MAX]; // The perft count under each first move.
    double seconds;
};

// Prepares a search of the game's position from the words after `go`, which it changes.
bool go_read(struct go *go, struct game *game, char *words, struct buffer *out,
             struct error *error);

// Runs the search. It is a background task's `work`, with the struct go as its context.
void go_work(void *context);

// How many solutions the search has found.
size_t go_line_count(const struct go *go);

// One of them, counted from 0.
struct solution go_line(const struct go *go, size_t index);

// Frees what the searches have left.
void go_free(struct go *go);

// Writes all of the answer but the best move. It is that task's `on_done`.
void go_report(void *context);

// Writes the `bestmove` line.
void go_report_best_move(const struct go *go);

// Writes the answer to `hint`, in place of the two above.
void go_report_hint(const struct go *go);
