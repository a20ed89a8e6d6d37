// Compiles a variant's definition, and says exactly where a wrong one goes wrong.
#include "puzzles/variant.h"

#include "puzzles/base/spelling.h"
#include "puzzles/betza.h"
#include "puzzles/kind.h"
#include "puzzles/symmetry.h"

#include <stdio.h>

enum { LONGEST_NAME = 40, LARGEST_LIMIT = 99 };

static const char *const SHARED_KEYS[] = {"extends", "kind",      "board",
                                          "pieces",  "inventory", "note"};

const struct piece_type *variant_piece_named(const struct variant *variant, const char *name) {
    for (int i = 0; i < PIECE_LETTERS; i++) {
        if (variant->pieces[i] && ascii_equal(variant->pieces[i]->name, name)) {
            return variant->pieces[i];
        }
    }
    return name[0] && !name[1] ? variant_piece(variant, name[0]) : NULL;
}

// The place of a character in a scalar that stands on one line.
static struct place place_within(const struct tree *scalar, size_t offset) {
    struct place place = scalar->place;
    place.column += (uint32_t)offset + (scalar->style == TREE_QUOTED);
    return place;
}

static bool need_scalar(const struct tree *entry, const char *example, struct error *error) {
    return (entry->type == TREE_SCALAR && entry->text[0]) ||
           error_at(error, entry->key_place, "%s needs one value; write it as in %s: %s",
                    entry->key, entry->key, example);
}

static bool check_name(const struct tree *definition, struct error *error) {
    const char *name = definition->key;
    // Protocols list names between spaces and commas.
    bool valid = name[0] && strlen(name) <= LONGEST_NAME;
    for (const char *at = name; *at; at++) {
        valid &= char_is_letter(*at) || char_is_digit(*at) || strchr("-_.+", *at) || (*at & 0x80);
    }
    return valid || error_at(error, definition->key_place,
                             "'%s' cannot name a variant; use up to %d letters, digits and "
                             "hyphens, with no spaces",
                             name, LONGEST_NAME);
}

static bool read_kind(const struct tree *definition, struct variant *variant, struct error *error) {
    const struct tree *entry = tree_find(definition, "kind");
    if (!entry) {
        return variant->kind ||
               error_at(error, definition->key_place,
                        "%s has neither a parent nor a kind; add extends: solitaire, or kind: %s",
                        variant->name, KINDS[0]->name);
    }
    if (!need_scalar(entry, KINDS[0]->name, error)) {
        return false;
    }
    struct spelling spelling = {.wrong = entry->text};
    char names[ERROR_MESSAGE_SIZE / 2] = "";
    for (size_t i = 0; i < KIND_COUNT; i++) {
        if (!ascii_equal(entry->text, KINDS[i]->name)) {
            spelling_offer(&spelling, KINDS[i]->name);
            const size_t used = strlen(names);
            snprintf(names + used, sizeof names - used, "%s%s", used ? " or " : "", KINDS[i]->name);
        } else if (variant->parent && variant->kind != KINDS[i]) {
            return error_at(error, entry->place,
                            "the parent %s is of the %s kind; leave kind out, or change extends",
                            variant->parent->name, variant->kind->name);
        } else {
            variant->kind = KINDS[i];
            return true;
        }
    }
    return error_at(error, entry->place,
                    spelling.best ? "there is no kind '%s'; did you mean '%s'?"
                                  : "there is no kind '%s'; use %s",
                    entry->text, spelling.best ? spelling.best : names);
}

static const struct setting *find_setting(const struct kind *kind, const char *key) {
    for (size_t i = 0; i < kind->setting_count; i++) {
        if (ascii_equal(kind->settings[i].key, key)) {
            return &kind->settings[i];
        }
    }
    return NULL;
}

