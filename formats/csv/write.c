// Writes a row a puzzle, as RFC 4180 has it, with no cell that a spreadsheet would run.
#include "formats/csv/columns.h"
#include "formats/record_write.h"
#include "formats/shipped.h"
#include "puzzles/base/utf8.h"

static const enum key_id COLUMNS[] = {
    KEY_ID,       KEY_VARIANT, KEY_BOARD, KEY_TARGETS, KEY_CAPTURES_LEFT, KEY_LEVEL,
    KEY_SOLUTION, KEY_HINTS,   KEY_TITLE, KEY_NOTE,    KEY_SOURCE,
};

bool csv_is_null(const char *value) {
    return strcmp(value, "null") == 0 || strcmp(value, "NULL") == 0;
}

bool csv_needs_guard(const char *value) {
    value += strspn(value, "'");
    return !value[0] || strchr("=+-@", value[0]) || csv_is_null(value) ||
           utf8_space_length(value) || utf8_last_space_length(value, strlen(value));
}

// Semicolons are quoted too, since in much of the world a spreadsheet splits at them.
static void add_cell(struct buffer *out, const char *value) {
    const bool quoted = strpbrk(value, ",;\"\n") != NULL;
    buffer_add(out, quoted ? "\"" : "");
    if (csv_needs_guard(value)) {
        buffer_add_char(out, CSV_GUARD);
    }
    for (const char *at = value; *at; at++) {
        buffer_add_bytes(out, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    }
    buffer_add(out, quoted ? "\"" : "");
}

static bool is_column_name(const struct field *field) {
    const bool is_word = char_is_letter(field->key[0]) &&
                         !field->key[strspn(field->key, ASCII_LETTERS_AND_DIGITS "-_")];
    return is_word && strlen(field->key) < CSV_NAME_SIZE && record_key(field->key) == KEY_OTHER &&
           !ascii_equal(field->key, RECORD_MORE);
}

static bool has_column(const struct csv_columns *columns, const char *key) {
    for (size_t i = 0; i < columns->count; i++) {
        if (strcmp(columns->names[i], key) == 0) {
            return true;
        }
    }
    return false;
}

static void add_field(struct buffer *out, const struct puzzle *puzzle, const char *key) {
    const struct field *field = fields_find(&puzzle->fields, key);
    if (field && record_write_is_plain(field, true)) {
        add_cell(out, field->value);
    }
    buffer_add_char(out, ',');
}

bool csv_write_puzzle(struct writing *writing, const struct puzzle *puzzle) {
    struct csv_columns *columns = writing->state;
    struct buffer *out = writing->out;
    const size_t start = out->length;
    if (!record_write_is_text(puzzle->id, true)) {
        return error_set(writing->error,
                         "CSV cannot hold an id with control characters; change the id, or use "
                         "--to yaml");
    }
    struct buffer texts[2] = {{0}};
    struct buffer *value = &texts[0];
    struct buffer *more = &texts[1];
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        const struct field *field = &puzzle->fields.items[i];
        if (writing->count == 0 && columns->count < CSV_EXTRA_COLUMNS && is_column_name(field)) {
            memcpy(columns->names[columns->count++], field->key, strlen(field->key) + 1);
        }
        if (!record_write_is_plain(field, true) ||
            (record_key(field->key) == KEY_OTHER && !has_column(columns, field->key))) {
            record_write_add_more(more, field);
        }
    }
    for (size_t i = 0; i < LENGTH(COLUMNS); i++) {
        if ((int)COLUMNS[i] >= KEY_FIRST_FIELD) {
            add_field(out, puzzle, KEYS[COLUMNS[i]].name);
            continue;
        }
        value->length = 0;
        record_write_part(puzzle, COLUMNS[i], value);
        if (value->length > 0) {
            add_cell(out, buffer_string(value));
        }
        buffer_add_char(out, ',');
    }
    for (size_t i = 0; i < columns->count; i++) {
        add_field(out, puzzle, columns->names[i]);
    }
    if (more->length > 0) {
        add_cell(out, buffer_string(more));
    }
    buffer_add_char(out, '\n');
    return record_write_finish(writing, start, texts, LENGTH(texts));
}

static void warn(struct writing *writing, const char *message) {
    writing->on_diagnostic(
        writing->context,
        &(struct diagnostic){.severity = SEVERITY_WARNING, .rule = "left-out", .message = message});
}

bool csv_write_head(struct writing *writing, const struct preface *preface) {
    const struct csv_columns *columns = writing->state;
    const size_t start = writing->out->length;
    for (size_t i = 0; i < LENGTH(COLUMNS); i++) {
        buffer_format(writing->out, "%s,", KEYS[COLUMNS[i]].name);
    }
    for (size_t i = 0; i < columns->count; i++) {
        buffer_format(writing->out, "%s,", columns->names[i]);
    }
    buffer_add(writing->out, RECORD_MORE "\n");

    struct buffer message = {0};
    for (size_t i = 0; i < preface->header->count; i++) {
        buffer_format(&message, "%s%s", i > 0 ? ", " : "CSV cannot hold the pack's ",
                      preface->header->items[i].key);
    }
    if (message.length > 0) {
        buffer_add(&message, "; to keep everything, use --to yaml");
        warn(writing, buffer_string(&message));
    }
    struct variant_set shipped = {0};
    message.failed |= preface->variant_count > 0 && !shipped_variants(&shipped);
    for (size_t i = 0; i < preface->variant_count; i++) {
        const struct variant *known = variant_set_find(&shipped, preface->variants[i]->name, NULL);
        if (known && known->fingerprint == preface->variants[i]->fingerprint) {
            continue;
        }
        message.length = 0;
        buffer_format(&message,
                      "CSV cannot hold the definition of the variant %s; give it with --variants "
                      "when you read the file back",
                      preface->variants[i]->name);
        warn(writing, buffer_string(&message));
    }
    variant_set_free(&shipped);
    return record_write_finish(writing, start, &message, 1);
}
