// Undoes encode.c. A read past a column's end gives zeros and marks the block as broken.
#include "formats/pack/decode.h"

#include "formats/keys.h"
#include "formats/yaml/scalars.h"
#include "puzzles/base/utf8.h"

// A solution's text: up to "a10xa10 " for each piece.
enum { MOVES_TEXT_SIZE = 8 * SQUARE_COUNT };

// Marks the block as broken unless the condition holds, and returns whether it is still sound.
static bool expect(struct pack_decoder *decoder, bool condition) {
    decoder->broken |= !condition;
    return !decoder->broken;
}

static uint8_t take_byte(struct pack_decoder *decoder, struct column_cursor *cursor) {
    return expect(decoder, cursor->at < cursor->end) ? *cursor->at++ : 0;
}

static uint64_t take_varint(struct pack_decoder *decoder, struct column_cursor *cursor) {
    uint64_t number = 0;
    for (int shift = 0; expect(decoder, shift < 63); shift += 7) {
        const uint8_t byte = take_byte(decoder, cursor);
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
    return 0;
}

static const char *take_text(struct pack_decoder *decoder, struct column_cursor *cursor) {
    const char *text = (const char *)cursor->at;
    const uint8_t *end = memchr(text, '\0', (size_t)(cursor->end - cursor->at));
    if (!expect(decoder, end && utf8_is_valid(text, (size_t)(end - cursor->at)))) {
        return "";
    }
    cursor->at = end + 1;
    return text;
}

void decoder_start(struct pack_decoder *decoder, const uint8_t *bytes, size_t size) {
    decoder->broken = false;
    decoder->shape_count = 0;
    arena_reset(&decoder->arena);
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        decoder->slots[i].text_count = 0;
        decoder->slots[i].prefix = NULL;
    }
    struct column_cursor cursor = {bytes, bytes + size};
    uint64_t lengths[COLUMN_COUNT] = {0};
    const uint64_t used = take_varint(decoder, &cursor);
    for (size_t i = 0; i < used && expect(decoder, i < COLUMN_COUNT); i++) {
        lengths[i] = take_varint(decoder, &cursor);
    }
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        const bool fits = expect(decoder, lengths[i] <= (uint64_t)(cursor.end - cursor.at));
        decoder->columns[i] =
            (struct column_cursor){cursor.at, cursor.at + (fits ? lengths[i] : 0)};
        cursor.at = decoder->columns[i].end;
    }
    expect(decoder, cursor.at == cursor.end);
}

static void take_new_shape(struct pack_decoder *decoder, struct arena *arena,
                           struct pack_shape *shape) {
    struct column_cursor *cursor = &decoder->columns[COLUMN_SHAPES];
    shape->variant = take_text(decoder, cursor);
    shape->files = take_byte(decoder, cursor);
    shape->ranks = take_byte(decoder, cursor);
    shape->flags = take_byte(decoder, cursor);
    const uint64_t key_count = take_varint(decoder, cursor);
    shape->key_count = (size_t)key_count;
    shape->keys = cursor->at;
    expect(decoder, shape->files >= 1 && shape->files <= BOARD_MAX_FILES && shape->ranks >= 1 &&
                        shape->ranks <= BOARD_MAX_RANKS && key_count <= MAX_FIELDS &&
                        shape->flags <= (SHAPE_HAS_TARGETS | SHAPE_HAS_CAPTURES_LEFT));
    struct fields keys = {0};
    struct error error;
    for (size_t i = 0; i < shape->key_count && !decoder->broken; i++) {
        const int slot = take_byte(decoder, cursor) & ~SHAPE_KEY_NESTED;
        const struct field field = {.key = take_text(decoder, cursor)};
        expect(decoder, slot < SLOT_COUNT && strcmp(key_of_field(field.key), field.key) == 0 &&
                            keys_add_field(&keys, arena, &field, &error));
    }
}

static const struct pack_shape *take_shape(struct pack_decoder *decoder, struct arena *arena) {
    const uint64_t number = take_varint(decoder, &decoder->columns[COLUMN_SHAPE_NUMBERS]);
    if (!expect(decoder, number <= decoder->shape_count)) {
        return NULL;
    }
    if (number == decoder->shape_count) {
        decoder->shapes = arena_extend(&decoder->arena, decoder->shapes, decoder->shape_count,
                                       sizeof(struct pack_shape));
        if (!decoder->shapes) {
            decoder->out_of_memory = true;
            return NULL;
        }
        take_new_shape(decoder, arena, &decoder->shapes[decoder->shape_count++]);
    }
    return decoder->broken ? NULL : &decoder->shapes[number];
}

