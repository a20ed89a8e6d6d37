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

    enum verdict verdict;
    struct solution solution;
    uint64_t leaves[MOVES_MAX]; // Under each first move.
    double seconds;
};

// Prepares a search of the game's position from the words after `go`, which it changes.
bool go_read(struct go *go, struct game *game, char *words, struct buffer *out,
             struct error *error);

// A job's `work` and `on_done`. The second writes all of the answer but the best move.
void go_work(void *task);
void go_report(void *task);

void go_report_best_move(const struct go *go);
void go_report_hint(const struct go *go);
