// Encodes a puzzle's values for sorting: levels by difficulty, and text in natural order.
#include "converter/edit/sort_key.h"

#include "converter/cli/natural_order.h"
#include "formats/keys.h"
#include "puzzles/base/spelling.h"
#include "puzzles/grade.h"

enum { MARK_LEVEL = 1, MARK_TEXT = 2, MARK_PRESENT = 1, MARK_MISSING = 2 };

struct sort_key {
    const char *name;
    enum key_id id;
    bool descending;
    bool met;
};

bool sort_order_read(struct sort_order *order, const struct arguments *arguments,
                     struct arena *arena) {
    const char **words = arguments_list(arguments, "sort", arena, &order->count);
    order->keys = words ? arena_alloc(arena, (order->count + 1) * sizeof *order->keys) : NULL;
    if (words && !order->keys) {
        command_fail(NO_MEMORY);
    }
    for (size_t i = 0; order->keys && i < order->count; i++) {
        const bool descending = words[i][0] == '-';
        const char *name = key_of_field(words[i] + descending);
        order->keys[i] = (struct sort_key){name, key_named(name), descending, false};
    }
    return order->keys != NULL;
}

static bool write_value(const struct sort_key *key, const struct puzzle *puzzle,
                        struct buffer *out) {
    const struct position *position = &puzzle->position;
    if (key->id == KEY_PIECES || key->id == KEY_TARGETS) {
        const bool pieces = key->id == KEY_PIECES;
        buffer_add_char(
            out, (char)squares_count(pieces ? position->board.pieces : position->targets.squares));
        return true;
    }
    const struct field *field = fields_find_filled(&puzzle->fields, key->name);
    const char *text = field ? field->value : NULL;
    text = key->id == KEY_ID ? puzzle->id : key->id == KEY_VARIANT ? position->variant->name : text;
    struct level_range level;
    if (text && key->id == KEY_LEVEL && level_read_range(text, &level)) {
        buffer_add_char(out, MARK_LEVEL);
        buffer_add_char(out, (char)level.least);
    } else if (text) {
        buffer_add_char(out, MARK_TEXT);
        natural_order_add_key(text, out);
    }
    return text != NULL;
}

void sort_order_write(struct sort_order *order, const struct puzzle *puzzle, struct buffer *out) {
    for (size_t i = 0; i < order->count; i++) {
        struct sort_key *key = &order->keys[i];
        buffer_add_char(out, MARK_PRESENT);
        const size_t start = out->length;
        const bool present = write_value(key, puzzle, out);
        key->met |= present;
        if (!present && !out->failed) { // These come last, whichever way the rest run.
            out->bytes[start - 1] = MARK_MISSING;
        }
        for (size_t at = start; key->descending && at < out->length; at++) {
            out->bytes[at] = (char)~out->bytes[at];
        }
    }
}

bool sort_order_all_met(const struct sort_order *order) {
    static const char *const USUAL[] = {"id", "level", "title", "variant", "pieces", "targets"};
    bool all = true;
    for (size_t i = 0; i < order->count; i++) {
        const struct sort_key *key = &order->keys[i];
        struct spelling spelling = {.wrong = key->name};
        for (size_t k = 0; key->id == KEY_OTHER && k < LENGTH(USUAL); k++) {
            spelling_offer(&spelling, USUAL[k]);
        }
        if (!key->met && spelling.best) {
            command_fail("--sort: no puzzle has the key '%s'; did you mean '%s'?", key->name,
                         spelling.best);
        } else if (!key->met) {
            command_fail("--sort: no puzzle has the key '%s'; %s", key->name,
                         key->id == KEY_LEVEL
                             ? "add --fill level"
                             : "give id, level, variant, pieces, targets or a key of theirs");
        }
        all = all && key->met;
    }
    return all;
}
