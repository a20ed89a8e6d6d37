// Compares an input with its source by content: layout, format and the order of keys do not count.
#pragma once

#include "formats/loader.h"

// A puzzle_handler for the source: appends the puzzle's eight-byte hash to its context, which is a
// struct buffer. False without memory.
bool digests_add(void *context, const struct puzzle *puzzle);

// A comparison in progress. Fill in `digests`; zero the rest.
struct comparison {
    const struct buffer *digests; // Of the source's puzzles.
    uint64_t count;
    bool differs;
    struct error difference; // The first.
};

// Compares the input's next puzzle with the source's puzzle in the same position.
void comparison_add(struct comparison *comparison, const struct puzzle *puzzle);

// Compares the rest: the count, the header and the definitions. True if all was the same.
bool comparison_finish(struct comparison *comparison, const struct loader *source,
                       const struct loader *copy);
