// A publisher's own artwork, learnt from squares whose contents are known.
#pragma once

#include "converter/scan/content.h"
#include "converter/scan/outline.h"

enum { LESSONS_MAX = 128 };

struct lesson {
    struct content content;
    const char *file; // Borrowed.
    square_id square;
    struct outline outline;
};

struct lessons {
    struct lesson items[LESSONS_MAX];
    size_t count;
    bool exact; // They are drawings, which only a print of the same artwork should match.
};

// Learns one square, unless there are enough like it. Returns an earlier lesson that looks the same
// but has another content, or NULL.
const struct lesson *lessons_add(struct lessons *lessons, const struct tile *tile,
                                 struct content content, const char *file, square_id square);

// Lessons in the figures that `rexsolus print` draws for a variant. NULL only without memory.
struct lessons *lessons_from_figures(const struct variant *variant);

// Whether a lesson shows this piece, in either colour. `lessons` may be NULL.
bool lessons_show(const struct lessons *lessons, char letter);

// Weighs the lessons and the network's guesses together, into new guesses. Returns whether the
// square looks like a lesson for the first of them.
bool lessons_judge(const struct lessons *lessons, const struct tile *tile,
                   const struct sight *sight, struct guesses *guesses);
