// Reads, writes and validates UTF-8.
#include "puzzles/base/utf8.h"

// The length of the well-formed character at `bytes`, or 0. It reads no further than a bad byte.
static size_t decode(const uint8_t *bytes, size_t available, uint32_t *character) {
    static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0x80) {
        *character = bytes[0];
        return 1;
    }
    const size_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8 || length > available) {
        return 0;
    }
    uint32_t value = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    *character = value;
    const bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    return value >= LEAST[length] && value <= 0x10FFFF && !surrogate ? length : 0;
}

uint32_t utf8_next(const char **at) {
    if (**at == '\0') {
        return 0;
    }
    uint32_t character = 0;
    const size_t length = decode((const uint8_t *)*at, SIZE_MAX, &character);
    *at += length > 0 ? length : 1;
    return length > 0 ? character : UNICODE_REPLACEMENT;
}

void utf8_add(struct buffer *out, uint32_t character) {
    if (character < 0x80) {
        buffer_add_char(out, (char)character);
        return;
    }
    const unsigned tail = 1U + (character >= 0x800) + (character >= 0x10000);
    buffer_add_char(out, (char)(0xFF80U >> tail | character >> 6 * tail));
    for (unsigned i = tail; i-- > 0;) {
        buffer_add_char(out, (char)(0x80 | (character >> 6 * i & 0x3F)));
    }
}

bool utf8_is_valid(const char *bytes, size_t length) {
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        const size_t step = decode((const uint8_t *)bytes + at, length - at, &character);
        if (step == 0) {
            return false;
        }
        at += step;
    }
    return true;
}

uint32_t utf8_column(const char *line, const char *at) {
    uint32_t column = 1;
    for (; line < at; line++) {
        column += (*line & 0xC0) != 0x80;
    }
    return column;
}
