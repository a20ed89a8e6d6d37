// The counting argument. Each wrong square needs some fixes, and a piece makes a fix by threatening
// the square, by blocking a threat to it or by covering it. For any set of wrong squares, the most
// that each piece can fix must add up to what the set needs.
#pragma once

#include "puzzles/threat/explain/notes.h"

enum { TALLY_MAX_OPTIONS = 2048 };

// What each option, which is a group and one of its candidates, can do for each wrong square.
struct fix_table {
    struct shortfall shortfall;
    struct squares indirect;            // The wrong squares that a block or a cover can help.
    uint8_t needed[SQUARE_COUNT];       // How many fixes each wrong square needs.
    size_t first[NOTES_MAX_GROUPS + 1]; // Each group's first option, and the end of the last's.
    size_t option_count;
    square_id squares[TALLY_MAX_OPTIONS];
    uint8_t fixes[SQUARE_COUNT][TALLY_MAX_OPTIONS];
    uint8_t totals[TALLY_MAX_OPTIONS]; // Each option's fixes for all squares.
    bool overflows;                    // One of those is too large for its type.
};

// What one group can do for a set of squares, with its pieces on its best candidates.
struct group_tally {
    int most;    // All of them together.
    int best;    // The one that does most.
    int weakest; // The one that does least.
    int next;    // A piece on the best of the other candidates, or 0 if there is none.
};

// The count for one set of wrong squares.
struct tally {
    struct squares counted;
    int needed;
    int most; // Of all the groups together.
    struct group_tally groups[NOTES_MAX_GROUPS];
    uint8_t gains[TALLY_MAX_OPTIONS]; // The fixes of each option.
};

// Fills in the table. False if there are too many options or fixes to count with.
bool fix_table_fill(struct fix_table *table, const struct notes *notes);

// Counts for those of `counted` that are wrong.
void tally_count(struct tally *tally, const struct fix_table *table, const struct notes *notes,
                 struct squares counted);

// Adds a wrong square to the set or takes it out. The sums wait for tally_add_up.
void tally_toggle(struct tally *tally, const struct fix_table *table, square_id square);

// Works out the most that each group can do for the set.
void tally_add_up(struct tally *tally, const struct fix_table *table, const struct notes *notes);

// By how much the count falls short without a piece of the group on its best candidate. If that is
// above 0, one stands there.
static inline int tally_margin(const struct tally *tally, size_t group) {
    return tally->needed - (tally->most - tally->groups[group].best + tally->groups[group].next);
}

// The fewest fixes that each piece of the group must make.
static inline int tally_least(const struct tally *tally, size_t group) {
    return tally->needed - (tally->most - tally->groups[group].weakest);
}

// The group's candidates from which a piece makes `least` fixes or more.
struct squares tally_candidates(const struct tally *tally, const struct fix_table *table,
                                size_t group, int least);
