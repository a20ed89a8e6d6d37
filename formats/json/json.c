// JSON with the keys of a YAML pack.
#include "formats/escape.h"
#include "formats/json/as_yaml.h"
#include "formats/json/parse.h"
#include "formats/json/walk.h"
#include "formats/probe.h"
#include "formats/record_write.h"
#include "formats/yaml/format.h"
#include "formats/yaml/scalars.h"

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
    if (tree_is_null(tree)) {
        buffer_add(out, "null");
    } else if (tree->type == TREE_SCALAR && tree->style == TREE_PLAIN && is_literal(tree->text)) {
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

static bool pass_tree(void *context, const struct tree *tree) {
    (void)context, (void)tree;
    return true;
}

static bool pass_document(void *context) {
    (void)context;
    return true;
}

static bool stop_at_fault(void *context, const struct error *error) {
    *(struct error *)context = *error;
    return false;
}

// Whether all of the input has this syntax. If not, `fault` is the first thing wrong.
static bool has_syntax(struct line_reader *reader, struct source_syntax syntax,
                       struct error *fault) {
    const struct yaml_visitor visitor = {YAML_LIST_KEY, pass_tree,     pass_tree,
                                         stop_at_fault, pass_document, .context = fault};
    struct error error;
    *fault = (struct error){0};
    if (!syntax.walk(reader, &visitor, &error)) {
        *fault = error;
    }
    return fault->message[0] == '\0';
}

// What is not JSON is read as YAML if it is sound as that. Else its faults are told as JSON's.
static void json_read(struct loader *loader) {
    const struct source_syntax json = {.walk = json_walk, .names_lone_puzzle = true};
    const struct source_syntax yaml = {.walk = yaml_walk, .names_lone_puzzle = true};
    if (!json_can_read(loader)) {
        return;
    }
    struct line_reader *reader = loader->reader;
    struct buffer copy = {0};
    struct error not_json;
    struct error not_yaml;
    struct line_reader *rewritten =
        has_syntax(reader, json, &not_json) ? NULL : json_as_yaml(reader, &copy);
    if (rewritten && has_syntax(rewritten, yaml, &not_yaml)) {
        loader_report(loader, SEVERITY_NOTE, NULL, not_json.place,
                      "this is not strict JSON, so the file is read as YAML; for other programs, "
                      "put keys and text between double quotes");
        loader->reader = rewritten;
        yaml_read_source(loader, yaml);
        loader->reader = reader;
    } else {
        yaml_read_source(loader, json);
    }
    line_reader_close(rewritten);
    buffer_free(&copy);
}

// Whether the text has more structure than an object of squares and pieces, which is typed text.
static bool is_structured(const char *text) {
    const char *inside = strchr(text, '"');
    return memchr(text, '[', (size_t)(inside - text)) || strpbrk(inside, "[{") ||
           strstr(inside, "\\n");
}

static enum probe_result json_probe(const struct file_start *sample) {
    const char *text = sample->text;
    if (probe_is_json(text)) {
        const bool ours = strstr(text, "\"board\"") || strstr(text, "\"puzzles\"");
        const bool olive = strstr(text, "\"algebraic\"") != NULL;
        return ours || (is_structured(text) && !olive) ? PROBE_CERTAIN : PROBE_LIKELY;
    }
    text = ascii_skip_space(text);
    if (!sample->has_extension || !*text || !strchr("[{", *text)) {
        return PROBE_NONE;
    }
    // A list of FEN boards. Other lists may be the rows of a diagram.
    const char *item = ascii_skip_space(text + 1);
    return *text == '[' && *item == '"' && item[1 + strcspn(item + 1, "/\"")] == '/'
               ? PROBE_CERTAIN
               : PROBE_LAST_RESORT;
}

const struct format JSON_FORMAT = {
    .name = "json",
    .summary = "JSON with the keys of a YAML pack",
    .extensions = ".json",
    .in_folders = true,
    .general_purpose = true,
    .probe = json_probe,
    .read = json_read,
    .write_puzzle = json_write_puzzle,
    .write_tail = json_write_tail,
    .write_head = json_write_head,
};
