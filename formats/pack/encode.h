// Turns puzzles into the columns of one block.
#pragma once

#include "formats/pack/layout.h"

enum { STRING_TABLE_PLACES = 2048 };

// Finds byte strings that a column already holds. It takes up to SLOT_MAX_TEXTS of them.
struct string_table {
    size_t count;
    uint16_t places[STRING_TABLE_PLACES]; // By hash: an entry's number from 1, or 0.
    struct {
        uint32_t offset;
        uint32_t length;
    } entries[SLOT_MAX_TEXTS];
};

struct encoder_slot {
    struct string_table texts;
    struct buffer key;
    bool has_serial;
    size_t prefix_offset; // In the slot's data.
    struct serial serial;
};

// A zeroed encoder is ready.
struct pack_encoder {
    struct buffer columns[COLUMN_COUNT];
    uint32_t count;

    struct string_table shapes;
    size_t shape_count;
    struct buffer shape;   // The current puzzle's.
    struct buffer scratch; // For a placement, written back.
    struct encoder_slot slots[SLOT_COUNT];
    size_t named_slots;
};

// Adds a puzzle to the columns. False only without memory.
bool encoder_add(struct pack_encoder *encoder, const struct puzzle *puzzle);

// The bytes in all columns.
size_t encoder_size(const struct pack_encoder *encoder);

// Makes ready for the next block.
void encoder_clear(struct pack_encoder *encoder);

// Frees the encoder's memory.
void encoder_free(struct pack_encoder *encoder);

// Appends a number in as few bytes as it needs, seven bits to each, lowest first.
void pack_add_varint(struct buffer *out, uint64_t number);