// Reads a bit for each square of the board.
static struct squares take_squares(struct pack_decoder *decoder, struct column_cursor *cursor,
                                   const struct pack_shape *shape) {
    struct squares set = {{0, 0}};
    const int count = shape->files * shape->ranks;
    int file_start = 0;
    int gap = 0; // A square's number less its index, in this file.
    for (int first = 0; first < count; first += 8) {
        for (unsigned bits = take_byte(decoder, cursor); bits; bits &= bits - 1) {
            const int index = first + __builtin_ctz(bits);
            if (!expect(decoder, index < count)) {
                break;
            }
            for (; index >= file_start + shape->ranks; file_start += shape->ranks) {
                gap += BOARD_MAX_RANKS - shape->ranks;
            }
            squares_add(&set, (square_id)(index + gap));
        }
    }
    return set;
}

// The board must be zeroed.
static void take_board(struct pack_decoder *decoder, enum column column,
                       const struct pack_shape *shape, struct board *board) {
    board->files = shape->files;
    board->ranks = shape->ranks;
    struct column_cursor *cursors = &decoder->columns[column];
    for (struct squares rest = take_squares(decoder, &cursors[0], shape); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const char cell = (char)take_byte(decoder, &cursors[1]);
        expect(decoder, char_is_letter(cell) || cell == CELL_WALL);
        board->cell[square] = cell;
        squares_add(cell == CELL_WALL ? &board->walls : &board->pieces, square);
    }
}

static void take_numbers(struct pack_decoder *decoder, const struct pack_shape *shape,
                         struct square_numbers *numbers) {
    numbers->squares = take_squares(decoder, &decoder->columns[COLUMN_NUMBERED_SQUARES], shape);
    for (struct squares rest = numbers->squares; squares_any(rest);) {
        const int8_t value = (int8_t)take_byte(decoder, &decoder->columns[COLUMN_NUMBERS]);
        expect(decoder, value >= -SQUARE_NUMBER_MAX && value <= SQUARE_NUMBER_MAX);
        numbers->value[squares_pop(&rest)] = value;
    }
}

static char *put_square(char *at, square_id square) {
    memcpy(at, square_name(square), 3);
    return at + (square_rank(square) < 9 ? 2 : 3);
}

static const char *take_moves(struct pack_decoder *decoder, struct squares pieces,
                              struct arena *arena) {
    square_id left[SQUARE_COUNT];
    size_t count = 0;
    while (squares_any(pieces)) {
        left[count++] = squares_pop(&pieces);
    }
    const size_t final_count = take_byte(decoder, &decoder->columns[COLUMN_MOVE_COUNTS]);
    if (!expect(decoder, final_count >= 1 && final_count < count)) {
        return "";
    }
    char text[MOVES_TEXT_SIZE];
    char *at = text;
    for (; count > final_count; count--) {
        struct column_cursor *cursor = &decoder->columns[COLUMN_MOVES];
        const size_t byte = take_byte(decoder, cursor);
        const bool is_short = count <= PIECES_FOR_SHORT_MOVES;
        const size_t taker = is_short ? byte >> 4 : byte;
        const size_t taken = is_short ? byte & 15 : take_byte(decoder, cursor);
        if (!expect(decoder, taker < count && taken < count - 1)) {
            return "";
        }
        at = put_square(at, left[taker]);
        *at++ = 'x';
        memmove(left + taker, left + taker + 1, count - 1 - taker);
        at = put_square(at, left[taken]);
        *at++ = ' ';
    }
    return arena_string(arena, text, (size_t)(at - text) - 1);
}

static const char *keep_scratch(struct pack_decoder *decoder, struct arena *arena) {
    const struct buffer *scratch = &decoder->scratch;
    return scratch->failed ? NULL : arena_string(arena, scratch->bytes, scratch->length);
}

static const char *take_serial(struct pack_decoder *decoder, struct decoder_slot *slot,
                               uint64_t step, struct arena *arena) {
    // An odd step goes down. Below zero the number wraps round, to far above the limit.
    slot->serial.number += step % 2 ? ~(step / 2) : step / 2;
    if (!expect(decoder, slot->prefix && slot->serial.number < SERIAL_LIMIT)) {
        return "";
    }
    buffer_clear(&decoder->scratch);
    buffer_add_bytes(&decoder->scratch, slot->prefix, slot->serial.prefix_length);
    buffer_add_unsigned(&decoder->scratch, slot->serial.number);
    return keep_scratch(decoder, arena);
}

