// JSON with the keys of a YAML pack. JSON is YAML, so the YAML reader takes it back.
#include "formats/quoted.h"
#include "formats/typed.h"
#include "formats/typed/spell.h"
#include "formats/unicode.h"
#include "formats/yaml_source.h"
#include "formats/yaml_text.h"
#include "formats/yaml_tree.h"

#include <stdlib.h>

#define HEX "0123456789abcdefABCDEF"

static bool is_literal(const char *text) {
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0 || strcmp(text, "null") == 0) {
        return true;
    }
    text += *text == '-';
    const size_t digits = strspn(text, "0123456789");
    const size_t decimals = text[digits] == '.' ? strspn(text + digits + 1, "0123456789") : 0;
    return digits > 0 && (digits == 1 || text[0] != '0') &&
           !text[digits + decimals + (decimals > 0)];
}

static void add_key(struct text *out, const char *key) {
    quoted_add(out, key, false);
    text_add(out, ": ");
}

static void add_tree(struct text *out, const struct tree *tree) {
    if (tree->type == TREE_SCALAR && tree->style == TREE_PLAIN && is_literal(tree->text)) {
        text_add(out, tree->text);
    } else if (tree->type == TREE_SCALAR) {
        quoted_add(out, tree->text, false);
    } else {
        text_add_char(out, tree->type == TREE_MAP ? '{' : '[');
        for (size_t i = 0; i < tree->count; i++) {
            text_add(out, i > 0 ? ", " : "");
            if (tree->type == TREE_MAP) {
                add_key(out, tree->items[i].key);
            }
            add_tree(out, &tree->items[i]);
        }
        text_add_char(out, tree->type == TREE_MAP ? '}' : ']');
    }
}

// A field has the type that YAML would give it.
static void add_field(struct text *out, const struct field *field, bool in_header) {
    struct text yaml = {0};
    text_add(&yaml, yaml_key_needs_shield(field->key, in_header) ? YAML_KEY_SHIELD : "");
    text_add(&yaml, field->key);
    add_key(out, text_string(&yaml));
    yaml.length = 0;
    yaml_add_value(&yaml, field);
    struct arena arena = {0};
    struct tree tree;
    struct problem problem = {0};
    if (field->nested && yaml_read_string(field->value, &arena, &tree, &problem)) {
        add_tree(out, &tree);
    } else if (!key_is_text(field->key) && is_literal(text_string(&yaml))) {
        text_add(out, field->value);
    } else {
        quoted_add(out, field->value, false);
    }
    out->failed |= yaml.failed || problem.out_of_memory;
    arena_free(&arena);
    text_free(&yaml);
}

static bool json_write_puzzle(struct writing *writing, const struct puzzle *puzzle) {
    struct text *out = writing->out;
    const size_t start = out->length;
    text_add(out, writing->count > 0 ? ",\n    {\"id\": " : "\n    {\"id\": ");
    quoted_add(out, puzzle->id, false);
    text_add(out, ", \"variant\": ");
    quoted_add(out, puzzle->position.variant->name, false);
    text_add(out, ", \"board\": \"");
    board_write_fen(&puzzle->position.board, out);
    text_add_char(out, '"');
    for (enum key_id key = KEY_TARGETS; key <= KEY_CAPTURES_LEFT; key++) {
        const struct square_numbers *numbers =
            key == KEY_TARGETS ? &puzzle->position.targets : &puzzle->position.captures_left;
        if (squares_any(numbers->squares)) {
            text_format(out, ", \"%s\": {\"", KEYS[key].name);
            keys_write_numbers(numbers, "\": ", ", \"", out);
            text_add_char(out, '}');
        }
    }
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        text_add(out, ", ");
        add_field(out, &puzzle->fields.items[i], false);
    }
    text_add_char(out, '}');
    return spell_finish(writing, start, NULL, 0);
}

static bool json_write_tail(struct writing *writing) {
    text_add(writing->out, "\n  ]\n}\n");
    return true;
}

