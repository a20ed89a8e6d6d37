// Models puzzles for deflate. Nothing here asks how a piece moves, so a pack can be read without
// knowing the rules, and stays the same when they are mended.
#include "formats/pack/encode.h"

#include "formats/keys.h"
#include "puzzles/base/hash.h"

void pack_add_varint(struct buffer *out, uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        buffer_add_char(out, (char)(number | 0x80));
    }
    buffer_add_char(out, (char)number);
}

static void add_terminated(struct buffer *out, const char *string) {
    buffer_add_bytes(out, string, strlen(string) + 1);
}

// The place of these bytes in the table, or the free place for them.
static uint16_t *look_up(struct string_table *table, const struct buffer *column, const char *bytes,
                         size_t length) {
    for (uint64_t hash = hash_bytes(0, bytes, length);; hash++) {
        uint16_t *place = &table->places[hash % STRING_TABLE_PLACES];
        if (*place == 0 ||
            (table->entries[*place - 1].length == length &&
             memcmp(column->bytes + table->entries[*place - 1].offset, bytes, length) == 0)) {
            return place;
        }
    }
}

// Appends new bytes to the column, and lists them at `place` while there is room.
static void enter(struct string_table *table, uint16_t *place, struct buffer *column,
                  const char *bytes, size_t length) {
    const size_t offset = column->length;
    buffer_add_bytes(column, bytes, length);
    if (table->count < SLOT_MAX_TEXTS && !column->failed) {
        table->entries[table->count].offset = (uint32_t)offset;
        table->entries[table->count].length = (uint32_t)length;
        *place = (uint16_t)++table->count;
    }
}

// Keys get slots as they come, and the last slot takes all that come late.
static size_t slot_of(struct pack_encoder *encoder, const char *key) {
    size_t slot = SLOT_OF_IDS + 1;
    while (slot <= encoder->named_slots && strcmp(encoder->slots[slot].key.bytes, key) != 0) {
        slot++;
    }
    if (slot > encoder->named_slots && slot < SLOT_COUNT - 1) {
        add_terminated(&encoder->slots[slot].key, key);
        encoder->shape.failed |= encoder->slots[slot].key.failed;
        encoder->named_slots += !encoder->slots[slot].key.failed;
    }
    return slot;
}

static void add_shape(struct pack_encoder *encoder, const struct puzzle *puzzle, uint8_t *slots) {
    const struct position *position = &puzzle->position;
    struct buffer *shape = &encoder->shape;
    buffer_clear(shape);
    add_terminated(shape, position->variant->name);
    const uint8_t sizes[] = {
        position->board.files,
        position->board.ranks,
        (uint8_t)((squares_any(position->targets.squares) ? SHAPE_HAS_TARGETS : 0) |
                  (squares_any(position->captures_left.squares) ? SHAPE_HAS_CAPTURES_LEFT : 0)),
    };
    buffer_add_bytes(shape, sizes, sizeof sizes);
    pack_add_varint(shape, puzzle->fields.count);
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        const struct field *field = &puzzle->fields.items[i];
        slots[i] = (uint8_t)slot_of(encoder, field->key);
        buffer_add_char(shape, (char)(slots[i] | (field->nested ? SHAPE_KEY_NESTED : 0)));
        add_terminated(shape, field->key);
    }
    struct buffer *column = &encoder->columns[COLUMN_SHAPES];
    uint16_t *place = look_up(&encoder->shapes, column, shape->bytes, shape->length);
    pack_add_varint(&encoder->columns[COLUMN_SHAPE_NUMBERS],
                    *place ? *place - 1U : encoder->shape_count++);
    if (*place == 0) {
        enter(&encoder->shapes, place, column, shape->bytes, shape->length);
    }
}

