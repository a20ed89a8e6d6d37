// Writes and reads the names of puzzles' places in a PDF.
#include "formats/drawing/anchor.h"

#include "puzzles/base/utf8.h"

#include <stdlib.h>

// With every byte escaped, a name stays within the 32,767 bytes that a PDF's string may have.
enum { MOST_VALUE_BYTES = 2000 };

static void add_value(struct buffer *out, const char *key, const char *value) {
    if (!value || strlen(value) > MOST_VALUE_BYTES) {
        return;
    }
    buffer_format(out, "&%s=", key);
    for (; *value; value++) {
        const bool plain = strchr(ASCII_LETTERS_AND_DIGITS "-._", *value) != NULL;
        buffer_format(out, plain ? "%c" : "%%%02X", (unsigned char)*value);
    }
}

void anchor_write(const struct puzzle *puzzle, int64_t number, struct buffer *out) {
    buffer_add(out, "number=");
    buffer_add_signed(out, number);
    add_value(out, "id", puzzle->id);
    add_value(out, "variant", puzzle->position.variant->name);
    add_value(out, "to-move", puzzle->position.black_to_move ? "black" : NULL);
    add_value(out, FIELD_LEVEL, fields_value(&puzzle->fields, FIELD_LEVEL));
    add_value(out, FIELD_TITLE, fields_value(&puzzle->fields, FIELD_TITLE));
}

static const char *unescape(const char *value, struct arena *arena) {
    char *text = arena_string(arena, value, strcspn(value, "&\"\n"));
    size_t length = 0;
    for (const char *at = text; text && *at; at++) {
        if (*at == '%' && strspn(at + 1, "0123456789ABCDEF") >= 2) {
            text[length++] = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else {
            text[length++] = *at;
        }
    }
    return text && utf8_is_valid(text, length) ? arena_string(arena, text, length) : NULL;
}

const char *anchor_value(const char *name, const char *key, struct arena *arena) {
    for (const char *at = name;; at++) {
        const char *rest = ascii_after(at, key);
        if (rest && *rest == '=') {
            return unescape(rest + 1, arena);
        }
        at += strcspn(at, "&\"\n");
        if (*at != '&') {
            return NULL;
        }
    }
}
