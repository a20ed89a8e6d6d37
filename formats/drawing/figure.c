// Chooses a figure for each piece of a variant, and draws it in white or black.
#include "formats/drawing/figure.h"

#include "formats/drawing/artwork.h"
#include "puzzles/betza.h"

enum {
    ORTHODOX_COUNT = sizeof ORTHODOX_LETTERS - 1,
    LIST_ITEM_SIZE = 32,
    TOKEN_LETTER_HEIGHT = 36
};

static const double OUTLINE_WIDTH = 3.2;
static const double LINE_WIDTH = 2.5;

// Takes the next item off a list with commas. False at its end.
static bool next_item(const char **list, char item[LIST_ITEM_SIZE]) {
    const size_t length = strcspn(*list, ",");
    if (length == 0 || length >= LIST_ITEM_SIZE) {
        return false;
    }
    memcpy(item, *list, length);
    item[length] = '\0';
    *list += length + ((*list)[length] == ',');
    return true;
}

static bool has_word(const char *name, const char *word) {
    for (const char *at = name; *at; at++) {
        const char *after = ascii_after(at, word);
        if (after && !char_is_letter(*after) && (at == name || !char_is_letter(at[-1]))) {
            return true;
        }
    }
    return false;
}

static bool any_item(const char *list, const char *name, bool (*fits)(const char *, const char *)) {
    char item[LIST_ITEM_SIZE];
    while (next_item(&list, item)) {
        if (fits(name, item)) {
            return true;
        }
    }
    return false;
}

static bool rays_within(const struct movement *some, const struct movement *all) {
    for (size_t i = 0; i < some->count; i++) {
        const struct ray *ray = &some->rays[i];
        bool found = false;
        for (const struct ray *other = all->rays; other < all->rays + all->count; other++) {
            found |= ray->files == other->files && ray->ranks == other->ranks &&
                     ray->range == other->range && ray->passage == other->passage;
        }
        if (!found) {
            return false;
        }
    }
    return true;
}

static bool fits_name(const struct piece_type *piece, const struct artwork *artwork) {
    return ascii_equal(piece->name, artwork->name);
}

static bool fits_other_name(const struct piece_type *piece, const struct artwork *artwork) {
    return any_item(artwork->other_names, piece->name, ascii_equal);
}

// As in "war elephant".
static bool fits_word(const struct piece_type *piece, const struct artwork *artwork) {
    return has_word(piece->name, artwork->name) ||
           any_item(artwork->other_names, piece->name, has_word);
}

static bool fits_moves(const struct piece_type *piece, const struct artwork *artwork) {
    char betza[LIST_ITEM_SIZE];
    for (const char *list = artwork->betza; next_item(&list, betza);) {
        struct movement movement = {0};
        struct error error = {0};
        if (betza_compile(betza, &movement, &error) && rays_within(&movement, &piece->movement) &&
            rays_within(&piece->movement, &movement)) {
            return true;
        }
    }
    return false;
}

// Best first. All pieces try one before any tries the next, so none takes another's own figure.
static bool (*const MATCHERS[])(const struct piece_type *, const struct artwork *) = {
    fits_name, fits_other_name, fits_word, fits_moves};

static struct figure token(char letter) {
    return (struct figure){ARTWORK_TOKEN.name, char_upper(letter)};
}

struct figure figure_for(const struct variant *variant, char letter) {
    uint64_t taken = 0;
    bool assigned[PIECE_LETTERS] = {0};
    for (size_t test = 0; test < LENGTH(MATCHERS); test++) {
        for (size_t index = 0; index < PIECE_LETTERS; index++) {
            const struct piece_type *piece = variant->pieces[index];
            for (size_t i = 0; piece && !assigned[index] && i < ARTWORK_COUNT; i++) {
                if ((taken >> i & 1) || !MATCHERS[test](piece, &ARTWORKS[i])) {
                    continue;
                }
                if (piece->letter == char_upper(letter)) {
                    return figure_at(i);
                }
                taken |= (uint64_t)1 << i;
                assigned[index] = true;
            }
        }
    }
    return token(letter);
}

// ORTHODOX_COUNT for any other letter.
static size_t orthodox_index(char letter) {
    return strcspn(ORTHODOX_LETTERS, (const char[]){char_upper(letter), '\0'});
}

