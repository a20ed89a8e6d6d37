// Writes YAML scalars and flow values, and carries nested values as text.
#include "formats/yaml/scalars.h"

#include "formats/escape.h"
#include "formats/keys.h"
#include "formats/yaml/walk.h"
#include "puzzles/base/utf8.h"

#define DIGITS "0123456789"

enum {
    LONGEST_BARE = 1000,              // Longer text is quoted, so that its line can be folded.
    FIELD_DEPTH = TREE_MAX_DEPTH - 3, // Below the document, its list and a puzzle.
};

// Whether the string, written bare, is read back as the same characters.
static bool can_be_bare(const char *string, bool in_flow) {
    const char first = string[0];
    if (first == '\0' || (first == '-' && !char_is_digit(string[1]) && string[1] != '.') ||
        (!char_is_letter(first) && strchr(" ?:,[]{}#&*!|>'%@`", first)) ||
        strncmp(string, "...", 3) == 0 || utf8_is_no_break_space(string)) {
        return false;
    }
    const char *at = string;
    while (*at) {
        if (char_is_letter(*at) || char_is_digit(*at)) {
            at++;
            continue;
        }
        const uint32_t c = utf8_next(&at);
        if (escape_is_needed(c) || c == '"' || (c == ' ' && (*at == '#' || *at == '\0')) ||
            (c == ':' && (*at == ' ' || *at == '\0' || utf8_is_no_break_space(at))) ||
            (in_flow && c < 0x80 && strchr(",[]{}?", (int)c))) {
            return false;
        }
    }
    return at - string <= LONGEST_BARE;
}

static bool consists_of(const char *string, const char *characters) {
    return string[strspn(string, characters)] == '\0';
}

static bool may_be_number(const char *string) {
    const char *at = string + (*string == '-' || *string == '+');
    if (at[0] == '0' && at[1] && strchr("xXoObB", at[1])) {
        return consists_of(at + 2, DIGITS "abcdefABCDEF_");
    }
    if (strspn(string, DIGITS) == 4 && string[4] == '-') {
        return consists_of(string, DIGITS "-+:.TtZ ") && strchr(string + 5, '-');
    }
    if (ascii_equal(at, ".inf") || ascii_equal(at, ".nan")) {
        return true;
    }
    if (!char_is_digit(at[*at == '.'])) {
        return false;
    }
    at += strspn(at, DIGITS "_:");
    at += *at == '.' ? 1 + strspn(at + 1, DIGITS "_") : 0;
    return *at == '\0' || (char_lower(*at) == 'e' && at[1] && consists_of(at + 1, DIGITS "+-"));
}

// Whether some reader of YAML 1.1 or 1.2 takes the bare string for something other than text.
static bool may_be_typed(const char *string) {
    static const char *const WORDS[] = {"",     "y",     "n",    "yes", "no", "on", "off",
                                        "true", "false", "null", "~",   "=",  "<<"};
    for (size_t i = 0; i < LENGTH(WORDS); i++) {
        if (char_lower(string[0]) == WORDS[i][0] && ascii_equal(string, WORDS[i])) {
            return true;
        }
    }
    return !char_is_letter(string[0]) && may_be_number(string);
}

// What follows a whole number that every reader gives back as it was spelt, or NULL.
static const char *after_integer(const char *string) {
    const char *digits = string + (*string == '-');
    const size_t count = strspn(digits, DIGITS);
    const bool usual = count >= 1 && count <= 15 && (digits[0] != '0' || count == 1);
    return usual && strcmp(string, "-0") != 0 ? digits + count : NULL;
}

static bool is_integer(const char *string) {
    const char *end = after_integer(string);
    return end && *end == '\0';
}

static bool is_usual_value(const char *string) {
    const size_t length = strlen(string);
    const char *end = after_integer(string);
    if (!end) {
        return strcmp(string, "true") == 0 || strcmp(string, "false") == 0 ||
               strcmp(string, "null") == 0;
    }
    if (*end == '.') {
        return end[1] && consists_of(end + 1, DIGITS) && length <= 16 &&
               (string[length - 1] != '0' || end[2] == '\0');
    }
    // Of dates, only those that surely exist: a reader may refuse the 30th of February.
    const bool is_date = length == 10 && end == string + 4 && *string != '-' && end[0] == '-' &&
                         end[3] == '-' && strspn(end + 1, DIGITS) == 2 &&
                         strspn(end + 4, DIGITS) == 2;
    if (is_date) {
        static const int DAYS[] = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
        const int month = (end[1] - '0') * 10 + end[2] - '0';
        const int day = (end[4] - '0') * 10 + end[5] - '0';
        return month <= 12 && day >= 1 && day <= DAYS[month];
    }
    return *end == '\0';
}

static void add_string(struct buffer *out, const char *string, bool in_flow,
                       bool (*may_stay_bare)(const char *)) {
    if (can_be_bare(string, in_flow) &&
        (!may_be_typed(string) || (may_stay_bare && may_stay_bare(string)))) {
        buffer_add(out, string);
    } else {
        escape_add_quoted(out, string, false);
    }
}

void yaml_add_scalar(struct buffer *out, const char *string) {
    add_string(out, string, true, is_usual_value);
}

