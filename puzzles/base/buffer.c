// A growing buffer of text or bytes.
#include "puzzles/base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 256, MOST_DIGITS = 20 };

bool buffer_grow(struct buffer *buffer, size_t extra) {
    if (extra > SIZE_MAX / 4 - buffer->length) {
        buffer->failed = true;
        return false;
    }
    size_t capacity = buffer->capacity > 0 ? buffer->capacity : FIRST_CAPACITY;
    while (capacity - buffer->length <= extra) {
        capacity *= 2;
    }
    char *bytes = realloc(buffer->bytes, capacity);
    if (!bytes) {
        buffer->failed = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void buffer_add_unsigned(struct buffer *buffer, uint64_t number) {
    char *room = buffer_room(buffer, MOST_DIGITS);
    if (!room) {
        return;
    }
    size_t digits = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10) {
        digits++;
    }
    buffer->length += digits;
    for (; digits > 0; number /= 10) {
        room[--digits] = (char)('0' + number % 10);
    }
}

void buffer_add_signed(struct buffer *buffer, int64_t number) {
    if (number < 0) {
        buffer_add_char(buffer, '-');
    }
    buffer_add_unsigned(buffer, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void buffer_format(struct buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

void buffer_vformat(struct buffer *buffer, const char *format, va_list arguments) {
    va_list measuring;
    va_copy(measuring, arguments);
    const int length = vsnprintf(NULL, 0, format, measuring);
    va_end(measuring);
    char *room = length < 0 ? NULL : buffer_room(buffer, (size_t)length);
    if (!room) {
        buffer->failed = true;
        return;
    }
    vsnprintf(room, (size_t)length + 1, format, arguments);
    buffer->length += (size_t)length;
}

const char *buffer_string(struct buffer *buffer) {
    char *end = buffer_room(buffer, 0);
    if (!end) {
        return "";
    }
    *end = '\0';
    return buffer->bytes;
}

void buffer_free(struct buffer *buffer) {
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