// Without a kind, every kind's keys pass.
static bool check_key(const struct tree *entry, const struct kind *kind, struct error *error) {
    struct spelling spelling = {.wrong = entry->key};
    for (size_t i = 0; i < LENGTH(SHARED_KEYS); i++) {
        if (ascii_equal(entry->key, SHARED_KEYS[i])) {
            return true;
        }
    }
    if (kind && find_setting(kind, entry->key)) {
        return true;
    }
    for (size_t i = 0; i < KIND_COUNT; i++) {
        if (find_setting(KINDS[i], entry->key)) {
            return !kind || error_at(error, entry->key_place,
                                     "%s belongs to the %s kind, but this variant is of the %s "
                                     "kind; leave it out",
                                     entry->key, KINDS[i]->name, kind->name);
        }
    }
    // Only now are spellings compared: doing so for sound keys was a quarter of start-up.
    for (size_t i = 0; i < LENGTH(SHARED_KEYS); i++) {
        spelling_offer(&spelling, SHARED_KEYS[i]);
    }
    for (size_t i = 0; i < KIND_COUNT; i++) {
        for (size_t k = 0; k < KINDS[i]->setting_count; k++) {
            spelling_offer(&spelling, KINDS[i]->settings[k].key);
        }
    }
    return error_at(error, entry->key_place,
                    spelling.best ? "a variant has no key '%s'; did you mean '%s'?"
                                  : "a variant has no key '%s'; %s lists the keys",
                    entry->key, spelling.best ? spelling.best : "man rexsolus-rules");
}

static bool check_keys(const struct tree *definition, const struct kind *kind,
                       struct error *error) {
    for (size_t i = 0; i < definition->count; i++) {
        const struct tree *entry = &definition->items[i];
        if (!check_key(entry, kind, error)) {
            return false;
        }
        if (tree_find(definition, entry->key) != entry) {
            return error_at(error, entry->key_place, "%s is given twice; keep one", entry->key);
        }
    }
    return true;
}

static bool read_board(const struct tree *entry, struct variant *variant, struct error *error) {
    if (!need_scalar(entry, "6x5", error)) {
        return false;
    }
    if (ascii_equal(entry->text, "any")) {
        variant->files = variant->ranks = 0;
        return true;
    }
    return board_read_size(entry->text, &variant->files, &variant->ranks, error) ||
           error_at(error, entry->place, "%s, or any", error->message);
}

// Hints name pieces, so a name must come back whole from their text.
static bool survives_in_hints(const char *name) {
    char text[sizeof "last " + LONGEST_NAME];
    snprintf(text, sizeof text, "%s %s", hints_topic_name(HINT_LAST), name);
    struct hints hints;
    return hints_read(text, &hints, &(struct error){0}) &&
           strcmp(hints.piece[HINT_LAST], name) == 0;
}

static bool check_piece_name(const struct tree *name, struct error *error) {
    bool valid = strlen(name->text) <= LONGEST_NAME;
    for (const char *at = name->text; *at; at++) {
        valid &= (unsigned char)*at >= ' ' && *at != 0x7F && !strchr(",;:={}\"", *at);
    }
    if (!valid) {
        return error_at(error, name->place,
                        "'%s' cannot name a piece; use up to %d letters, spaces and hyphens",
                        name->text, LONGEST_NAME);
    }
    return survives_in_hints(name->text) ||
           error_at(error, name->place,
                    "a hint could not name a piece '%s'; begin and end with a letter, and do "
                    "without the words first-move, first-captured and last",
                    name->text);
}

