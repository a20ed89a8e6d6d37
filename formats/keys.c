// The known keys, and the values that YAML and FEN write alike.
#include "formats/keys.h"

#include "formats/side_to_move.h"
#include "formats/yaml/walk.h"
#include "puzzles/base/spelling.h"
#include "puzzles/base/utf8.h"

const struct key KEYS[KEY_OTHER] = {
    [KEY_ID] = {"id", "id"},
    [KEY_VARIANT] = {"variant", "Variant"},
    [KEY_TARGETS] = {"targets", "Targets"},
    [KEY_CAPTURES_LEFT] = {"captures-left", "CapturesLeft"},
    [KEY_PIECES] = {"pieces", "Pieces"},
    [KEY_BOARD] = {"board", ""},
    [KEY_LEVEL] = {FIELD_LEVEL, "Level"},
    [KEY_SOLUTION] = {FIELD_SOLUTION, "Solution"},
    [KEY_HINTS] = {FIELD_HINTS, "Hints"},
    [KEY_TITLE] = {FIELD_TITLE, "Title"},
    [KEY_NOTE] = {FIELD_NOTE, "Note"},
    [KEY_SOURCE] = {FIELD_SOURCE, "Source"},
};

static bool same_word(const char *known, const char *word) {
    return ((known[0] ^ word[0]) & ~0x20) == 0 &&
           (strcmp(known, word) == 0 || ascii_equal(known, word));
}

enum key_id key_named(const char *name) {
    enum key_id id = KEY_ID;
    while (id < KEY_OTHER && !same_word(KEYS[id].name, name)) {
        id++;
    }
    return id;
}

enum key_id key_of_opcode(const char *opcode) {
    enum key_id id = KEY_ID;
    while (id < KEY_OTHER && !same_word(KEYS[id].opcode, opcode)) {
        id++;
    }
    return id;
}

const char *key_of_field(const char *name) {
    const enum key_id id = key_named(name);
    return (int)id >= KEY_FIRST_FIELD && id != KEY_OTHER ? KEYS[id].name : name;
}

static const char *const HEADER_KEYS[] = {FIELD_TITLE, "author", "license", FIELD_NOTE,
                                          FIELD_SOURCE};

const char *key_of_header(const char *name) {
    for (size_t i = 0; i < LENGTH(HEADER_KEYS); i++) {
        if (same_word(HEADER_KEYS[i], name)) {
            return HEADER_KEYS[i];
        }
    }
    return name;
}

bool key_is_usual_field(const char *name) {
    for (int id = KEY_FIRST_FIELD; id < KEY_OTHER; id++) {
        if (name == KEYS[id].name || same_word(KEYS[id].name, name)) {
            return true;
        }
    }
    return false;
}

static const char *first_near(const char *name, const char *const *keys, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (spelling_is_slip(name, keys[i])) {
            return keys[i];
        }
    }
    return NULL;
}

const char *key_near(const char *name) {
    static const char *const OTHERS[] = {FIELD_TO_MOVE, FIELD_IGNORE};
    // "id" is too short to tell a slip by.
    for (enum key_id id = KEY_ID + 1; id < KEY_OTHER; id++) {
        if (spelling_is_slip(name, KEYS[id].name)) {
            return KEYS[id].name;
        }
    }
    return side_to_move_is_key(name) ? NULL : first_near(name, OTHERS, LENGTH(OTHERS));
}

const char *key_of_header_near(const char *name) {
    static const char *const OTHERS[] = {"variant", "variants", FIELD_IGNORE};
    const char *near = first_near(name, HEADER_KEYS, LENGTH(HEADER_KEYS));
    // Of the two that differ by an 's', the one that ends as the name does.
    const size_t plural = name[0] && char_lower(name[strlen(name) - 1]) == 's';
    return near ? near : first_near(name, OTHERS + plural, LENGTH(OTHERS) - plural);
}

bool key_is_text(const char *name) {
    const enum key_id id = key_named(name);
    return ((int)id >= KEY_FIRST_FIELD && id != KEY_OTHER) || same_word("author", name) ||
           same_word("license", name) || same_word(FIELD_IGNORE, name);
}

// Whether the field may follow `count` others.
static bool fits(const struct field *field, size_t count, struct error *error) {
    if (strlen(field->key) > YAML_MAX_KEY) {
        return error_at(error, field->place,
                        "a key is longer than the limit of %d bytes; shorten it", YAML_MAX_KEY);
    }
    return count < MAX_FIELDS ||
           error_at(error, field->place, "there are more keys than the limit of %d; use a list",
                    MAX_FIELDS);
}

