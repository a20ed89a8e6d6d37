// Writes YAML source in its one form.
#include "formats/yaml/format.h"

#include "formats/board/board_text.h"
#include "formats/record_write.h"
#include "formats/yaml/scalars.h"
#include "puzzles/base/utf8.h"

enum { FOLD_AT = 4000 };

// The last `width` of these indent a line.
static const char SPACES[] = "        ";

static const char *indent(size_t width) {
    return SPACES + sizeof SPACES - 1 - width;
}

// Ends the line whose value starts at `start`. A very long one is folded, within quotes or after a
// comma, so that it stays below the limit on lines.
static void end_value(struct buffer *out, size_t start) {
    if (out->length - start > FOLD_AT) {
        struct buffer value = {0};
        buffer_add_bytes(&value, out->bytes + start, out->length - start);
        out->length = start;
        out->failed |= value.failed;
        bool quoted = false;
        size_t width = 0;
        for (const char *at = buffer_string(&value); *at;) {
            const char *from = at;
            const uint32_t c = utf8_next(&at);
            at += quoted && c == '\\' ? (*at == 'u' ? 5 : 1) : 0;
            quoted ^= c == '"';
            buffer_add_bytes(out, from, (size_t)(at - from));
            width += (size_t)(at - from);
            // A key must stay on one line. Keys are short, so one is over before twice the width.
            const bool may_break = c == ',' || c == '{' || c == '[';
            if (quoted ? width > 2 * FOLD_AT : width > FOLD_AT && may_break) {
                buffer_add(out, quoted ? "\\\n" : "\n");
                buffer_add(out, SPACES);
                buffer_add(out, quoted && *at == ' ' ? "\\" : "");
                width = 0;
            }
        }
        buffer_free(&value);
    }
    buffer_add_char(out, '\n');
}

// Whether text of several lines comes back the same from a literal block.
static bool suits_block(const char *text) {
    if (!strchr(text, '\n') || char_is_space(*text) || strlen(text) > FOLD_AT ||
        strstr(text, " \n") || !record_write_is_text(text, true)) {
        return false;
    }
    const char *end = text + strlen(text);
    return end[-1] != ' ' && (end[-1] != '\n' || end[-2] != '\n');
}

static void add_block(struct buffer *out, const char *text, size_t width) {
    buffer_add(out, text[strlen(text) - 1] == '\n' ? "|\n" : "|-\n");
    while (*text) {
        const size_t length = strcspn(text, "\n");
        buffer_add(out, length > 0 ? indent(width) : "");
        buffer_add_bytes(out, text, length);
        buffer_add_char(out, '\n');
        text += length + (text[length] == '\n');
    }
}

static void add_field(struct buffer *out, const struct field *field, size_t width) {
    buffer_add(out, indent(width));
    // Such a key is a word that needs no quotes.
    buffer_add(out, yaml_key_needs_shield(field->key, width == 0) ? YAML_KEY_SHIELD : "");
    yaml_add_key(out, field->key);
    buffer_add(out, ": ");
    if (!field->nested && suits_block(field->value)) {
        add_block(out, field->value, width + 2);
        return;
    }
    const size_t start = out->length;
    yaml_add_value(out, field);
    end_value(out, start);
}

static void add_text_line(struct buffer *out, const char *lead, const char *text) {
    buffer_add(out, lead);
    const size_t start = out->length;
    yaml_add_text(out, text);
    end_value(out, start);
}

static void add_numbers(struct buffer *out, enum key_id id, const struct square_numbers *numbers) {
    if (squares_any(numbers->squares)) {
        buffer_format(out, "    %s: {", KEYS[id].name);
        keys_write_numbers(numbers, ": ", ", ", out);
        buffer_add(out, "}\n");
    }
}

bool yaml_write_puzzle(struct writing *writing, const struct puzzle *puzzle) {
    struct yaml_writing *state = writing->state;
    struct buffer *out = writing->out;
    const struct position *position = &puzzle->position;
    const struct fields *fields = &puzzle->fields;
    if (!keys_fit(fields, writing->error)) {
        return false;
    }
    state->usual = state->usual ? state->usual : position->variant;
    add_text_line(out, "  - id: ", puzzle->id ? puzzle->id : "");
    if (position->variant != state->usual) {
        add_text_line(out, "    variant: ", position->variant->name);
    }
    // The fields keep their order. A level or title at their head reads best above the board.
    size_t next = 0;
    for (; next < fields->count && (strcmp(fields->items[next].key, FIELD_LEVEL) == 0 ||
                                    strcmp(fields->items[next].key, FIELD_TITLE) == 0);
         next++) {
        add_field(out, &fields->items[next], 4);
    }
    const bool drawn = board_text_can_show(position);
    buffer_add(out, "    board: |\n");
    board_text_write(position, drawn, indent(6), out);
    if (!drawn) {
        add_numbers(out, KEY_TARGETS, &position->targets);
    }
    add_numbers(out, KEY_CAPTURES_LEFT, &position->captures_left);
    for (; next < fields->count; next++) {
        add_field(out, &fields->items[next], 4);
    }
    return true;
}

// A definition is a block, and so is its map of pieces. What lies deeper takes one line.
static void add_definition(struct buffer *out, const char *key, const struct tree *tree,
                           size_t width) {
    buffer_add(out, indent(width));
    yaml_add_key(out, key);
    if (tree->type != TREE_MAP || tree->count == 0 || width == 6) {
        buffer_add(out, ": ");
        const size_t start = out->length;
        yaml_add_flow(out, tree);
        end_value(out, start);
        return;
    }
    buffer_add(out, ":\n");
    for (size_t i = 0; i < tree->count; i++) {
        add_definition(out, tree->items[i].key, &tree->items[i], width + 2);
    }
}

void yaml_write_preface(const struct preface *preface, struct buffer *out) {
    for (size_t i = 0; i < preface->header->count; i++) {
        add_field(out, &preface->header->items[i], 0);
    }
    buffer_add(out, preface->variant_count > 0 ? "variants:\n" : "");
    for (size_t i = 0; i < preface->variant_count; i++) {
        add_definition(out, preface->variants[i]->name, &preface->variants[i]->definition, 2);
    }
}

bool yaml_write_head(struct writing *writing, const struct preface *preface) {
    const struct yaml_writing *state = writing->state;
    yaml_write_preface(preface, writing->out);
    if (state->usual) {
        add_text_line(writing->out, "variant: ", state->usual->name);
    }
    buffer_add(writing->out, state->usual ? YAML_LIST_KEY ":\n" : YAML_LIST_KEY ": []\n");
    return true;
}
