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
    bool misread; // The network alone reads this square wrongly, or has doubts.
};

struct templates {
    struct template_square items[TEMPLATES_MAX];
    size_t count;
};

// How much a square looks like the nearest template of a content.
enum likeness {
    LIKENESS_NONE, // A figure that no template shows is as likely.
    LIKENESS_LOOSE,
    LIKENESS_CLOSE, // It is a print of the same artwork.
};

// Keeps the square as a template, unless there are enough like it. Returns an earlier template that
// looks the same but has another content, or NULL.
const struct template_square *templates_add(struct templates *templates,
                                            const struct square_tile *tile, struct content content,
                                            const char *file, square_id square, bool misread);

// Templates of the figures that `rexsolus print` draws for a variant. NULL only without memory.
struct templates *templates_from_figures(const struct variant *variant);

// Whether a template shows this piece, in either colour. `templates` may be NULL.
bool templates_show(const struct templates *templates, char letter);

// Whether the network misreads a template of this content, or of any if it is NULL.
bool templates_misread(const struct templates *templates, const struct content *content);

// Replaces the network's guesses by ones that also weigh the templates. Returns how much the square
// looks like a template of the best guess.
enum likeness templates_match(const struct templates *templates, const struct square_tile *tile,
                              const struct prediction *prediction, struct guesses *guesses);