// Appends a bit for each square of the board to one column, and the byte that each square of the
// set has to the next.
static void add_squares(struct buffer *columns, const struct board *board, struct squares set,
                        const void *values) {
    uint8_t bits[(SQUARE_COUNT + 7) / 8] = {0};
    uint8_t bytes[SQUARE_COUNT];
    size_t count = 0;
    while (squares_any(set)) {
        const square_id square = squares_pop(&set);
        const int index = square_file(square) * board->ranks + square_rank(square);
        bits[index / 8] |= (uint8_t)(1U << index % 8);
        bytes[count++] = ((const uint8_t *)values)[square];
    }
    buffer_add_bytes(&columns[0], bits, ((size_t)board->files * board->ranks + 7) / 8);
    buffer_add_bytes(&columns[1], bytes, count);
}

static void add_board(struct buffer *columns, const struct board *board) {
    add_squares(columns, board, squares_or(board->pieces, board->walls), board->cell);
}

// Reads a square in lower case that is in the set, and gives its rank in the set.
static const char *read_member(const char *at, struct squares set, square_id *square,
                               uint8_t *index) {
    at = char_is_lower(*at) && at[1] != '0' ? square_read(at, square) : NULL;
    if (!at || !squares_has(set, *square)) {
        return NULL;
    }
    const uint64_t below = ((uint64_t)1 << (*square & 63)) - 1;
    *index = (uint8_t)(*square < 64 ? bits_count(set.word[0] & below)
                                    : bits_count(set.word[0]) + bits_count(set.word[1] & below));
    return at;
}

// Takes only captures that are spelt as the decoder spells them.
static bool add_moves(struct pack_encoder *encoder, struct squares pieces, const char *at) {
    uint8_t bytes[2 * SQUARE_COUNT];
    size_t length = 0;
    int left = squares_count(pieces);
    for (;; at++) {
        square_id from;
        square_id to;
        uint8_t taker;
        uint8_t taken;
        at = read_member(at, pieces, &from, &taker);
        if (!at || *at != 'x') {
            return false;
        }
        squares_remove(&pieces, from);
        at = read_member(at + 1, pieces, &to, &taken);
        if (!at || (*at != ' ' && *at != '\0')) {
            return false;
        }
        if (left-- <= PIECES_FOR_SHORT_MOVES) {
            bytes[length++] = (uint8_t)(taker << 4 | taken);
        } else {
            bytes[length++] = taker;
            bytes[length++] = taken;
        }
        if (*at == '\0') {
            break;
        }
    }
    buffer_add_char(&encoder->columns[COLUMN_MOVE_COUNTS], (char)left);
    buffer_add_bytes(&encoder->columns[COLUMN_MOVES], bytes, length);
    return true;
}

static bool add_placement(struct pack_encoder *encoder, const struct board *start,
                          const char *text) {
    struct board board;
    struct error error;
    if (!strchr(text, '/') || !board_read_fen(text, &board, &error) ||
        board.files != start->files || board.ranks != start->ranks) {
        return false;
    }
    buffer_clear(&encoder->scratch);
    board_write_fen(&board, &encoder->scratch);
    encoder->shape.failed |= encoder->scratch.failed;
    if (strcmp(buffer_string(&encoder->scratch), text) != 0) {
        return false;
    }
    add_board(&encoder->columns[COLUMN_PLACED_SQUARES], &board);
    return true;
}

