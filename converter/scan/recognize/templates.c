// Keeps the squares of examples, and weighs their likeness to a square against the network's
// prediction.
#include "converter/scan/recognize/templates.h"

#include "converter/scan/image/paint.h"

#include <stdlib.h>

enum { MOST_ALIKE = 2 }; // Templates kept for one content on one shade.

// Distance runs from 0, for the same picture, to about 1.
static const float SAME_FIGURE = 0.01F;   // Two prints of one figure.
static const float SAME_ART = 0.06F;      // A print, and the drawing that it was made from.
static const float UNTAUGHT = 0.13F;      // Past this, a figure that no example shows is as likely.
static const float NOISE = 0.015F;        // Differences below this mean little.
static const float SHARPNESS = 14;        // How fast a chance falls as distance grows.
static const float NETWORK_WEIGHT = 0.3F; // The power to which the network's chances count.

const struct template_square *templates_add(struct templates *templates,
                                            const struct square_tile *tile, struct content content,
                                            const char *file, square_id square, bool misread) {
    struct tile_edges subject;
    edges_make(&subject, tile);
    size_t alike = 0;
    for (const struct template_square *old = templates->items;
         old < templates->items + templates->count; old++) {
        if (!edges_same_shade(&old->edges, &subject)) {
            continue;
        }
        if (content_equal(old->content, content)) {
            alike++;
        } else if (!(content_is_blank(content) && content_is_blank(old->content)) &&
                   edges_distance(&old->edges, &subject) < SAME_FIGURE) {
            return old;
        }
    }
    if (alike < (size_t)MOST_ALIKE * (misread ? 2 : 1) && templates->count < TEMPLATES_MAX) {
        templates->items[templates->count++] =
            (struct template_square){content, file, square, subject, misread};
    }
    return NULL;
}

struct templates *templates_from_figures(const struct variant *variant) {
    static const uint8_t BACKGROUNDS[] = {255, 209};
    struct templates *templates = calloc(1, sizeof *templates);
    if (!templates) {
        return NULL;
    }
    for (int i = 0; i < PIECE_LETTERS * (variant->two_colours ? 2 : 1); i++) {
        const char letter = (char)(i < PIECE_LETTERS ? 'A' + i : 'a' + i - PIECE_LETTERS);
        for (size_t shade = 0; variant_piece(variant, letter) && shade < LENGTH(BACKGROUNDS);
             shade++) {
            uint8_t pixels[TILE_AREA];
            memset(pixels, BACKGROUNDS[shade], sizeof pixels);
            struct bitmap canvas = {TILE_SIDE, TILE_SIDE, pixels};
            figure_draw(figure_for(variant, letter), char_is_lower(letter), paint_shape,
                        &(struct bitmap_pen){.canvas = &canvas, .side = TILE_SIDE});
            struct square_tile tile;
            for (int at = 0; at < TILE_AREA; at++) {
                tile.grey[at] = (float)pixels[at] / UINT8_MAX - 0.5F;
            }
            struct template_square *added = &templates->items[templates->count++];
            added->content.cell = letter;
            edges_make(&added->edges, &tile);
        }
    }
    return templates;
}

bool templates_show(const struct templates *templates, char letter) {
    for (size_t i = 0; templates && i < templates->count; i++) {
        if (char_upper(templates->items[i].content.cell) == char_upper(letter)) {
            return true;
        }
    }
    return false;
}

bool templates_misread(const struct templates *templates, const struct content *content) {
    for (size_t i = 0; i < templates->count; i++) {
        if (templates->items[i].misread &&
            (!content || content_equal(templates->items[i].content, *content))) {
            return true;
        }
    }
    return false;
}

static float weigh(float distance, float cnn_chance) {
    return powf(NOISE / (distance + NOISE), SHARPNESS) * powf(cnn_chance + 1e-4F, NETWORK_WEIGHT);
}

enum likeness templates_match(const struct templates *templates, const struct square_tile *tile,
                              const struct prediction *prediction, struct guesses *guesses) {
    struct tile_edges subject;
    edges_make(&subject, tile);
    // The nearest template for each content that was taught, then the network's other guesses.
    struct content contents[TEMPLATES_MAX + MOST_GUESSES];
    float nearest[TEMPLATES_MAX + MOST_GUESSES];
    size_t count = 0;
    for (size_t i = 0; i < templates->count + guesses->count; i++) {
        const bool taught = i < templates->count;
        const struct content content =
            taught ? templates->items[i].content : guesses->items[i - templates->count].content;
        size_t place = 0;
        while (place < count && !content_equal(contents[place], content)) {
            place++;
        }
        if (place == count) {
            contents[count] = content;
            nearest[count++] = taught ? INFINITY : UNTAUGHT;
        }
        if (taught) {
            nearest[place] =
                lesser(nearest[place], edges_distance(&templates->items[i].edges, &subject));
        }
    }
    *guesses = (struct guesses){0};
    float best = INFINITY;
    for (size_t i = 0; i < count; i++) {
        guesses_add(guesses, contents[i],
                    weigh(nearest[i], content_chance(prediction, contents[i])));
        if (content_equal(guesses->items[0].content, contents[i])) {
            best = nearest[i];
        }
    }
    guesses_scale(guesses);
    return best < SAME_ART ? LIKENESS_CLOSE : best < UNTAUGHT ? LIKENESS_LOOSE : LIKENESS_NONE;
}
