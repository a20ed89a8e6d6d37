// Ranks candidate words by their edit distance from a misspelt one.
#include "puzzles/base/spelling.h"

#include "puzzles/base/ascii.h"

#include <string.h>

enum { LONGEST_SPELLING = 48 };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

// Insertions, deletions, changes and swaps of neighbouring letters, with case ignored.
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    uint8_t cost[LONGEST_SPELLING + 1][LONGEST_SPELLING + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = cost[i - 1][j - 1] + (size_t)(char_lower(a[i - 1]) != char_lower(b[j - 1]));
                best = smaller(best, smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && char_lower(a[i - 1]) == char_lower(b[j - 2]) &&
                char_lower(a[i - 2]) == char_lower(b[j - 1])) {
                best = smaller(best, (size_t)cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a_length][b_length];
}

void spelling_offer(struct spelling *spelling, const char *candidate) {
    const size_t wrong_length = strlen(spelling->wrong);
    const size_t length = strlen(candidate);
    if (wrong_length > LONGEST_SPELLING || length > LONGEST_SPELLING) {
        return;
    }
    const size_t distance = edit_distance(spelling->wrong, wrong_length, candidate, length);
    const bool part = wrong_length >= 4 && strstr(candidate, spelling->wrong);
    const bool close = part || distance <= (length + 2) / 3;
    if (close && (!spelling->best || distance < spelling->distance)) {
        spelling->best = candidate;
        spelling->distance = distance;
    }
}
