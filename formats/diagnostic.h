// One finding about an input, and its usual line: "cards.yaml:14:7: error: message [rule]".
#pragma once

#include "puzzles/base/buffer.h"
#include "puzzles/base/error.h"

enum severity {
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_ERROR,   // The input has a fault.
    SEVERITY_FAILURE, // We could not run: a missing file, a failed write, no memory.
};

// The rules of what readers and writers find.
#define RULE_SYNTAX "syntax"
#define RULE_MISSPELT_KEY "misspelt-key"
#define RULE_LEFT_OUT "left-out"
#define RULE_ENCODING "encoding"

// The strings are borrowed for the length of the call that is given the diagnostic.
struct diagnostic {
    const char *file; // Or NULL.
    struct place place;
    const char *id; // The puzzle's, or NULL.
    enum severity severity;
    const char *rule; // Or NULL.
    const char *message;
};

typedef void diagnostic_handler(void *context, const struct diagnostic *diagnostic);

// "note", "warning" or "error".
const char *severity_name(enum severity severity);

// Appends the line and its newline, safe for a terminal.
void diagnostic_write(const struct diagnostic *diagnostic, struct buffer *out);

// A handler that prints to standard error. It needs no context.
void diagnostic_print(void *context, const struct diagnostic *diagnostic);