static bool json_write_head(struct writing *writing, const struct preface *preface) {
    struct text *out = writing->out;
    const size_t start = out->length;
    text_add(out, "{\n");
    for (size_t i = 0; i < preface->header->count; i++) {
        text_add(out, "  ");
        add_field(out, &preface->header->items[i], true);
        text_add(out, ",\n");
    }
    for (size_t i = 0; i < preface->variant_count; i++) {
        text_add(out, i == 0 ? "  \"variants\": {\n    " : ",\n    ");
        add_key(out, preface->variants[i]->name);
        add_tree(out, &preface->variants[i]->definition);
    }
    text_add(out, preface->variant_count > 0 ? "\n  },\n" : "");
    text_add(out, "  \"puzzles\": [");
    return spell_finish(writing, start, NULL, 0);
}

// Where a line has the two escapes that JSON needs for a character such as an emoji, or NULL.
static const char *find_pair(const char *at, uint32_t *character) {
    for (; (at = strchr(at, '\\')) && at[1]; at += 2) {
        if (at[1] == 'u' && strspn(at + 2, HEX) == 4 && at[6] == '\\' && at[7] == 'u' &&
            strspn(at + 8, HEX) >= 4) {
            const char low_digits[] = {at[8], at[9], at[10], at[11], '\0'};
            const uint32_t high = (uint32_t)strtoul(at + 2, NULL, 16) - 0xD800;
            const uint32_t low = (uint32_t)strtoul(low_digits, NULL, 16) - 0xDC00;
            if (high < 0x400 && low < 0x400) {
                *character = 0x10000 + (high << 10) + low;
                return at;
            }
        }
    }
    return NULL;
}

// Puts into YAML what it lacks: such pairs, an object on each line, and asides. With no
// `out`, only says whether there are any.
static bool translate(struct source *source, struct text *out) {
    bool needed = false;
    bool after_object = false;
    bool in_list = false;
    for (struct line line; (out || !needed) && source_line(source, &line);) {
        if (line.flaw != LINE_SOUND) {
            needed = false; // The YAML reader reports it.
            break;
        }
        const bool aside = typed_is_aside(line.text) && *words_skip_space(line.text) != '#';
        const char *at = aside ? "" : line.text;
        in_list |= !after_object && *words_skip_space(at) == '[';
        const bool next = after_object && !in_list && *at == '{';
        needed |= next || aside;
        if (out && next) {
            text_add(out, "--- ");
        }
        uint32_t character = 0;
        for (const char *pair; (pair = find_pair(at, &character));
             at = pair + strlen("\\uD83D\\uDE00")) {
            needed = true;
            if (out) {
                text_add_bytes(out, at, (size_t)(pair - at));
                unicode_add(out, character);
            }
        }
        if (out) {
            text_format(out, "%s\n", at);
        }
        after_object = line.length > 0 ? line.text[line.length - 1] == '}' : after_object;
    }
    source_rewind(source);
    return needed;
}

static void json_read(struct intake *intake) {
    struct source *source = intake->source;
    struct text yaml = {0};
    if (translate(source, NULL) && translate(source, &yaml)) {
        struct problem problem;
        intake->source = yaml.failed ? NULL : source_from_memory(yaml.bytes, yaml.length, &problem);
    }
    if (intake->source) {
        yaml_read_source(intake, true);
    } else {
        intake_no_memory(intake);
    }
    if (intake->source && intake->source != source) {
        source_close(intake->source);
    }
    intake->source = source;
    text_free(&yaml);
}

static enum fit json_fit(const struct sample *sample) {
    if (!typed_is_json(sample->text)) {
        return FIT_NONE;
    }
    const bool ours = strstr(sample->text, "\"board\"") || strstr(sample->text, "\"puzzles\"");
    return ours ? FIT_CERTAIN : FIT_LIKELY;
}

const struct format JSON_FORMAT = {
    .name = "json",
    .summary = "JSON with the keys of a YAML pack",
    .extensions = ".json",
    .in_folders = true,
    .fit = json_fit,
    .read = json_read,
    .write_puzzle = json_write_puzzle,
    .write_tail = json_write_tail,
    .write_head = json_write_head,
};
