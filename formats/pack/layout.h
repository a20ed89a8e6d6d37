// A pack's layout, and what its reader and writer share.
#pragma once

#include "formats/format.h"

#define PACK_MAGIC "\x89RXP\r\n\x1A\n"
#define PACK_BLOCK_MARK "RXPB"

enum { PACK_VERSION = 1, PACK_MAX_INFLATED = 16 << 20, PACK_MAX_STORED = 17 << 20 };

// Offsets in the header. Each part of a pack ends with the CRC-32 of its other bytes.
enum {
    HEADER_VERSION = 8,
    HEADER_PUZZLES = 12,
    HEADER_BLOCKS = 20,
    HEADER_PREFACE_STORED = 24,
    HEADER_PREFACE_INFLATED = 28,
    HEADER_SIZE = 36,
    CHECKSUM_SIZE = 4,
};

// Offsets in an entry of the index.
enum { ENTRY_SIZE_OF_BLOCK = 0, ENTRY_PUZZLES = 4, ENTRY_SIZE = 8 };

// Offsets in a block.
enum {
    BLOCK_FIRST = 4,
    BLOCK_PUZZLES = 12,
    BLOCK_STORED = 16,
    BLOCK_INFLATED = 20,
    BLOCK_DATA = 24,
    BLOCK_OVERHEAD = BLOCK_DATA + CHECKSUM_SIZE,
};

enum { BLOCK_MAX_PUZZLES = 1 << 16 };

// Like data is kept together, so that each column gets a code of its own from deflate. A slot holds
// the ids, or the values of one key.
enum { SLOT_OF_IDS = 0, SLOT_COUNT = 16, SLOT_MAX_TEXTS = 1000 };

enum column {
    COLUMN_SHAPE_NUMBERS,
    COLUMN_SHAPES,
    COLUMN_SQUARES,
    COLUMN_CELLS,
    COLUMN_NUMBERED_SQUARES,
    COLUMN_NUMBERS,
    COLUMN_MOVE_COUNTS,
    COLUMN_MOVES,
    COLUMN_PLACED_SQUARES,
    COLUMN_PLACED_CELLS,
    COLUMN_SLOTS, // For each slot, its codes and then its data.
    COLUMN_COUNT = COLUMN_SLOTS + 2 * SLOT_COUNT,
};

// What puzzles often have in common: the variant, the size, these flags and the keys.
enum { SHAPE_HAS_TARGETS = 1, SHAPE_HAS_CAPTURES_LEFT = 2 };
enum { SHAPE_KEY_NESTED = 0x80 };

// How a value is given.
enum value_code {
    VALUE_NEXT,  // The slot's last value, with its number one higher.
    VALUE_STEP,  // The same, with any other step.
    VALUE_TEXT,  // Spelt out.
    VALUE_MOVES, // Captures, as "c4xb3 c1xb3".
    VALUE_BOARD, // A FEN board of the puzzle's size.
    VALUE_KNOWN, // This and above: one of the slot's earlier texts.
};

enum { PIECES_FOR_SHORT_MOVES = 16 };

#define SERIAL_LIMIT UINT64_C(1000000000000000000)

// A text that ends in a number, such as "L1-20".
struct serial {
    size_t prefix_length;
    uint64_t number;
};

// Splits a text before its final number, and returns whether it has one. The number is as many of
// the last 18 digits as do not start with a needless 0.
static inline bool serial_split(const char *text, size_t length, struct serial *serial) {
    size_t start = length;
    while (start > 0 && length - start < 18 && char_is_digit(text[start - 1])) {
        start--;
    }
    while (start + 1 < length && text[start] == '0') {
        start++;
    }
    *serial = (struct serial){.prefix_length = start};
    for (size_t i = start; i < length; i++) {
        serial->number = serial->number * 10 + (uint64_t)(text[i] - '0');
    }
    return start < length;
}

// Reads a little-endian number of `size` bytes.
static inline uint64_t pack_get(const uint8_t *bytes, int size) {
    uint64_t number = 0;
    while (size-- > 0) {
        number = number << 8 | bytes[size];
    }
    return number;
}

// Appends a little-endian number of `size` bytes.
static inline void pack_put(struct buffer *out, uint64_t number, int size) {
    for (int i = 0; i < size; i++) {
        buffer_add_char(out, (char)(number >> 8 * i));
    }
}

// Reads the loader's input as a pack.
void pack_read(struct loader *loader);
