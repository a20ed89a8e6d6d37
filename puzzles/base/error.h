// What library code hands back when input is wrong: a place and a message.
#pragma once

#include "puzzles/base/util.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A place in a text. Both count from 1, the column in characters. Zero means not known.
struct place {
    uint32_t line;
    uint32_t column;
};

// The place after `length` bytes of UTF-8 that start at `place`.
struct place place_after(struct place place, const char *text, size_t length);

enum { ERROR_MESSAGE_SIZE = 400 };

#define NO_MEMORY "out of memory; free some and try again"

struct error {
    struct place place;
    bool out_of_memory;               // The input may be sound.
    char message[ERROR_MESSAGE_SIZE]; // "what is wrong; what to do"
};

// Sets the message, with no place. A message that is too long is cut. Like the next two, it returns
// false, so that a failing function can end with `return error_set(...)`.
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// Sets the message and its place.
bool error_at(struct error *error, struct place place, const char *format, ...) PRINTF_LIKE(3, 4);

// Says that memory ran out.
bool error_no_memory(struct error *error);
