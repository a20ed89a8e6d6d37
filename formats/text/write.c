// Writes plain diagrams: a caption, the board, and a line for each key.
#include "formats/text/format.h"

#include "formats/board/board_text.h"
#include "formats/escape.h"
#include "formats/record_write.h"
#include "formats/side_to_move.h"

// A value goes bare if nothing in it would be trimmed or taken for YAML.
static bool is_bare(const char *value) {
    const size_t length = strlen(value);
    return length > 0 && value[0] > ' ' && !strchr("\"{[*", value[0]) && value[length - 1] > ' ' &&
           !(length > 1 && strspn(value + length - 2, ",;") == 2) &&
           record_write_is_text(value, false);
}

static void add_line(struct buffer *out, const char *key, const char *value, bool quoted) {
    buffer_format(out, "%s: ", key);
    if (quoted || !is_bare(value)) {
        escape_add_quoted(out, value, false);
    } else {
        buffer_add(out, value);
    }
    buffer_add_char(out, '\n');
}

// Below three files, ranks can pass for captions and other lines.
static void add_board(const struct position *position, bool targets, struct buffer *out) {
    if (position->board.files > 2 && position->board.ranks > 1 &&
        squares_any(position->board.pieces)) {
        board_text_write(position, targets, "", out);
        return;
    }
    buffer_add(out, "Board: \"");
    board_write_fen(&position->board, out);
    buffer_add(out, "\"\n");
}

bool text_write_puzzle(struct writing *writing, const struct puzzle *puzzle) {
    struct buffer *out = writing->out;
    const struct position *position = &puzzle->position;
    const size_t start = out->length;
    buffer_add(out, writing->count > 0 ? "\n" : "");
    if (puzzle->id[strspn(puzzle->id, "0123456789")] == '\0' && strlen(puzzle->id) < 20) {
        buffer_format(out, "Puzzle %s\n", puzzle->id);
    } else {
        add_line(out, "Id", puzzle->id, false);
    }
    add_line(out, KEYS[KEY_VARIANT].opcode, position->variant->name, false);
    const bool targets = board_text_can_show(position) && squares_any(position->board.pieces);
    add_board(position, targets, out);

    struct buffer value = {0};
    for (enum key_id key = targets ? KEY_CAPTURES_LEFT : KEY_TARGETS; key <= KEY_CAPTURES_LEFT;
         key++) {
        value.length = 0;
        record_write_part(puzzle, key, &value);
        if (value.length > 0) {
            add_line(out, KEYS[key].opcode, buffer_string(&value), false);
        }
    }
    value.length = 0;
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        const struct field *field = &puzzle->fields.items[i];
        const enum key_id key = record_key(field->key);
        if (position->black_to_move && strcmp(field->key, FIELD_TO_MOVE) == 0) {
            add_line(out, "To move", field->value, false);
        } else if (key == KEY_OTHER || (int)key < KEY_FIRST_FIELD) {
            record_write_add_more(&value, field);
        } else if (field->nested) {
            buffer_format(out, "%s: %s\n", KEYS[key].opcode, field->value);
        } else {
            add_line(out, KEYS[key].opcode, field->value, !record_write_is_plain(field, false));
        }
    }
    if (value.length > 0) {
        buffer_format(out, "More: %s\n", buffer_string(&value));
    }
    return record_write_finish(writing, start, &value, 1);
}

bool text_write_head(struct writing *writing, const struct preface *preface) {
    struct buffer *out = writing->out;
    const size_t start = out->length;
    struct buffer more = {0};
    for (size_t i = 0; i < preface->header->count; i++) {
        const struct field *field = &preface->header->items[i];
        const enum key_id key = key_named(field->key);
        const bool known = key == KEY_TITLE || key == KEY_NOTE || key == KEY_SOURCE ||
                           ascii_equal(field->key, "author") || ascii_equal(field->key, "license");
        if (known && !field->nested) {
            buffer_add_char(out, char_upper(field->key[0]));
            add_line(out, field->key + 1, field->value, false);
        } else {
            record_write_add_more(&more, field);
        }
    }
    if (more.length > 0) {
        buffer_format(out, "More: %s\n", buffer_string(&more));
    }
    record_write_variants(preface, "", out);
    buffer_add(out, out->length > start ? "\n" : "");
    return record_write_finish(writing, start, &more, 1);
}
