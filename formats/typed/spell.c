// The parts of a puzzle as text, for the formats that are made of keys and values.
#include "formats/typed/spell.h"

#include "formats/fen_line.h"
#include "formats/quoted.h"
#include "formats/typed/caption.h"
#include "formats/unicode.h"
#include "formats/yaml_text.h"

void spell_part(const struct puzzle *puzzle, enum key_id key, struct text *out) {
    const struct position *position = &puzzle->position;
    if (key == KEY_ID || key == KEY_VARIANT) {
        text_add(out, key == KEY_ID ? puzzle->id : position->variant->name);
    } else if (key == KEY_BOARD) {
        board_write_fen(&position->board, out);
    } else if (key == KEY_TARGETS || key == KEY_CAPTURES_LEFT) {
        keys_write_numbers(key == KEY_TARGETS ? &position->targets : &position->captures_left, "=",
                           " ", out);
    }
}

bool spell_is_text(const char *text, bool lines) {
    while (*text) {
        const uint32_t c = unicode_next(&text);
        if (quoted_needs_escape(c) && !(lines && c == '\n')) {
            return false;
        }
    }
    return true;
}

bool spell_is_plain(const struct field *field, bool lines) {
    const enum key_id key = record_key(field->key);
    const char *level = caption_level(field->value, strcspn(field->value, "."));
    struct arena arena = {0};
    const bool same_type = fen_looks_nested(field, &arena) == field->nested && !arena.failed;
    arena_free(&arena);
    return same_type && (int)key >= KEY_FIRST_FIELD && !words_equal(field->key, RECORD_MORE) &&
           !(key == KEY_LEVEL && level && strcmp(level, field->value) != 0) &&
           spell_is_text(field->value, lines);
}

void spell_add_more(struct text *more, const struct field *field) {
    if (more->length > 0) {
        more->length--;
    }
    text_add(more, more->length > 0 ? ", " : "{");
    yaml_add_key(more, field->key);
    text_add(more, ": ");
    if (field->nested) {
        text_add(more, field->value);
    } else {
        yaml_add_scalar(more, field->value);
    }
    text_add_char(more, '}');
}

void spell_variants(const struct preface *preface, const char *prefix, struct text *out) {
    for (size_t i = 0; i < preface->variant_count; i++) {
        text_format(out, "%sVariants: {", prefix);
        yaml_add_key(out, preface->variants[i]->name);
        text_add(out, ": ");
        yaml_add_flow(out, &preface->variants[i]->definition);
        text_add(out, "}\n");
    }
}

bool spell_finish(struct writing *writing, size_t start, struct text *scratch, size_t count) {
    struct text *out = writing->out;
    for (size_t i = 0; i < count; i++) {
        out->failed |= scratch[i].failed;
        text_free(&scratch[i]);
    }
    for (size_t at = start; out->length - start > SOURCE_MAX_LINE; at++) {
        if (at - start > SOURCE_MAX_LINE) {
            return problem_set(writing->problem,
                               "a line would be longer than the limit of 64 KiB; shorten the text, "
                               "or use --to yaml");
        }
        start = out->bytes[at] == '\n' ? at + 1 : start;
    }
    return !out->failed || problem_no_memory(writing->problem);
}
