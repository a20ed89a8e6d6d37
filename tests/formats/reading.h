// Reads text through a loader, and gives what came of it as text that a test can compare.
#pragma once

#include "formats/input.h"
#include "tests/support/support.h"

// Give `format` and `loader`'s options as needed; zero the rest. It lasts until the test ends.
struct outcome {
    struct loader loader;
    const char *puzzles;  // As FEN lines, without " w - -".
    const char *messages; // As diagnostics about the file "in".
    uint64_t most;        // Puzzles to take, unless 0.
};

void read_bytes(struct outcome *outcome, const void *bytes, size_t size);

struct outcome read_as(const char *format, const char *text);

// An input, and all the puzzles and the start of the one message that it should give.
struct row {
    const char *input;
    const char *puzzles;
    const char *message; // Or NULL.
};

void check_rows(const char *format, const struct row *rows, size_t count);

#define BOARD "2Q1/1B2/4/P1N1"

// The example board's line, given its id and its fields.
#define LINE(id, fields) BOARD " id \"" id "\"; Variant \"solitaire\";" fields "\n"
