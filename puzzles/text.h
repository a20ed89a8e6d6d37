// A growing buffer of text or bytes. A zeroed one is empty and ready.
//
// A failed allocation sets `failed` and drops what would not fit, so callers append freely and
// look once, before they use the result.
#pragma once

#include "puzzles/util.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct text {
    char *bytes; // Not terminated: text_string does that.
    size_t length;
    size_t capacity;
    bool failed;
};

bool text_grow(struct text *text, size_t extra);

// Room for `extra` more bytes, or NULL. The caller fills some and adds their number to `length`.
static inline char *text_room(struct text *text, size_t extra) {
    if (text->capacity - text->length <= extra && !text_grow(text, extra)) {
        return NULL;
    }
    return text->bytes + text->length;
}

static inline void text_add_bytes(struct text *text, const void *bytes, size_t length) {
    char *room = text_room(text, length);
    if (room && length > 0) {
        memcpy(room, bytes, length);
        text->length += length;
    }
}

static inline void text_add(struct text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

static inline void text_add_char(struct text *text, char c) {
    text_add_bytes(text, &c, 1);
}

// Empties the text and keeps its memory.
static inline void text_clear(struct text *text) {
    text->length = 0;
    text->failed = false;
}

void text_add_unsigned(struct text *text, uint64_t number);
void text_add_signed(struct text *text, int64_t number);
void text_format(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vformat(struct text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// The content as a C string, never NULL, valid until the text next changes.
const char *text_string(struct text *text);

void text_free(struct text *text);
