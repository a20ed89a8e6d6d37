// Chooses the next capture by reasoning: the techniques of the capture kind.
#pragma once

#include "puzzles/capture/explain/flaw.h"

// From easy to hard. rexsolus-explain(1) describes each.
enum capture_technique {
    CAPTURE_ONLY_CAPTURE,
    CAPTURE_SWEEP,
    CAPTURE_MUST_MOVE,
    CAPTURE_STRANDED,
    CAPTURE_SPLIT,
    CAPTURE_DEAD_ENDS,
    CAPTURE_SURVIVORS,
    CAPTURE_WORK_BACK,
    CAPTURE_SET_UP,
    CAPTURE_LOOK_AHEAD,
    CAPTURE_PILE_UP,
    CAPTURE_TRIAL,
    CAPTURE_TECHNIQUE_COUNT,
};

// What a player can be asked to keep in mind.
enum {
    CHOICE_MOST_CAPTURES = 20, // To rule out one by one.
    CHOICE_MOST_LINES = 6,     // That are spelt out after one of them.
    CHOICE_MOST_ENDINGS = 14,  // The same, with those that only put off the chosen capture.
    CHOICE_LONGEST_ENDING = 4,
    CHOICE_LONGEST_SWEEP = 10,
    CHOICE_LONGEST_FINISH = 3, // Of a win that is neither a sweep nor a set-up.
};

// Some captures, and the flaw that they leave. If there is none, they include the chosen capture,
// and lead to the same position as they would if that came first of all.
struct ending {
    size_t length;
    struct move moves[CHOICE_LONGEST_ENDING];
    struct flaw flaw;
};

// Why a capture need not be played: every way to go on after it has an ending.
struct refutation {
    struct move move;
    bool reorders; // Some ending has no flaw, so the capture may win too.
    // The chosen capture ends each such ending, and is in no other. So one sentence covers them:
    // whenever it comes, the board is as if it had come first.
    bool only_delays;
    size_t ending_count;
    struct ending endings[CHOICE_MOST_ENDINGS]; // Each starts after `move`.
};

// Whether the capture itself leaves the flaw.
static inline bool refutation_is_immediate(const struct refutation *refutation) {
    return refutation->ending_count == 1 && refutation->endings[0].length == 0;
}

struct choice {
    // Only-capture also stands for ruling out all captures but one, or all.
    enum capture_technique technique;
    struct flaw flaw;     // Of the position itself.
    struct solution line; // The capture; all of a win that is spelt out; none if there is no win.
    size_t prepared;      // How many captures of such a win come before its sweep.
    size_t refutation_count;
    struct refutation refutations[CHOICE_MOST_CAPTURES];
};

// Applies the easiest technique that settles the next capture, or shows that none wins. If any
// capture wins, the chosen one does. The position is not solved, and the map is its own.
void choice_make(struct choice *choice, const struct attack_map *map,
                 const struct position *position);

// For a position in which flaw_find sees nothing: works back to a flaw, or rules out every capture.
// False if neither can be done.
bool choice_prove_lost(struct choice *choice, const struct attack_map *map,
                       const struct position *position);

// The technique that sees a flaw.
enum capture_technique choice_technique_of(const struct flaw *flaw);
