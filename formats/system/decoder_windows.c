// The decoder on Windows, which has no iconv but knows the same encodings as code pages.
#include "formats/system/decoder.h"

#include "formats/system/wide_windows.h"

#include <stdlib.h>

enum { UTF16_LITTLE = 1200, UTF16_BIG = 1201, LONGEST_CHARACTER = 4 };

struct decoder {
    UINT code_page;
    enum bad_bytes bad_bytes;
};

// The code page for one of iconv's names, or 0.
static UINT code_page_named(const char *name) {
    static const struct {
        const char *names;
        UINT code_page;
    } NAMED[] = {
        {"UTF-8 UTF8", CP_UTF8},
        {"UTF-16 UTF-16LE", UTF16_LITTLE},
        {"UTF-16BE", UTF16_BIG},
        {"LATIN1", 28591},
        {"LATIN2", 28592},
        {"KOI8-R", 20866},
        {"KOI8-U", 21866},
        {"MACINTOSH", 10000},
        {"SHIFT_JIS SHIFT-JIS SJIS", 932},
        {"EUC-JP", 20932},
        {"GBK GB2312", 936},
        {"GB18030", 54936},
        {"EUC-KR", 949},
        {"BIG5", 950},
    };
    static const struct {
        const char *prefix;
        UINT first;
    } NUMBERED[] = {{"CP", 0}, {"WINDOWS-", 0}, {"IBM", 0}, {"ISO-8859-", 28590}};
    for (size_t i = 0; i < LENGTH(NAMED); i++) {
        if (ascii_is_among(name, strlen(name), NAMED[i].names)) {
            return NAMED[i].code_page;
        }
    }
    for (size_t i = 0; i < LENGTH(NUMBERED); i++) {
        const char *digits = ascii_after(name, NUMBERED[i].prefix);
        int64_t number;
        if (digits && ascii_number(digits, 1, UINT16_MAX, &number) &&
            IsValidCodePage(NUMBERED[i].first + (UINT)number)) {
            return NUMBERED[i].first + (UINT)number;
        }
    }
    return 0;
}

struct decoder *decoder_open(const char *encoding, enum bad_bytes bad_bytes) {
    const UINT code_page = code_page_named(encoding);
    struct decoder *decoder = code_page ? malloc(sizeof *decoder) : NULL;
    if (decoder) {
        *decoder = (struct decoder){code_page, bad_bytes};
    }
    return decoder;
}

// Appends the bytes as UTF-8, if they are whole characters.
static bool add_character(UINT code_page, const char *bytes, int size, struct buffer *out) {
    wchar_t wide[LONGEST_CHARACTER];
    int count = 0;
    if (code_page != UTF16_LITTLE && code_page != UTF16_BIG) {
        count =
            MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, bytes, size, wide, LENGTH(wide));
    } else {
        const int high = code_page == UTF16_LITTLE;
        for (; size % 2 == 0 && 2 * count < size; count++) {
            wide[count] = (wchar_t)((uint8_t)bytes[2 * count + high] << 8 |
                                    (uint8_t)bytes[2 * count + !high]);
        }
    }
    char utf8[3 * LONGEST_CHARACTER];
    const int length = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, count, utf8,
                                           sizeof utf8, NULL, NULL);
    buffer_add_bytes(out, utf8, (size_t)length);
    return length > 0;
}

// Windows does not say where a conversion failed, so characters are taken one at a time.
size_t decoder_convert(struct decoder *decoder, char *bytes, size_t size, bool is_last,
                       struct buffer *out) {
    size_t at = 0;
    while (at < size && (is_last || size - at >= LONGEST_CHARACTER)) {
        const size_t most = size - at < LONGEST_CHARACTER ? size - at : LONGEST_CHARACTER;
        size_t length = 1;
        while (length <= most && !add_character(decoder->code_page, bytes + at, (int)length, out)) {
            length++;
        }
        at += length <= most ? length
                             : decoder_replace_bad(decoder->bad_bytes, bytes + at, size - at, out);
    }
    return at;
}

void decoder_reset(struct decoder *decoder) {
    (void)decoder;
}

void decoder_close(struct decoder *decoder) {
    free(decoder);
}
