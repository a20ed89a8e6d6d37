// A publisher's own artwork, learnt from squares whose contents are known.
#pragma once

#include "converter/scan/recognize/edges.h"
#include "converter/scan/recognize/guesses.h"

enum { LESSONS_MAX = 128 };

struct template_square {
    struct content content;
    const char *file; // Borrowed.
    square_id square;
    struct edges edges;
};

struct templates {
    struct template_square items[LESSONS_MAX];
    size_t count;
    bool exact; // They are drawings, which only a print of the same artwork should match.
};

// Learns one square, unless there are enough like it. Returns an earlier lesson that looks the same
// but has another content, or NULL.
const struct template_square *templates_add(struct templates *templates, const struct tile *tile,
                                            struct content content, const char *file,
                                            square_id square);

// Lessons in the figures that `rexsolus print` draws for a variant. NULL only without memory.
struct templates *templates_from_figures(const struct variant *variant);

// Whether a lesson shows this piece, in either colour. `lessons` may be NULL.
bool templates_show(const struct templates *templates, char letter);

// Weighs the lessons and the network's guesses together, into new guesses. Returns whether the
// square looks like a lesson for the first of them.
bool templates_judge(const struct templates *templates, const struct tile *tile,
                     const struct sight *sight, struct guesses *guesses);