// A piece that replaces its parent's keeps what it does not say. A bare value is its moves.
static bool read_piece_keys(const struct tree *entry, struct piece_type *piece,
                            struct error *error) {
    for (size_t i = 0; i < entry->count && entry->type == TREE_MAP; i++) {
        const struct tree *item = &entry->items[i];
        if (!ascii_equal(item->key, "name") && !ascii_equal(item->key, "moves")) {
            struct spelling spelling = {.wrong = item->key};
            spelling_offer(&spelling, "name");
            spelling_offer(&spelling, "moves");
            return error_at(error, item->key_place,
                            spelling.best ? "a piece has no key '%s'; did you mean '%s'?"
                                          : "a piece has no key '%s'; use %s",
                            item->key, spelling.best ? spelling.best : "name and moves");
        }
    }
    const struct tree *name = tree_find(entry, "name");
    if (name && !(need_scalar(name, "camel", error) && check_piece_name(name, error))) {
        return false;
    }
    piece->name = name ? name->text : piece->name;
    const struct tree *moves = entry->type == TREE_MAP ? tree_find(entry, "moves") : entry;
    if (!moves) {
        return piece->betza ||
               error_at(error, entry->key_place,
                        "piece %s has no moves; write it as in {name: camel, moves: C}",
                        entry->key);
    }
    if (!need_scalar(moves, "NN", error)) {
        return false;
    }
    piece->betza = moves->text;
    if (!betza_compile(moves->text, &piece->movement, error)) {
        error->place = place_within(moves, error->place.column - 1);
        return false;
    }
    piece->images = symmetry_images_keeping(&piece->movement);
    return true;
}

static bool read_piece(struct arena *arena, const struct tree *entry, struct variant *variant,
                       struct error *error) {
    const char letter = char_upper(entry->key[0]);
    if (!char_is_upper(letter) || entry->key[1]) {
        return error_at(error, entry->key_place,
                        "'%s' is not one letter; write a piece as in C: {name: camel, moves: C}",
                        entry->key);
    }
    const struct piece_type **slot = &variant->pieces[letter - 'A'];
    if (entry->type == TREE_SCALAR && ascii_equal(entry->text, "none")) {
        *slot = NULL;
        return true;
    }
    struct piece_type *piece = arena_alloc(arena, sizeof *piece);
    const char *nameless = arena_string(arena, &letter, 1);
    if (!piece || !nameless) {
        return error_no_memory(error);
    }
    *piece = *slot ? **slot : (struct piece_type){.letter = letter, .name = nameless};
    *slot = piece;
    return read_piece_keys(entry, piece, error);
}