struct figure figure_orthodox(char letter) {
    const size_t index = orthodox_index(letter);
    return index < ORTHODOX_COUNT ? figure_at(index) : token(letter);
}

bool figure_piece_is_orthodox(const struct piece_type *piece) {
    const size_t index = orthodox_index(piece->letter);
    return index < ORTHODOX_COUNT && fits_name(piece, &ARTWORKS[index]) &&
           fits_moves(piece, &ARTWORKS[index]);
}

size_t figure_order_pieces(const struct variant *variant,
                           const struct piece_type *pieces[PIECE_LETTERS]) {
    size_t count = 0;
    for (size_t i = 0; i < PIECE_LETTERS; i++) {
        if (variant->pieces[i] && !figure_piece_is_orthodox(variant->pieces[i])) {
            pieces[count++] = variant->pieces[i];
        }
    }
    for (size_t i = 0; i < ORTHODOX_COUNT; i++) {
        const struct piece_type *piece = variant_piece(variant, ORTHODOX_LETTERS[i]);
        if (piece && figure_piece_is_orthodox(piece)) {
            pieces[count++] = piece;
        }
    }
    return count;
}

struct figure figure_at(size_t index) {
    return (struct figure){index < ARTWORK_COUNT ? ARTWORKS[index].name : NULL, 0};
}

static const struct artwork *artwork_of(struct figure figure) {
    for (size_t i = 0; i < ARTWORK_COUNT; i++) {
        if (strcmp(ARTWORKS[i].name, figure.name) == 0) {
            return &ARTWORKS[i];
        }
    }
    return &ARTWORK_TOKEN;
}

char figure_orthodox_letter(struct figure figure) {
    for (size_t i = 0; i < ORTHODOX_COUNT; i++) {
        if (strcmp(ARTWORKS[i].name, figure.name) == 0) {
            return ORTHODOX_LETTERS[i];
        }
    }
    return 0;
}

const char *figure_sign(struct figure figure) {
    return artwork_of(figure)->sign;
}

static struct shape shape_of(const struct artwork_motif *motif, const struct artwork_layer *layer,
                             bool black) {
    struct shape shape = {0};
    shape_add_path(&shape, layer->path);
    shape_place(&shape, motif->scale, motif->offset);
    const enum ink contrast = black ? INK_LIGHT : INK_DARK;
    if (layer->part == PART_SPOT) {
        shape.fill = contrast;
    } else if (layer->part == PART_LINE || layer->part == PART_SHEEN) {
        shape.stroke = contrast;
        shape.width = LINE_WIDTH;
    } else {
        shape.stroke = INK_DARK;
        shape.width = OUTLINE_WIDTH;
    }
    if (layer->part == PART_BODY) {
        shape.fill = black ? INK_DARK : INK_LIGHT;
    }
    return shape;
}

static void draw_motif(const struct artwork_motif *motif, bool black, shape_handler *on_shape,
                       void *context) {
    struct shape outline = {0};
    for (const struct artwork_layer *layer = motif->layers; layer->part != PART_END; layer++) {
        if (layer->part == PART_SHEEN && !black) {
            continue;
        }
        const struct shape shape = shape_of(motif, layer, black);
        on_shape(context, &shape);
        if (layer->part == PART_BODY) {
            outline = shape;
            outline.fill = INK_NONE;
        } else if (black && (layer->part == PART_LINE || layer->part == PART_SPOT)) {
            // Light marks that reach the edge must not cut the silhouette.
            on_shape(context, &outline);
        }
    }
}

void figure_draw(struct figure figure, bool black, shape_handler *on_shape, void *context) {
    const struct artwork *artwork = artwork_of(figure);
    for (size_t i = 0; i < ARTWORK_MAX_MOTIFS && artwork->motifs[i].layers; i++) {
        draw_motif(&artwork->motifs[i], black, on_shape, context);
    }
    const char label[] = {figure.letter, '\0'};
    figure_draw_label(label, (struct point){FIGURE_SIZE / 2.0, FIGURE_SIZE / 2.0},
                      TOKEN_LETTER_HEIGHT, black ? INK_LIGHT : INK_DARK, on_shape, context);
}
