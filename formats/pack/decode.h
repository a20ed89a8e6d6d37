// Turns the columns of one block into puzzles. It trusts nothing, for a checksum can be forged.
#pragma once

#include "formats/pack/layout.h"

// The unread part of a column.
struct column_cursor {
    const uint8_t *at;
    const uint8_t *end;
};

// What many puzzles have in common, and so is stored once.
struct pack_shape {
    const char *variant;
    uint8_t files;
    uint8_t ranks;
    uint8_t flags;
    size_t key_count;
    const uint8_t *keys; // For each, a byte and a terminated name.
};

struct decoder_slot {
    const char *texts[SLOT_MAX_TEXTS];
    size_t text_count;
    const char *prefix; // Of the last value, if that ended in a number; else NULL.
    struct serial serial;
};

// A zeroed decoder is ready.
struct pack_decoder {
    struct column_cursor columns[COLUMN_COUNT];
    struct decoder_slot slots[SLOT_COUNT];
    struct pack_shape *shapes;
    size_t shape_count;
    struct arena arena;
    struct buffer scratch;
    bool broken; // The block is not as the format says.
    bool out_of_memory;
};

// Starts on a block's inflated bytes, which must stay in place.
void decoder_start(struct pack_decoder *decoder, const uint8_t *bytes, size_t size);

// Reads a puzzle into one that is zeroed, and gives its variant's name. NULL if the block is broken
// or memory runs out.
const char *decoder_next(struct pack_decoder *decoder, struct arena *arena, struct puzzle *puzzle);

// Checks the nested values of such a puzzle, which is too slow to do for those passed over.
bool decoder_check(struct pack_decoder *decoder, struct arena *arena, const struct puzzle *puzzle);

// Whether every byte has been used.
bool decoder_is_done(const struct pack_decoder *decoder);

// Frees the decoder's memory.
void decoder_free(struct pack_decoder *decoder);
