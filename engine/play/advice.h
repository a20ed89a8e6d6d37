// What to tell a player who asks for help: whether the game can still be won, and hints that give
// ever more away. Every front end words its hints from this.
#pragma once

#include "engine/game.h"

enum { ADVICE_MAX_HINTS = 32 };

struct advice_hint {
    size_t text;            // Where it starts in advice.texts.
    struct squares squares; // Those to look at.
};

// A zeroed one is ready for advice_find.
struct advice {
    enum verdict verdict; // Of `from`.
    enum goal goal;       // What the verdict is about.
    size_t take_back;     // How many moves back `from` lies.
    struct position from;
    struct solution solution; // From `from`, if the verdict is solvable.
    bool known; // The solution holds, so advice_find keeps to it while the game stands at `from`.

    size_t hint_count; // At least one.
    struct advice_hint hints[ADVICE_MAX_HINTS];
    struct buffer texts;
};

// Searches within the game's limits, for its goal or else the kind's easiest, and writes the hints.
// It changes nothing of the game but its search, so it may run on another thread.
void advice_find(struct game *game, struct advice *advice);

// Whether the last hint names a move to play, which is then the solution's first.
static inline bool advice_has_move(const struct advice *advice) {
    return advice->verdict == VERDICT_SOLVABLE && advice->take_back == 0 &&
           advice->solution.length > 0;
}

// The words of one hint.
const char *advice_text(const struct advice *advice, size_t hint);

// Frees the texts, and leaves the advice ready to be used again.
void advice_free(struct advice *advice);
