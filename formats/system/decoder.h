// Turns text in another encoding into UTF-8. Encodings go by iconv's names.
#pragma once

#include "puzzles/base/utf8.h"

// What becomes of bytes that are no text in the encoding.
enum bad_bytes {
    BAD_BYTES_STAY_BAD,     // Each becomes a byte that UTF-8 never has.
    BAD_BYTES_ARE_LATIN_1,  // So Windows takes the five that Windows-1252 leaves out.
    BAD_BYTES_ARE_SURROGATE // Two of them, half a UTF-16 pair, become U+FFFD.
};

struct decoder;

// NULL if the system does not know the encoding, or without memory.
struct decoder *decoder_open(const char *encoding, enum bad_bytes bad_bytes);

// Appends the bytes as UTF-8, and returns how many it took: all if `is_last`, and else all but
// a few that may be an unfinished character. They are not changed.
size_t decoder_convert(struct decoder *decoder, char *bytes, size_t size, bool is_last,
                       struct buffer *out);

// Makes the decoder, which may be NULL, ready for the start of a text.
void decoder_reset(struct decoder *decoder);

// Frees the decoder, which may be NULL.
void decoder_close(struct decoder *decoder);

// For each system's decoder. Appends what stands for the bad bytes at `at`, and returns how many
// those were.
static inline size_t decoder_replace_bad(enum bad_bytes bad_bytes, const char *at, size_t left,
                                         struct buffer *out) {
    if (bad_bytes == BAD_BYTES_STAY_BAD) {
        buffer_add_char(out, '\xFF');
    } else {
        utf8_add(out, bad_bytes == BAD_BYTES_ARE_LATIN_1 ? (uint8_t)*at : UNICODE_REPLACEMENT);
    }
    return bad_bytes == BAD_BYTES_ARE_SURROGATE && left > 1 ? 2 : 1;
}
