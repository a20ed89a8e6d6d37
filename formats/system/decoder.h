// Turns text in another encoding into UTF-8, with iconv.
#pragma once

#include "puzzles/base/buffer.h"

// What becomes of bytes that are no text in the encoding.
enum bad_bytes {
    BAD_BYTES_STAY_BAD,     // Each becomes a byte that UTF-8 never has.
    BAD_BYTES_ARE_LATIN_1,  // So Windows takes the five that Windows-1252 leaves out.
    BAD_BYTES_ARE_SURROGATE // Two of them, half a UTF-16 pair, become U+FFFD.
};

struct decoder;

// NULL if iconv does not know the encoding, or without memory.
struct decoder *decoder_open(const char *encoding, enum bad_bytes bad_bytes);

// Appends the bytes as UTF-8, and returns how many it took: all if `is_last`, and else all but
// those of an unfinished character. They are not changed.
size_t decoder_convert(struct decoder *decoder, char *bytes, size_t size, bool is_last,
                       struct buffer *out);

// Makes the decoder, which may be NULL, ready for the start of a text.
void decoder_reset(struct decoder *decoder);

// Frees the decoder, which may be NULL.
void decoder_close(struct decoder *decoder);
