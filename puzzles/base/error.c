// Fills in an error's place and message.
#include "puzzles/base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

struct place place_after(struct place place, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        place.line += text[i] == '\n';
        place.column = text[i] == '\n' ? 1 : place.column + ((text[i] & 0xC0) != 0x80);
    }
    return place;
}

PRINTF_LIKE(3, 0)
static void describe(struct error *error, struct place place, const char *format,
                     va_list arguments) {
    // The old message may be among the arguments.
    char message[ERROR_MESSAGE_SIZE];
    if (vsnprintf(message, sizeof message, format, arguments) >= (int)sizeof message) {
        size_t end = sizeof message - sizeof "...";
        while (end > 0 && (message[end] & 0xC0) == 0x80) { // Never cut a UTF-8 character.
            end--;
        }
        memcpy(message + end, "...", sizeof "...");
    }
    memcpy(error->message, message, strlen(message) + 1);
    error->place = place;
    error->out_of_memory = false;
}

bool error_set(struct error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(error, (struct place){0}, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(struct error *error, struct place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(error, place, format, arguments);
    va_end(arguments);
    return false;
}

bool error_no_memory(struct error *error) {
    error_set(error, NO_MEMORY);
    error->out_of_memory = true;
    return false;
}
