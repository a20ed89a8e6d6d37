// Runs scripts of commands through the real engine, and checks its replies.
#pragma once

#include "tests/support/support.h"

#include <stdio.h>

#define EXAMPLE "2Q1/1B2/4/P1N1"
#define SHY_KING "8/8/8/8/8/8/p7/K7 w - - Variant \"chedoku\"; Targets \"g8=1 g7=1 h7=1 b4=-1\";"

// Pipes a script into the engine, started with `arguments`. It must end well, and in silence.
static inline const char *run_engine(const char *arguments, const char *script) {
    support_write("script", script);
    const struct run run = support_run("rexsolus-engine %s <script", arguments);
    cr_assert_eq(run.status, 0, "status %d: %s", run.status, run.err);
    cr_assert_str_empty(run.err);
    return run.out;
}

// Checks that the parts, which '|' divides, stand in the text in this order.
static inline void assert_in_order(const char *text, const char *parts) {
    const char *at = text;
    while (*parts) {
        const size_t length = strcspn(parts, "|");
        at = memmem(at, strlen(at), parts, length);
        cr_assert_not_null(at, "no \"%.*s\" in its place in:\n%s", (int)length, parts, text);
        at += length;
        parts += length + (parts[length] != '\0');
    }
}
