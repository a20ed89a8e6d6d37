// The parts of a puzzle as text, for the formats that are made of keys and values.
#include "formats/record_write.h"

#include "formats/escape.h"
#include "formats/text/caption.h"
#include "formats/yaml/scalars.h"
#include "puzzles/base/utf8.h"

void record_write_part(const struct puzzle *puzzle, enum key_id key, struct buffer *out) {
    const struct position *position = &puzzle->position;
    if (key == KEY_ID || key == KEY_VARIANT) {
        buffer_add(out, key == KEY_ID ? puzzle->id : position->variant->name);
    } else if (key == KEY_BOARD) {
        board_write_fen(&position->board, out);
    } else if (key == KEY_TARGETS || key == KEY_CAPTURES_LEFT) {
        keys_write_numbers(key == KEY_TARGETS ? &position->targets : &position->captures_left, "=",
                           " ", out);
    }
}

bool record_write_is_text(const char *text, bool lines) {
    while (*text) {
        const uint32_t c = utf8_next(&text);
        if (escape_is_needed(c) && !(lines && c == '\n')) {
            return false;
        }
    }
    return true;
}

bool record_write_is_plain(const struct field *field, bool lines) {
    const enum key_id key = record_key(field->key);
    const char *level =
        key == KEY_LEVEL ? caption_level(field->value, strcspn(field->value, ".")) : NULL;
    struct arena arena = {0};
    const bool same_type = record_looks_nested(field, &arena) == field->nested && !arena.failed;
    arena_free(&arena);
    return same_type && (int)key >= KEY_FIRST_FIELD && !ascii_equal(field->key, RECORD_MORE) &&
           !(level && strcmp(level, field->value) != 0) &&
           record_write_is_text(field->value, lines);
}

void record_write_add_more(struct buffer *more, const struct field *field) {
    if (more->length > 0) {
        more->length--;
    }
    buffer_add(more, more->length > 0 ? ", " : "{");
    yaml_add_key(more, field->key);
    buffer_add(more, ": ");
    if (field->nested) {
        buffer_add(more, field->value);
    } else {
        yaml_add_scalar(more, field->value);
    }
    buffer_add_char(more, '}');
}

void record_write_variants(const struct preface *preface, const char *prefix, struct buffer *out) {
    for (size_t i = 0; i < preface->variant_count; i++) {
        buffer_format(out, "%sVariants: {", prefix);
        yaml_add_key(out, preface->variants[i]->name);
        buffer_add(out, ": ");
        yaml_add_flow(out, &preface->variants[i]->definition);
        buffer_add(out, "}\n");
    }
}

bool record_write_finish(struct writing *writing, size_t start, struct buffer *scratch,
                         size_t count) {
    struct buffer *out = writing->out;
    for (size_t i = 0; i < count; i++) {
        out->failed |= scratch[i].failed;
        buffer_free(&scratch[i]);
    }
    for (size_t at = start; out->length - start > LINE_MAX_BYTES; at++) {
        if (at - start > LINE_MAX_BYTES) {
            return error_set(writing->error,
                             "a line would be longer than the limit of 64 KiB; shorten the text, "
                             "or use --to yaml");
        }
        start = out->bytes[at] == '\n' ? at + 1 : start;
    }
    return !out->failed || error_no_memory(writing->error);
}
