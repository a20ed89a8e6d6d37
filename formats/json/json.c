// JSON with the keys of a YAML pack. JSON is YAML, so the YAML reader takes it back.
#include "formats/escape.h"
#include "formats/probe.h"
#include "formats/record_write.h"
#include "formats/yaml/format.h"
#include "formats/yaml/scalars.h"
#include "formats/yaml/walk.h"
#include "puzzles/base/utf8.h"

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

static void add_key(struct buffer *out, const char *key) {
    escape_add_quoted(out, key, false);
    buffer_add(out, ": ");
}

static void add_tree(struct buffer *out, const struct tree *tree) {
    if (tree->type == TREE_SCALAR && tree->style == TREE_PLAIN && is_literal(tree->text)) {
        buffer_add(out, tree->text);
    } else if (tree->type == TREE_SCALAR) {
        escape_add_quoted(out, tree->text, false);
    } else {
        buffer_add_char(out, tree->type == TREE_MAP ? '{' : '[');
        for (size_t i = 0; i < tree->count; i++) {
            buffer_add(out, i > 0 ? ", " : "");
            if (tree->type == TREE_MAP) {
                add_key(out, tree->items[i].key);
            }
            add_tree(out, &tree->items[i]);
        }
        buffer_add_char(out, tree->type == TREE_MAP ? '}' : ']');
    }
}

// A field has the type that YAML would give it.
static void add_field(struct buffer *out, const struct field *field, bool in_header) {
    struct buffer yaml = {0};
    buffer_add(&yaml, yaml_key_needs_shield(field->key, in_header) ? YAML_KEY_SHIELD : "");
    buffer_add(&yaml, field->key);
    add_key(out, buffer_string(&yaml));
    yaml.length = 0;
    yaml_add_value(&yaml, field);
    struct arena arena = {0};
    struct tree tree;
    struct error error = {0};
    if (field->nested && yaml_read_string(field->value, &arena, &tree, &error)) {
        add_tree(out, &tree);
    } else if (!key_is_text(field->key) && is_literal(buffer_string(&yaml))) {
        buffer_add(out, field->value);
    } else {
        escape_add_quoted(out, field->value, false);
    }
    out->failed |= yaml.failed || error.out_of_memory;
    arena_free(&arena);
    buffer_free(&yaml);
}

static bool json_write_puzzle(struct writing *writing, const struct puzzle *puzzle) {
    struct buffer *out = writing->out;
    const size_t start = out->length;
    buffer_add(out, writing->count > 0 ? ",\n    {\"id\": " : "\n    {\"id\": ");
    escape_add_quoted(out, puzzle->id, false);
    buffer_add(out, ", \"variant\": ");
    escape_add_quoted(out, puzzle->position.variant->name, false);
    buffer_add(out, ", \"board\": \"");
    board_write_fen(&puzzle->position.board, out);
    buffer_add_char(out, '"');
    for (enum key_id key = KEY_TARGETS; key <= KEY_CAPTURES_LEFT; key++) {
        const struct square_numbers *numbers =
            key == KEY_TARGETS ? &puzzle->position.targets : &puzzle->position.captures_left;
        if (squares_any(numbers->squares)) {
            buffer_format(out, ", \"%s\": {\"", KEYS[key].name);
            keys_write_numbers(numbers, "\": ", ", \"", out);
            buffer_add_char(out, '}');
        }
    }
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        buffer_add(out, ", ");
        add_field(out, &puzzle->fields.items[i], false);
    }
    buffer_add_char(out, '}');
    return record_write_finish(writing, start, NULL, 0);
}

static bool json_write_tail(struct writing *writing) {
    buffer_add(writing->out, "\n  ]\n}\n");
    return true;
}

static bool json_write_head(struct writing *writing, const struct preface *preface) {
    struct buffer *out = writing->out;
    const size_t start = out->length;
    buffer_add(out, "{\n");
    for (size_t i = 0; i < preface->header->count; i++) {
        buffer_add(out, "  ");
        add_field(out, &preface->header->items[i], true);
        buffer_add(out, ",\n");
    }
    for (size_t i = 0; i < preface->variant_count; i++) {
        buffer_add(out, i == 0 ? "  \"variants\": {\n    " : ",\n    ");
        add_key(out, preface->variants[i]->name);
        add_tree(out, &preface->variants[i]->definition);
    }
    buffer_add(out, preface->variant_count > 0 ? "\n  },\n" : "");
    buffer_add(out, "  \"puzzles\": [");
    return record_write_finish(writing, start, NULL, 0);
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
static bool translate(struct line_reader *reader, struct buffer *out) {
    bool needed = false;
    bool after_object = false;
    bool in_list = false;
    for (struct line line; (out || !needed) && line_reader_next(reader, &line);) {
        if (line.flaw != LINE_SOUND) {
            needed = false; // The YAML reader reports it.
            break;
        }
        const bool aside =
            probe_is_comment_or_fence(line.text) && *ascii_skip_space(line.text) != '#';
        const char *at = aside ? "" : line.text;
        in_list |= !after_object && *ascii_skip_space(at) == '[';
        const bool next = after_object && !in_list && *at == '{';
        needed |= next || aside;
        if (out && next) {
            buffer_add(out, "--- ");
        }
        uint32_t character = 0;
        for (const char *pair; (pair = find_pair(at, &character));
             at = pair + strlen("\\uD83D\\uDE00")) {
            needed = true;
            if (out) {
                buffer_add_bytes(out, at, (size_t)(pair - at));
                utf8_add(out, character);
            }
        }
        if (out) {
            buffer_format(out, "%s\n", at);
        }
        after_object = line.length > 0 ? line.text[line.length - 1] == '}' : after_object;
    }
    line_reader_rewind(reader);
    return needed;
}

static void json_read(struct loader *loader) {
    struct line_reader *reader = loader->reader;
    struct buffer yaml = {0};
    if (translate(reader, NULL) && translate(reader, &yaml)) {
        struct error error;
        loader->reader =
            yaml.failed ? NULL : line_reader_from_memory(yaml.bytes, yaml.length, &error);
    }
    if (loader->reader) {
        yaml_read_source(loader, true);
    } else {
        loader_no_memory(loader);
    }
    if (loader->reader && loader->reader != reader) {
        line_reader_close(loader->reader);
    }
    loader->reader = reader;
    buffer_free(&yaml);
}

static enum probe_result json_probe(const struct file_start *sample) {
    if (!probe_is_json(sample->text)) {
        return PROBE_NONE;
    }
    const bool ours = strstr(sample->text, "\"board\"") || strstr(sample->text, "\"puzzles\"");
    return ours ? PROBE_CERTAIN : PROBE_LIKELY;
}

const struct format JSON_FORMAT = {
    .name = "json",
    .summary = "JSON with the keys of a YAML pack",
    .extensions = ".json",
    .in_folders = true,
    .probe = json_probe,
    .read = json_read,
    .write_puzzle = json_write_puzzle,
    .write_tail = json_write_tail,
    .write_head = json_write_head,
};
