// Runs another program, with no shell, and collects what it writes.
#pragma once

#include "puzzles/base/buffer.h"

#include <stdio.h>

enum program_end {
    PROGRAM_SUCCEEDED,
    PROGRAM_FAILED,  // It ran, and ended with a status other than 0.
    PROGRAM_MISSING, // It is not on the PATH.
    PROGRAM_TOO_SLOW,
    PROGRAM_NOT_RUN, // For want of memory or of a temporary file; errno says which.
};

struct program_output {
    struct buffer out;
    char complaint[200]; // The first line of its standard error.
};

// Runs the program that the first argument names, for at most `seconds`. It reads `input` from the
// start, or nothing if that is NULL. The output replaces what `output` held; the caller frees it.
enum program_end program_run(const char *const *arguments, FILE *input, int seconds,
                             struct program_output *output);

// The same for a program that is to read these bytes.
enum program_end program_filter(const char *const *arguments, const struct buffer *input,
                                int seconds, struct program_output *output);

// For program_run: runs the program on these files as its standard input, output and error. It is
// in program_posix.c and program_windows.c.
enum program_end program_run_on(const char *const *arguments, FILE *const streams[3], int seconds);