static bool read_pieces(struct arena *arena, const struct tree *entry, struct variant *variant,
                        struct error *error) {
    if (entry->type != TREE_MAP) {
        return error_at(error, entry->key_place,
                        "pieces needs a map of letters; write it as in C: {name: camel, moves: C}");
    }
    for (size_t i = 0; i < entry->count; i++) {
        const struct tree *item = &entry->items[i];
        if (tree_find(entry, item->key) != item) {
            return error_at(error, item->key_place,
                            "piece %s is given twice; lower case is the same piece in black",
                            item->key);
        }
        if (!read_piece(arena, item, variant, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < entry->count; i++) {
        const struct piece_type *piece = variant_piece(variant, entry->items[i].key[0]);
        for (int k = 0; piece && k < PIECE_LETTERS; k++) {
            const struct piece_type *other = variant->pieces[k];
            if (other && other != piece && ascii_equal(other->name, piece->name)) {
                return error_at(error, entry->items[i].key_place,
                                "pieces %c and %c are both called %s, so a hint could mean "
                                "either; rename one",
                                piece->letter, other->letter, piece->name);
            }
        }
    }
    return true;
}

static bool read_inventory(struct arena *arena, const struct tree *entry, struct variant *variant,
                           struct error *error) {
    variant->inventory = NULL;
    if (!need_scalar(entry, "KQRRBBNNPP", error)) {
        return false;
    }
    if (ascii_equal(entry->text, "any")) {
        return true;
    }
    char *letters = arena_alloc(arena, strlen(entry->text) + 1);
    if (!letters) {
        return error_no_memory(error);
    }
    variant->inventory = letters;
    for (const char *at = entry->text; *at; at++) {
        if (variant_piece(variant, *at)) {
            *letters++ = (char)(variant->two_colours ? *at : char_upper(*at));
        } else if (*at != ' ' && *at != ',') {
            return error_at(error, place_within(entry, (size_t)(at - entry->text)),
                            "'%c' is no piece in %s; give a letter for each piece in the box, "
                            "and define new ones under pieces",
                            *at > ' ' && *at <= '~' ? *at : '?', variant->name);
        }
    }
    return true;
}

// Both colours need pieces to take turns, so a box with no black ones holds each in both colours.
static bool add_black_inventory(struct arena *arena, struct variant *variant, struct error *error) {
    const char *white = variant->inventory;
    if (!variant->takes_turns || !white || strpbrk(white, "abcdefghijklmnopqrstuvwxyz")) {
        return true;
    }
    const size_t length = strlen(white);
    char *both = arena_alloc(arena, 2 * length + 1);
    for (size_t i = 0; both && i < length; i++) {
        both[i] = white[i];
        both[length + i] = char_lower(white[i]);
    }
    variant->inventory = both;
    return both || error_no_memory(error);
}

static bool read_piece_setting(const struct tree *entry, const struct variant *variant, int *value,
                               struct error *error) {
    const struct piece_type *piece = variant_piece_named(variant, entry->text);
    if (piece) {
        *value = (unsigned char)piece->letter;
        return true;
    }
    struct spelling spelling = {.wrong = entry->text};
    for (int i = 0; i < PIECE_LETTERS; i++) {
        if (variant->pieces[i]) {
            spelling_offer(&spelling, variant->pieces[i]->name);
        }
    }
    return error_at(error, entry->place,
                    spelling.best ? "%s '%s' is no piece in %s; did you mean '%s'?"
                                  : "%s '%s' is no piece in %s; give %s",
                    entry->key, entry->text, variant->name,
                    spelling.best ? spelling.best : "a piece's letter, or none");
}

static bool read_setting(const struct tree *entry, const struct setting *setting,
                         const struct variant *variant, int *value, struct error *error) {
    static const char *const EXAMPLES[] = {[SETTING_FLAG] = "true",
                                           [SETTING_FLAG_ON] = "false",
                                           [SETTING_LIMIT] = "2",
                                           [SETTING_PIECE] = "K"};
    const enum setting_type type = setting->type;
    const char *text = entry->text;
    if (!need_scalar(entry, type == SETTING_CHOICE ? setting->words[1] : EXAMPLES[type], error)) {
        return false;
    }
    if (type == SETTING_CHOICE) {
        *value = ascii_equal(text, setting->words[1]);
        return *value || ascii_equal(text, setting->words[0]) ||
               error_at(error, entry->place, "%s cannot be '%s'; use %s or %s", entry->key, text,
                        setting->words[0], setting->words[1]);
    }
    if (type == SETTING_FLAG || type == SETTING_FLAG_ON) {
        const bool on = ascii_equal(text, "true") || ascii_equal(text, "yes");
        *value = on == (type == SETTING_FLAG);
        return on || ascii_equal(text, "false") || ascii_equal(text, "no") ||
               error_at(error, entry->place, "%s cannot be '%s'; use true or false", entry->key,
                        text);
    }
    *value = 0;
    if (ascii_equal(text, "none")) {
        return true;
    }
    if (type == SETTING_PIECE) {
        return read_piece_setting(entry, variant, value, error);
    }
    int64_t limit = 0;
    if (!ascii_number(text, 1, LARGEST_LIMIT, &limit)) {
        return error_at(error, entry->place, "%s cannot be '%s'; use 1 to %d, or none", entry->key,
                        text, LARGEST_LIMIT);
    }
    *value = (int)limit;
    return true;
}

static bool read_settings(const struct tree *definition, struct variant *variant,
                          struct error *error) {
    for (size_t i = 0; i < variant->kind->setting_count; i++) {
        const struct setting *setting = &variant->kind->settings[i];
        const struct tree *entry = tree_find(definition, setting->key);
        int *value = &variant->settings[i];
        if (entry && !read_setting(entry, setting, variant, value, error)) {
            return false;
        }
        if (setting->type == SETTING_PIECE && *value && !variant_piece(variant, (char)*value)) {
            return error_at(error, definition->key_place,
                            "%s takes away %c, which is its parent's %s; add %s: none",
                            variant->name, *value, setting->key, setting->key);
        }
    }
    return true;
}

static uint64_t fingerprint(const struct variant *variant) {
    uint64_t hash = (uint64_t)variant->files << 8 | variant->ranks;
    for (const char *at = variant->kind->name; *at; at++) {
        hash = rng_mix(hash + (uint8_t)*at);
    }
    for (size_t i = 0; i < VARIANT_MAX_SETTINGS; i++) {
        hash = rng_mix(hash + (uint64_t)variant->settings[i]);
    }
    for (int i = 0; i < PIECE_LETTERS; i++) {
        const struct piece_type *piece = variant->pieces[i];
        uint64_t rays = piece != NULL; // A sum, so that the order of the rays does not count.
        for (size_t k = 0; piece && k < piece->movement.count; k++) {
            const struct ray *ray = &piece->movement.rays[k];
            rays +=
                rng_mix((uint64_t)(uint8_t)ray->files << 24 | (uint64_t)(uint8_t)ray->ranks << 16 |
                        (uint64_t)ray->range << 8 | (uint64_t)ray->passage);
        }
        hash = rng_mix(hash + rays + 1);
    }
    return hash;
}

static bool add_chess_pieces(struct arena *arena, struct variant *variant, struct error *error) {
    static const struct {
        char letter;
        const char *name;
        const char *betza;
    } CHESS[] = {{'K', "king", "K"},   {'Q', "queen", "Q"},  {'R', "rook", "R"},
                 {'B', "bishop", "B"}, {'N', "knight", "N"}, {'P', "pawn", "fF"}};
    for (size_t i = 0; i < LENGTH(CHESS); i++) {
        struct piece_type *piece = arena_alloc(arena, sizeof *piece);
        if (!piece) {
            return error_no_memory(error);
        }
        *piece = (struct piece_type){
            .letter = CHESS[i].letter, .name = CHESS[i].name, .betza = CHESS[i].betza};
        variant->pieces[piece->letter - 'A'] = piece;
        betza_compile(piece->betza, &piece->movement, error);
        piece->images = symmetry_images_keeping(&piece->movement);
    }
    return true;
}

bool variant_compile(struct arena *arena, const struct tree *definition,
                     const struct variant *parent, struct variant *variant, struct error *error) {
    *variant = parent ? *parent : (struct variant){0};
    variant->name = definition->key;
    variant->parent = parent;
    variant->definition = *definition;
    if (!check_name(definition, error) || (!parent && !add_chess_pieces(arena, variant, error))) {
        return false;
    }
    if (definition->type != TREE_MAP) {
        return error_at(error, definition->key_place,
                        "%s needs keys; start with extends: solitaire", definition->key);
    }
    // Keys come first, since a misspelt `extends` is why a variant would lack a kind.
    if (!check_keys(definition, NULL, error) || !read_kind(definition, variant, error) ||
        !check_keys(definition, variant->kind, error)) {
        return false;
    }
    const struct tree *board = tree_find(definition, "board");
    const struct tree *pieces = tree_find(definition, "pieces");
    const struct tree *inventory = tree_find(definition, "inventory");
    if ((board && !read_board(board, variant, error)) ||
        (pieces && !read_pieces(arena, pieces, variant, error)) ||
        !read_settings(definition, variant, error)) {
        return false;
    }
    variant->two_colours = variant->kind->uses_black(variant);
    variant->takes_turns = variant->kind->takes_turns && variant->kind->takes_turns(variant);
    variant->fingerprint = fingerprint(variant);
    return (!inventory || read_inventory(arena, inventory, variant, error)) &&
           add_black_inventory(arena, variant, error);
}
