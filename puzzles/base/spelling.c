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

// Copies a word without its spaces, hyphens and the like. Returns the length, or 0 for a long one.
static size_t strip_marks(const char *word, char out[LONGEST_SPELLING]) {
    size_t length = 0;
    for (; *word && length < LONGEST_SPELLING; word++) {
        if (!strchr(" \t-_.:", *word)) {
            out[length++] = char_lower(*word);
        }
    }
    return *word ? 0 : length;
}

bool spelling_is_slip(const char *word, const char *known) {
    char a[LONGEST_SPELLING];
    char b[LONGEST_SPELLING];
    const size_t a_length = strip_marks(word, a);
    const size_t b_length = strip_marks(known, b);
    // A number at the end, as in note2, is put there on purpose.
    if (a_length == 0 || b_length == 0 || a_length > b_length + 2 || a_length + 2 < b_length ||
        char_is_digit(a[a_length - 1])) {
        return false;
    }
    const size_t distance = edit_distance(a, a_length, b, b_length);
    if (b_length > 4) {
        return distance <= (b_length >= 8 && a[0] == b[0] ? 2U : 1U);
    }
    // A short word with one letter changed is mostly another word: note, vote, node.
    bool same_letters = true;
    for (size_t i = 0; i < b_length; i++) {
        same_letters &= memchr(a, b[i], a_length) != NULL;
    }
    return distance <= 1 && (same_letters || a_length < b_length);
}
