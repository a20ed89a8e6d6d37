// Reads text as a file of unknown format, and tells in one line what came of it.
#pragma once

#include "formats/format.h"
#include "tests/support/support.h"

// Two boards that most samples hold.
#define ONE "2Q1/1B2/4/P1N1"
#define TWO "1R2/4/K2N/2P1"
#define ONE_DRAWN ". . Q .\n. B . .\n. . . .\nP . N .\n"
#define TWO_DRAWN ". R . .\n. . . .\nK . . N\n. . P .\n"

struct sample_file {
    const char *text;
    // Each puzzle as "id board targets key=value", each diagnostic as "error LINE" or "warning
    // LINE", and then the header as "[key=value]"; with " | " between them.
    const char *outcome;
    const char *variant;
    const char *letters;
    const char *advice; // Some message must hold this.
};

// Both results last until the next call. `messages` may be NULL.
const char *reading_outcome(const struct sample_file *file, const char **messages);

void reading_check(const struct sample_file *files, size_t count);
