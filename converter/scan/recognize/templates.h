// Template matching: recognizes a publisher's own artwork by comparing it with squares whose
// contents are known.
#pragma once

#include "converter/scan/recognize/edges.h"
#include "converter/scan/recognize/guesses.h"

enum { TEMPLATES_MAX = 128 };

struct template_square {
    struct content content;
    const char *file; // Borrowed.
    square_id square;
    struct tile_edges edges;
};

struct templates {
    struct template_square items[TEMPLATES_MAX];
    size_t count;
    bool exact; // They are drawings, which only a print of the same artwork should match.
};

// Keeps the square as a template, unless there are enough like it. Returns an earlier template that
// looks the same but has another content, or NULL.
const struct template_square *templates_add(struct templates *templates,
                                            const struct square_tile *tile, struct content content,
                                            const char *file, square_id square);

// Templates of the figures that `rexsolus print` draws for a variant. NULL only without memory.
struct templates *templates_from_figures(const struct variant *variant);

// Whether a template shows this piece, in either colour. `templates` may be NULL.
bool templates_show(const struct templates *templates, char letter);

// Replaces the network's guesses by ones that also weigh the templates. Returns whether the square
// looks like a template of the best guess.
bool templates_match(const struct templates *templates, const struct square_tile *tile,
                     const struct prediction *prediction, struct guesses *guesses);
