// Checks the form of a step's words.
#pragma once

#include "tests/support/support.h"

// Fails the test unless the text is one or two whole sentences, with no gap where a word is
// missing.
static inline void assert_sentences(const char *text) {
    const char *second = strstr(text, ". ");
    const bool capital = !char_is_lower(text[0]) || char_is_digit(text[1]);
    if (!*text || !capital || text[strlen(text) - 1] != '.' ||
        (second && strstr(second + 1, ". ")) || strstr(text, "  ") || strstr(text, " ,") ||
        strstr(text, " .")) {
        cr_assert_fail("not one or two sentences: %s", text);
    }
}
