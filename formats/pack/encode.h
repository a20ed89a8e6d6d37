// Turns puzzles into the columns of one block.
#pragma once

#include "formats/pack/layout.h"

enum { CATALOGUE_PLACES = 2048 };

// Finds byte strings that a column already holds. It takes up to SLOT_MAX_TEXTS of them.
struct string_table {
    size_t count;
    uint16_t places[CATALOGUE_PLACES]; // By hash: an entry's number from 1, or 0.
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
struct encoder {
    struct buffer columns[COLUMN_COUNT];
    uint32_t count;

    struct string_table shapes;
    size_t shape_count;
    struct buffer shape;   // The current puzzle's.
    struct buffer scratch; // For a placement, written back.
    struct encoder_slot slots[SLOT_COUNT];
    size_t named_slots;
};

// False only without memory.
bool encoder_add(struct encoder *encoder, const struct puzzle *puzzle);

// The bytes in all columns.
size_t encoder_size(const struct encoder *encoder);

// Makes ready for the next block.
void encoder_clear(struct encoder *encoder);
void encoder_free(struct encoder *encoder);

void pack_add_varint(struct buffer *out, uint64_t number);
