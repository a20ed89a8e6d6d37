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

// The slow path of buffer_room: enlarges the buffer to hold `extra` more bytes and a terminator.
bool buffer_grow(struct buffer *buffer, size_t extra);

// Room for `extra` more bytes, or NULL. The caller fills some and adds their number to `length`.
static inline char *buffer_room(struct buffer *buffer, size_t extra) {
    if (buffer->capacity - buffer->length <= extra && !buffer_grow(buffer, extra)) {
        return NULL;
    }
    return buffer->bytes + buffer->length;
}

// Appends `length` bytes.
static inline void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t length) {
    char *room = buffer_room(buffer, length);
    if (room && length > 0) {
        memcpy(room, bytes, length);
        buffer->length += length;
    }
}

// Appends a string, without its terminator.
static inline void buffer_add(struct buffer *buffer, const char *string) {
    buffer_add_bytes(buffer, string, strlen(string));
}

// Appends one byte.
static inline void buffer_add_char(struct buffer *buffer, char c) {
    buffer_add_bytes(buffer, &c, 1);
}

// Empties the buffer and keeps its memory.
static inline void buffer_clear(struct buffer *buffer) {
    buffer->length = 0;
    buffer->failed = false;
}

// Appends a number in decimal, faster than buffer_format would.
void buffer_add_unsigned(struct buffer *buffer, uint64_t number);

// The same for a number that may be negative.
void buffer_add_signed(struct buffer *buffer, int64_t number);

// Appends what printf would print.
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

// Appends what vprintf would print.
void buffer_vformat(struct buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// The content as a C string, never NULL, valid until the buffer next changes.
const char *buffer_string(struct buffer *buffer);

// Frees the memory and leaves the buffer empty.
void buffer_free(struct buffer *buffer);