void yaml_add_text(struct buffer *out, const char *string) {
    add_string(out, string, false, is_integer);
}

void yaml_add_key(struct buffer *out, const char *key) {
    add_string(out, key, true, is_integer);
}

static bool is_typed(const struct tree *scalar) {
    return scalar->style == TREE_PLAIN && may_be_typed(scalar->text) &&
           (scalar->text[0] == '\0' || can_be_bare(scalar->text, true));
}

void yaml_add_flow(struct buffer *out, const struct tree *tree) {
    if (tree->type == TREE_SCALAR) {
        if (is_typed(tree)) {
            buffer_add(out, tree->text[0] ? tree->text : "null");
        } else {
            add_string(out, tree->text, true, NULL);
        }
        return;
    }
    buffer_add_char(out, tree->type == TREE_MAP ? '{' : '[');
    for (size_t i = 0; i < tree->count; i++) {
        buffer_add(out, i > 0 ? ", " : "");
        if (tree->type == TREE_MAP) {
            add_string(out, tree->items[i].key, true,
                       tree->items[i].key_is_bare ? is_usual_value : NULL);
            buffer_add(out, ": ");
        }
        yaml_add_flow(out, &tree->items[i]);
    }
    buffer_add_char(out, tree->type == TREE_MAP ? '}' : ']');
}

void yaml_add_value(struct buffer *out, const struct field *field) {
    if (field->nested) {
        buffer_add(out, field->value);
    } else {
        add_string(out, field->value, false, key_is_text(field->key) ? is_integer : is_usual_value);
    }
}

void yaml_add_field(struct buffer *out, const struct field *field) {
    yaml_add_key(out, field->key);
    buffer_add(out, ": ");
    yaml_add_value(out, field);
}

bool yaml_entry_field(const struct tree *entry, struct arena *arena, struct field *field) {
    *field = (struct field){entry->key, entry->text, false, entry->place};
    if (entry->type == TREE_SCALAR) {
        if (key_is_text(entry->key)) {
            return true;
        }
        if (entry->style == TREE_PLAIN && entry->text[0] == '\0') {
            field->value = "null";
        }
        if (is_typed(entry) == is_usual_value(field->value)) {
            return true;
        }
    }
    struct buffer flow = {0};
    yaml_add_flow(&flow, entry);
    field->nested = true;
    field->value = flow.failed ? NULL : arena_string(arena, flow.bytes, flow.length);
    buffer_free(&flow);
    return field->value != NULL;
}

static int height_of(const struct tree *tree) {
    int height = 0;
    for (size_t i = 0; i < tree->count; i++) {
        const int below = height_of(&tree->items[i]);
        height = below > height ? below : height;
    }
    return height + (tree->type != TREE_SCALAR);
}

// Steps past a word such as "first-move", or gives NULL.
static const char *after_word(const char *at) {
    const char *start = at;
    while (char_is_letter(*at) || (at > start && (*at == '-' || char_is_digit(*at)))) {
        at++;
    }
    return at > start && at - start <= YAML_MAX_KEY ? at : NULL;
}

// Knows the likes of "{first-move: queen, last: rook}" at sight, which saves starting a parser for
// each puzzle that has hints.
static bool is_map_of_words(const char *at) {
    const char *keys[4];
    for (size_t count = 0; count < LENGTH(keys) && *at == (count == 0 ? '{' : ' '); count++) {
        keys[count] = ++at;
        at = after_word(at);
        if (!at || at[0] != ':' || at[1] != ' ') {
            return false;
        }
        const size_t length = (size_t)(at - keys[count]);
        if (length < 4 || ascii_after(keys[count], "true") || ascii_after(keys[count], "false") ||
            ascii_after(keys[count], "null")) {
            return false; // It might need quotes.
        }
        for (size_t i = 0; i < count; i++) {
            if (strncmp(keys[i], keys[count], length + 1) == 0) {
                return false;
            }
        }
        at = after_word(at + 2);
        if (!at || *at != ',') {
            return at && strcmp(at, "}") == 0;
        }
        at++;
    }
    return false;
}

bool yaml_is_nested(const char *key, const char *value, struct arena *arena) {
    if (is_map_of_words(value)) {
        return true;
    }
    struct tree tree;
    struct error error;
    if (!yaml_read_string(value, arena, &tree, &error)) {
        arena->failed |= error.out_of_memory;
        return false;
    }
    tree.key = key;
    struct field field;
    if (!yaml_entry_field(&tree, arena, &field)) {
        arena->failed = true;
        return false;
    }
    return field.nested && height_of(&tree) <= FIELD_DEPTH && strcmp(field.value, value) == 0;
}

bool yaml_read_field(const char *string, struct arena *arena, struct field *field,
                     struct error *error) {
    struct tree tree;
    if (!yaml_read_string(string, arena, &tree, error)) {
        return false;
    }
    if (tree.type != TREE_MAP || tree.count != 1) {
        return error_set(error, "this is not one YAML entry; write \"key: value\"");
    }
    if (height_of(tree.items) > FIELD_DEPTH) {
        return error_set(error, "the nesting is deeper than the limit of %d; flatten the value",
                         TREE_MAX_DEPTH);
    }
    return yaml_entry_field(tree.items, arena, field) || error_no_memory(error);
}
