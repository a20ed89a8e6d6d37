// Finds the known word nearest to a misspelt one, for "did you mean" messages.
#pragma once

#include <stddef.h>

// Set `wrong` and zero the rest, offer each candidate, then read `best`.
struct spelling {
    const char *wrong;
    const char *best; // NULL if no candidate was close.
    size_t distance;  // The number of edits between the two.
};

// Makes `candidate` the best if it is close to the wrong word, and closer than those before it.
// The string is not copied.
void spelling_offer(struct spelling *spelling, const char *candidate);
