// Looks for sets of wrong squares whose count settles something.
#pragma once

#include "puzzles/threat/explain/deduction.h"

// The best deductions seen. One that cites no square has not been found.
struct count_findings {
    struct deduction settling;                    // The one that cites the fewest squares.
    struct deduction narrowing[NOTES_MAX_GROUPS]; // For each group, the one that leaves the fewest.
};

// Each of these adds to `findings`, and needs the counter prepared for the notes. With
// `refuting`, they look only for a count that cannot be met.

// Counts for each wrong square alone.
void regions_try_single(const struct notes *notes, struct counter *counter, bool refuting,
                        struct count_findings *findings);

// Counts for all the numbers that want one colour. Also for all wrong numbers and for all wrong
// squares, if they are few or `mixed` is set: a long count of mixed faults is hard to follow.
void regions_try_whole(const struct notes *notes, struct counter *counter, bool mixed,
                       struct count_findings *findings);

// Searches among the other sets that are small enough to name.
void regions_search(const struct notes *notes, struct counter *counter, bool refuting,
                    struct count_findings *findings);
