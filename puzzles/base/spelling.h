// Finds the known word nearest to a misspelt one, for "did you mean" messages.
#pragma once

#include <stdbool.h>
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

// Whether `word` is so near to `known` that it is hardly meant as another word. This is for words
// that need not be ours at all, so it asks for more than spelling_offer does. Case and the marks
// between words do not count.
bool spelling_is_slip(const char *word, const char *known);
