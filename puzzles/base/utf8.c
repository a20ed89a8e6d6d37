// UTF-8, and keeping users' text as text in terminals and JSON.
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

// Controls, line separators, and the marks that reorder the text around them.
static bool is_obeyed(uint32_t c) {
    return c < 0x20 || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

// Appends the ASCII at the start that needs no escape anywhere, and returns what follows.
static const char *add_plain(struct buffer *out, const char *string) {
    size_t plain = 0;
    while (string[plain] >= ' ' && string[plain] <= '~' && string[plain] != '"' &&
           string[plain] != '\\') {
        plain++;
    }
    buffer_add_bytes(out, string, plain);
    return string + plain;
}

void escape_add_printable(struct buffer *out, const char *string) {
    while (*(string = add_plain(out, string))) {
        const uint32_t c = utf8_next(&string);
        if (c == '\n' || c == '\t') {
            buffer_add(out, c == '\n' ? "\\n" : "\\t");
        } else if (is_obeyed(c)) {
            buffer_format(out, c < 0x100 ? "\\x%02x" : "\\u%04x", (unsigned)c);
        } else {
            utf8_add(out, c);
        }
    }
}

void escape_add_json(struct buffer *out, const char *string) {
    buffer_add_char(out, '"');
    while (*(string = add_plain(out, string))) {
        const uint32_t c = utf8_next(&string);
        if (c == '"' || c == '\\' || c == '\n') {
            buffer_add_char(out, '\\');
            buffer_add_char(out, (char)(c == '\n' ? 'n' : c));
        } else if (is_obeyed(c)) {
            buffer_format(out, "\\u%04x", (unsigned)c);
        } else {
            utf8_add(out, c);
        }
    }
    buffer_add_char(out, '"');
}