// NULL without memory.
static const char *take_value(struct pack_decoder *decoder, size_t slot_number,
                              const struct pack_shape *shape, const struct board *board,
                              struct arena *arena) {
    struct decoder_slot *slot = &decoder->slots[slot_number];
    struct column_cursor *codes = &decoder->columns[COLUMN_SLOTS + 2 * slot_number];
    struct column_cursor *data = codes + 1;
    const uint64_t code = take_varint(decoder, codes);
    switch (code) {
    case VALUE_NEXT:
        return take_serial(decoder, slot, 2, arena);
    case VALUE_STEP:
        return take_serial(decoder, slot, take_varint(decoder, data), arena);
    case VALUE_TEXT: {
        const char *text = take_text(decoder, data);
        slot->prefix = serial_split(text, strlen(text), &slot->serial) ? text : NULL;
        if (slot->text_count < SLOT_MAX_TEXTS) {
            slot->texts[slot->text_count++] = text;
        }
        return text;
    }
    case VALUE_MOVES:
        return take_moves(decoder, board->pieces, arena);
    case VALUE_BOARD: {
        struct board placed = {0};
        take_board(decoder, COLUMN_PLACED_SQUARES, shape, &placed);
        buffer_clear(&decoder->scratch);
        board_write_fen(&placed, &decoder->scratch);
        return keep_scratch(decoder, arena);
    }
    default:
        return expect(decoder, code - VALUE_KNOWN < slot->text_count)
                   ? slot->texts[code - VALUE_KNOWN]
                   : "";
    }
}

static bool take_fields(struct pack_decoder *decoder, const struct pack_shape *shape,
                        struct arena *arena, struct puzzle *puzzle) {
    struct fields *fields = &puzzle->fields;
    size_t room = 0; // What the values add up to, though many may share one text.
    for (const uint8_t *key = shape->keys; fields->count < shape->key_count; fields->count++) {
        // Handlers may add fields, so the array grows as fields_set expects.
        fields->items = arena_extend(arena, fields->items, fields->count, sizeof(struct field));
        if (!fields->items) {
            return false;
        }
        struct field *field = &fields->items[fields->count];
        *field = (struct field){.key = (const char *)key + 1, .nested = *key & SHAPE_KEY_NESTED};
        field->value = take_value(decoder, *key & (SHAPE_KEY_NESTED - 1), shape,
                                  &puzzle->position.board, arena);
        if (!field->value) {
            return false;
        }
        room += strlen(field->value);
        if (!expect(decoder, room <= PACK_MAX_INFLATED)) {
            break;
        }
        key += strlen(field->key) + 2;
    }
    return true;
}

const char *decoder_next(struct pack_decoder *decoder, struct arena *arena, struct puzzle *puzzle) {
    const struct pack_shape *shape = take_shape(decoder, arena);
    struct position *position = &puzzle->position;
    if (shape) {
        take_board(decoder, COLUMN_SQUARES, shape, &position->board);
        if (shape->flags & SHAPE_HAS_TARGETS) {
            take_numbers(decoder, shape, &position->targets);
        }
        if (shape->flags & SHAPE_HAS_CAPTURES_LEFT) {
            take_numbers(decoder, shape, &position->captures_left);
        }
        puzzle->id = take_value(decoder, SLOT_OF_IDS, shape, &position->board, arena);
        decoder->out_of_memory |= !puzzle->id || !take_fields(decoder, shape, arena, puzzle);
    }
    decoder->out_of_memory |= arena->failed;
    return shape && !decoder->broken && !decoder->out_of_memory ? shape->variant : NULL;
}

bool decoder_check(struct pack_decoder *decoder, struct arena *arena, const struct puzzle *puzzle) {
    for (size_t i = 0; i < puzzle->fields.count && !decoder->broken; i++) {
        const struct field *field = &puzzle->fields.items[i];
        expect(decoder, !field->nested || yaml_is_nested(field->key, field->value, arena));
    }
    decoder->out_of_memory |= arena->failed;
    return !decoder->broken;
}

bool decoder_is_done(const struct pack_decoder *decoder) {
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (decoder->columns[i].at != decoder->columns[i].end) {
            return false;
        }
    }
    return !decoder->broken;
}

void decoder_free(struct pack_decoder *decoder) {
    arena_free(&decoder->arena);
    buffer_free(&decoder->scratch);
}
