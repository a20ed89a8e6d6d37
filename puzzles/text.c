// A growing buffer of text or bytes.
#include "puzzles/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 256, MOST_DIGITS = 20 };

bool text_grow(struct text *text, size_t extra) {
    if (extra > SIZE_MAX / 4 - text->length) {
        text->failed = true;
        return false;
    }
    size_t capacity = text->capacity > 0 ? text->capacity : FIRST_CAPACITY;
    while (capacity - text->length <= extra) {
        capacity *= 2;
    }
    char *bytes = realloc(text->bytes, capacity);
    if (!bytes) {
        text->failed = true;
        return false;
    }
    text->bytes = bytes;
    text->capacity = capacity;
    return true;
}

void text_add_unsigned(struct text *text, uint64_t number) {
    char *room = text_room(text, MOST_DIGITS);
    if (!room) {
        return;
    }
    size_t digits = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10) {
        digits++;
    }
    text->length += digits;
    for (; digits > 0; number /= 10) {
        room[--digits] = (char)('0' + number % 10);
    }
}

void text_add_signed(struct text *text, int64_t number) {
    if (number < 0) {
        text_add_char(text, '-');
    }
    text_add_unsigned(text, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void text_format(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

void text_vformat(struct text *text, const char *format, va_list arguments) {
    va_list measuring;
    va_copy(measuring, arguments);
    const int length = vsnprintf(NULL, 0, format, measuring);
    va_end(measuring);
    char *room = length < 0 ? NULL : text_room(text, (size_t)length);
    if (!room) {
        text->failed = true;
        return;
    }
    vsnprintf(room, (size_t)length + 1, format, arguments);
    text->length += (size_t)length;
}

const char *text_string(struct text *text) {
    char *end = text_room(text, 0);
    if (!end) {
        return "";
    }
    *end = '\0';
    return text->bytes;
}

void text_free(struct text *text) {
    free(text->bytes);
    *text = (struct text){0};
}
