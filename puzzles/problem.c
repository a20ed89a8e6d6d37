// Fills in a problem's place and sentence.
#include "puzzles/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(3, 0)
static void describe(struct problem *problem, struct place place, const char *format,
                     va_list arguments) {
    // The old message may be among the arguments.
    char message[PROBLEM_MESSAGE_SIZE];
    if (vsnprintf(message, sizeof message, format, arguments) >= (int)sizeof message) {
        size_t end = sizeof message - sizeof "...";
        while (end > 0 && (message[end] & 0xC0) == 0x80) { // Never cut a UTF-8 character.
            end--;
        }
        memcpy(message + end, "...", sizeof "...");
    }
    memcpy(problem->message, message, strlen(message) + 1);
    problem->place = place;
    problem->out_of_memory = false;
}

bool problem_set(struct problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(problem, (struct place){0}, format, arguments);
    va_end(arguments);
    return false;
}

bool problem_at(struct problem *problem, struct place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(problem, place, format, arguments);
    va_end(arguments);
    return false;
}

bool problem_no_memory(struct problem *problem) {
    problem_set(problem, NO_MEMORY);
    problem->out_of_memory = true;
    return false;
}
