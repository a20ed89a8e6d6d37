// Compares ASCII words and parses decimal numbers, without regard to the locale.
#include "puzzles/base/ascii.h"

const char *ascii_after(const char *string, const char *prefix) {
    for (; *prefix; string++, prefix++) {
        if (char_lower(*string) != char_lower(*prefix)) {
            return NULL;
        }
    }
    return string;
}

bool ascii_equal(const char *a, const char *b) {
    const char *rest = ascii_after(a, b);
    return rest && *rest == '\0';
}

bool ascii_is_among(const char *word, size_t length, const char *words) {
    for (; *words; words = ascii_skip_space(words)) {
        bool same = true;
        size_t at = 0;
        for (; *words && !char_is_space(*words); words++, at++) {
            same = same && at < length && char_lower(word[at]) == char_lower(*words);
        }
        if (same && at == length) {
            return true;
        }
    }
    return false;
}

bool ascii_number(const char *string, int64_t least, int64_t most, int64_t *number) {
    const bool negative = *string == '-';
    const char *at = string + (negative || *string == '+');
    int64_t value = 0;
    do {
        if (!char_is_digit(*at) || value > (INT64_MAX - (*at - '0')) / 10) {
            return false;
        }
        value = value * 10 + (*at - '0');
    } while (*++at);
    value = negative ? -value : value;
    if (value < least || value > most) {
        return false;
    }
    *number = value;
    return true;
}
