// One deduction in a threat puzzle: its technique, the facts that it cites and what follows.
#pragma once

#include "puzzles/threat/explain/tally.h"

// From easy to hard. rexsolus-explain(1) describes each.
enum threat_technique {
    THREAT_LAST_PIECE,
    THREAT_ONLY_SQUARE,
    THREAT_ONLY_SOURCE,
    THREAT_SHORT_LINES,
    THREAT_TOO_MANY,
    THREAT_COUNT,
    THREAT_REGION,
    THREAT_WHAT_IF,
    THREAT_TRIAL,
    THREAT_TECHNIQUE_COUNT,
};

enum threat_finding {
    FINDING_NONE,
    FINDING_STOPS,      // The lines of one colour end at the `cited` squares.
    FINDING_CANDIDATES, // The group's pieces stand on `candidates` only.
    FINDING_PLACE,      // One of the group stands on `square`.
    FINDING_CHOICE,     // The last piece may stand on any of `candidates`, and takes `square`.
    FINDING_IMPOSSIBLE, // The notes cannot be completed.
};

struct deduction {
    enum threat_technique technique;
    enum threat_finding finding;
    size_t group;
    bool black; // Whose lines stop.
    square_id square;
    struct squares cited; // The wrong squares that it counts, or the stops.
    struct squares candidates;

    // A what-if supposes a piece of `supposed_group` on `supposed`. All else then speaks of that
    // board, and what it finds impossible strikes the square from the group's candidates.
    bool supposes;
    size_t supposed_group;
    square_id supposed;
};

// Memory for counting, and the work that has been done with it.
struct counter {
    struct fix_table table;
    struct tally tally;
    uint64_t work; // In options looked at.
};

// The work allowed for one placement. It keeps a hint quick, and is the same on every machine.
enum { COUNTER_MOST_WORK = 30000000 };

// Whether the work allowed is used up.
static inline bool counter_is_spent(const struct counter *counter) {
    return counter->work > COUNTER_MOST_WORK;
}

// Fills in the counter's table for these notes. False if they are too large for it.
bool counter_prepare(struct counter *counter, const struct notes *notes);

// Works out from the notes the square, candidates or stops that a deduction gives. False if its
// finding does not follow, or is nothing new.
bool deduction_check(struct deduction *deduction, const struct notes *notes,
                     struct counter *counter);

// The same for a deduction that counts, from a tally of its cited squares.
bool deduction_from_tally(struct deduction *deduction, const struct notes *notes,
                          const struct counter *counter);

// Squares that a piece of the group on `from` would threaten once too often, and that the other
// pieces cannot all put right. None if they might. `cancelled` is what the other colour's unplaced
// pieces can reach.
struct squares deduction_unwanted_threats(const struct notes *notes, size_t group, square_id from,
                                          struct squares cancelled);

// Adds what a checked deduction has found to the notes.
void deduction_apply(const struct deduction *deduction, struct notes *notes);

// The technique that a player is told of.
static inline enum threat_technique deduction_technique(const struct deduction *deduction) {
    return deduction->supposes ? THREAT_WHAT_IF : deduction->technique;
}

// Whether a deduction ends a chain: it puts a piece down, or shows that there is no solution.
static inline bool deduction_settles(const struct deduction *deduction) {
    return !deduction->supposes && deduction->finding >= FINDING_PLACE;
}