bool keys_fit(const struct fields *fields, struct error *error) {
    for (size_t i = 0; i < fields->count; i++) {
        if (!fits(&fields->items[i], i, error)) {
            return false;
        }
    }
    return true;
}

// An unknown key's value has the type that YAML would give it, in any format.
static bool is_null(const struct field *field) {
    if (field->nested) {
        return tree_is_null(
            &(struct tree){.type = TREE_SCALAR, .style = TREE_PLAIN, .text = field->value});
    }
    return field->value && strcmp(field->value, "null") == 0 && !key_is_text(field->key);
}

bool keys_add_field(struct fields *fields, struct arena *arena, const struct field *field,
                    struct error *error) {
    const size_t count = fields->count;
    if (is_null(field)) {
        return true;
    }
    if (!fits(field, count, error)) {
        return false;
    }
    if (!fields_set(fields, arena, *field)) {
        return error_no_memory(error);
    }
    return fields->count > count ||
           error_at(error, field->place, "'%s' is given twice; remove one", field->key);
}

// Reads a number that may have a sign, also as a word processor writes it.
static const char *read_number(const char *at, int *number) {
    const bool is_dash = strncmp(at, "\u2212", 3) == 0 || strncmp(at, "\u2013", 3) == 0;
    const int sign = is_dash || *at == '-' ? -1 : 1;
    at += is_dash ? 3 : *at == '-' || *at == '+';
    const char *digits = at;
    for (*number = 0; char_is_digit(*at) && *number <= SQUARE_NUMBER_MAX; at++) {
        *number = *number * 10 + *at - '0';
    }
    const bool sound = at > digits && *number <= SQUARE_NUMBER_MAX;
    *number *= sign;
    return sound ? at : NULL;
}

static bool set_once(struct square_numbers *numbers, square_id square, int number,
                     struct error *error) {
    if (squares_has(numbers->squares, square)) {
        return error_set(error, "%s is named twice; remove one", square_name(square));
    }
    square_numbers_set(numbers, square, number);
    return true;
}

bool keys_set_number(const char *square, const char *number, struct square_numbers *numbers,
                     struct error *error) {
    square_id id;
    const char *end = square_read(square, &id);
    if (!end || *end) {
        return error_set(error, "'%.20s' is not a square; write the likes of {g7: 1, h7: 2}",
                         square);
    }
    int value;
    end = read_number(number, &value);
    if (!end || *end) {
        return error_set(error, "%s has '%.20s'; give it a whole number from -%d to %d", square,
                         number, SQUARE_NUMBER_MAX, SQUARE_NUMBER_MAX);
    }
    return set_once(numbers, id, value, error);
}

bool keys_read_numbers(const char *text, struct square_numbers *numbers, struct error *error) {
    for (const char *at = text;;) {
        for (at = utf8_skip_space(at); *at == ',';) {
            at = utf8_skip_space(at + 1);
        }
        if (*at == '\0') {
            return true;
        }
        const char *item = at;
        square_id square;
        int number = 0;
        at = square_read(item, &square);
        at = at ? utf8_skip_space(at) : NULL;
        at =
            at && (*at == '=' || *at == ':') ? read_number(utf8_skip_space(at + 1), &number) : NULL;
        if (!at || (*at && !utf8_space_length(at) && *at != ',')) {
            const size_t length = strcspn(item, " ,");
            return error_set(error,
                             "'%.*s' is not a square and a number from -%d to %d; write the "
                             "likes of g7=1 h7=2",
                             length < 20 ? (int)length : 20, item, SQUARE_NUMBER_MAX,
                             SQUARE_NUMBER_MAX);
        }
        if (!set_once(numbers, square, number, error)) {
            return false;
        }
    }
}

void keys_write_numbers(const struct square_numbers *numbers, const char *within,
                        const char *between, struct buffer *out) {
    uint16_t files_of_rank[BOARD_MAX_RANKS] = {0};
    for (struct squares rest = numbers->squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        files_of_rank[square_rank(square)] |= (uint16_t)(1U << square_file(square));
    }
    const char *before = "";
    for (int rank = 0; rank < BOARD_MAX_RANKS; rank++) {
        for (unsigned files = files_of_rank[rank]; files; files &= files - 1) {
            const square_id square = square_at(__builtin_ctz(files), rank);
            buffer_add(out, before);
            square_write(square, out);
            buffer_add(out, within);
            buffer_add_signed(out, numbers->value[square]);
            before = between;
        }
    }
}
