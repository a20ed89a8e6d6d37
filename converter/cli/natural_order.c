// A number goes behind its length, so that the shorter is the smaller.
#include "converter/cli/natural_order.h"

#include "puzzles/base/ascii.h"

enum { MOST_DIGITS = INT8_MAX - 1 };

void natural_order_add_key(const char *text, struct buffer *out) {
    while (*text) {
        if (!char_is_digit(*text)) {
            buffer_add_char(out, char_lower(*text++));
            continue;
        }
        text += strspn(text, "0");
        const size_t all = strspn(text, "0123456789");
        const size_t digits = all < MOST_DIGITS ? all : MOST_DIGITS;
        buffer_add_char(out, '0');
        buffer_add_char(out, (char)(digits + 1));
        buffer_add_bytes(out, text, digits);
        text += digits;
    }
    buffer_add_char(out, '\0');
}