static void add_value(struct pack_encoder *encoder, size_t slot_number, const char *value) {
    struct encoder_slot *slot = &encoder->slots[slot_number];
    struct buffer *codes = &encoder->columns[COLUMN_SLOTS + 2 * slot_number];
    struct buffer *data = codes + 1;
    const size_t length = strlen(value);
    struct serial serial;
    const bool has_serial = serial_split(value, length, &serial);
    const bool follows =
        has_serial && slot->has_serial && !data->failed &&
        serial.prefix_length == slot->serial.prefix_length &&
        memcmp(data->bytes + slot->prefix_offset, value, serial.prefix_length) == 0;
    const uint64_t last = slot->serial.number;
    // Small numbers in fields, such as levels, tend to come again and again.
    const bool steps = follows && (slot_number == SLOT_OF_IDS || serial.number > 99);
    uint16_t *place = steps ? NULL : look_up(&slot->texts, data, value, length + 1);
    if (place && *place) {
        pack_add_varint(codes, VALUE_KNOWN + *place - 1U);
        return;
    }
    if (place) {
        buffer_add_char(codes, VALUE_TEXT);
        slot->prefix_offset = data->length;
        enter(&slot->texts, place, data, value, length + 1);
    } else if (serial.number == last + 1) {
        buffer_add_char(codes, VALUE_NEXT);
    } else {
        buffer_add_char(codes, VALUE_STEP);
        pack_add_varint(data, serial.number >= last ? 2 * (serial.number - last)
                                                    : 2 * (last - serial.number) - 1);
    }
    slot->has_serial = has_serial;
    slot->serial = serial;
}

static void add_field(struct pack_encoder *encoder, const struct board *board, size_t slot,
                      const struct field *field) {
    struct buffer *codes = &encoder->columns[COLUMN_SLOTS + 2 * slot];
    const bool is_solution = !field->nested && strcmp(field->key, FIELD_SOLUTION) == 0;
    if (is_solution && add_moves(encoder, board->pieces, field->value)) {
        buffer_add_char(codes, VALUE_MOVES);
    } else if (is_solution && add_placement(encoder, board, field->value)) {
        buffer_add_char(codes, VALUE_BOARD);
    } else {
        add_value(encoder, slot, field->value);
    }
}

bool encoder_add(struct pack_encoder *encoder, const struct puzzle *puzzle) {
    const struct position *position = &puzzle->position;
    const struct board *board = &position->board;
    uint8_t slots[MAX_FIELDS];
    add_shape(encoder, puzzle, slots);
    add_board(&encoder->columns[COLUMN_SQUARES], board);
    const struct square_numbers *numbers[] = {&position->targets, &position->captures_left};
    for (size_t i = 0; i < LENGTH(numbers); i++) {
        if (squares_any(numbers[i]->squares)) {
            add_squares(&encoder->columns[COLUMN_NUMBERED_SQUARES], board, numbers[i]->squares,
                        numbers[i]->value);
        }
    }
    add_value(encoder, SLOT_OF_IDS, puzzle->id ? puzzle->id : "");
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        add_field(encoder, board, slots[i], &puzzle->fields.items[i]);
    }
    encoder->count++;
    return !encoder->shape.failed;
}

size_t encoder_size(const struct pack_encoder *encoder) {
    size_t size = 0;
    for (size_t i = 0; i < COLUMN_SLOTS + 2 * (encoder->named_slots + 2); i++) {
        size += encoder->columns[i].length;
    }
    return size;
}

static void clear_table(struct string_table *table) {
    if (table->count > 0) {
        memset(table->places, 0, sizeof table->places);
    }
    table->count = 0;
}

void encoder_clear(struct pack_encoder *encoder) {
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        // Else each column would keep the memory of the largest value that it ever held.
        if (encoder->columns[i].capacity > PACK_MAX_INFLATED / COLUMN_COUNT) {
            buffer_free(&encoder->columns[i]);
        }
        buffer_clear(&encoder->columns[i]);
    }
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        clear_table(&encoder->slots[i].texts);
        buffer_clear(&encoder->slots[i].key);
        encoder->slots[i].has_serial = false;
    }
    clear_table(&encoder->shapes);
    encoder->count = 0;
    encoder->shape_count = 0;
    encoder->named_slots = 0;
}

void encoder_free(struct pack_encoder *encoder) {
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        buffer_free(&encoder->columns[i]);
    }
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        buffer_free(&encoder->slots[i].key);
    }
    buffer_free(&encoder->shape);
    buffer_free(&encoder->scratch);
}
