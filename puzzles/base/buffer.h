// A growing buffer of text or bytes. A zeroed one is empty and ready.
//
// A failed allocation sets `failed` and drops what would not fit, so callers append freely and
// look once, before they use the result.
#pragma once

#include "puzzles/base/util.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct buffer {
    char *bytes; // Not terminated: buffer_string does that.
    size_t length;
    size_t capacity;
    bool failed;
};

bool buffer_grow(struct buffer *buffer, size_t extra);

// Room for `extra` more bytes, or NULL. The caller fills some and adds their number to `length`.
static inline char *buffer_room(struct buffer *buffer, size_t extra) {
    if (buffer->capacity - buffer->length <= extra && !buffer_grow(buffer, extra)) {
        return NULL;
    }
    return buffer->bytes + buffer->length;
}

static inline void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t length) {
    char *room = buffer_room(buffer, length);
    if (room && length > 0) {
        memcpy(room, bytes, length);
        buffer->length += length;
    }
}

static inline void buffer_add(struct buffer *buffer, const char *string) {
    buffer_add_bytes(buffer, string, strlen(string));
}

static inline void buffer_add_char(struct buffer *buffer, char c) {
    buffer_add_bytes(buffer, &c, 1);
}

// Empties the text and keeps its memory.
static inline void buffer_clear(struct buffer *buffer) {
    buffer->length = 0;
    buffer->failed = false;
}

void buffer_add_unsigned(struct buffer *buffer, uint64_t number);
void buffer_add_signed(struct buffer *buffer, int64_t number);
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vformat(struct buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// The content as a C string, never NULL, valid until the text next changes.
const char *buffer_string(struct buffer *buffer);

void buffer_free(struct buffer *buffer);
