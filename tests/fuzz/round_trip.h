// Reads any bytes in one format, and checks that what was read comes back the same from YAML, FEN
// and the pack. The fuzzer and the tests that replay its finds share this.
#pragma once

#include "formats/input.h"
#include "formats/pack/encode.h"
#include "formats/shipped.h"
#include "formats/writer.h"
#include "puzzles/base/utf8.h"

#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

static const char *const LOSSLESS[] = {"yaml", "fen", "pack"};

struct trip {
    struct variant_set variants;
    struct loader loader;
    bool writes;
    struct writer *writers[LENGTH(LOSSLESS)];
    struct buffer content; // All that was read, spelt out without the help of any writer.
    struct buffer messages;
};

static inline void trip_require(bool condition, const char *what, const char *detail) {
    if (!condition) {
        fprintf(stderr, "%s\n%s\n", what, detail);
        abort();
    }
}

static inline void trip_note_text(struct buffer *out, const char *string) {
    trip_require(utf8_is_valid(string, strlen(string)), "text that is not UTF-8", string);
    buffer_format(out, " %zu:%s", strlen(string), string);
}

static inline void trip_note_fields(struct buffer *out, const struct fields *fields) {
    for (size_t i = 0; i < fields->count; i++) {
        trip_note_text(out, fields->items[i].key);
        buffer_add(out, fields->items[i].nested ? " nested" : "");
        trip_note_text(out, fields->items[i].value);
    }
    buffer_add_char(out, '\n');
}

static inline void trip_take_diagnostic(void *context, const struct diagnostic *diagnostic) {
    struct trip *trip = context;
    trip_require(diagnostic->message[0], "a diagnostic with no message", "");
    // A misspelt key is kept, so each reading warns of it anew.
    const bool recurs = diagnostic->rule && strcmp(diagnostic->rule, RULE_MISSPELT_KEY) == 0;
    if (!recurs && trip->messages.length < 1 << 16) {
        diagnostic_write(diagnostic, &trip->messages);
    }
}

static inline FILE *trip_file(size_t format) {
    static FILE *files[LENGTH(LOSSLESS)];
    files[format] = files[format] ? files[format] : tmpfile();
    trip_require(files[format], "no temporary file", "");
    return files[format];
}

// Most of a fuzzer's inputs hold no puzzle, so a writer is opened only when it is needed.
static inline struct writer *trip_writer(struct trip *trip, size_t format) {
    if (!trip->writers[format]) {
        const int descriptor = fileno(trip_file(format));
        char path[32];
        snprintf(path, sizeof path, "/dev/fd/%d", descriptor);
        trip->writers[format] =
            writer_open(format_named(LOSSLESS[format]), path, trip_take_diagnostic, trip);
        trip_require(trip->writers[format] && ftruncate(descriptor, 0) == 0, "no writer",
                     buffer_string(&trip->messages));
    }
    return trip->writers[format];
}

static inline bool trip_take_puzzle(void *context, const struct puzzle *puzzle) {
    struct trip *trip = context;
    const struct position *position = &puzzle->position;
    trip_note_text(&trip->content, puzzle->id);
    buffer_format(&trip->content, " %s %llx ", position->variant->name,
                  (unsigned long long)position->variant->fingerprint);
    board_write_fen(&position->board, &trip->content);
    const struct square_numbers *numbers[] = {&position->targets, &position->captures_left};
    for (size_t i = 0; i < LENGTH(numbers); i++) {
        for (struct squares rest = numbers[i]->squares; squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            buffer_format(&trip->content, " %zu%s=%d", i, square_name(square),
                          numbers[i]->value[square]);
        }
    }
    trip_note_fields(&trip->content, &puzzle->fields);
    for (size_t i = 0; i < LENGTH(LOSSLESS) && trip->writes; i++) {
        writer_add(trip_writer(trip, i), puzzle);
    }
    return trip->loader.delivered < 1000;
}

// Starts from the catalog's variants, which are compiled only once, for speed.
static inline void trip_begin(struct trip *trip) {
    static struct variant_set catalog;
    trip_require(catalog.count > 0 || shipped_variants(&catalog), "no catalog", "");
    *trip = (struct trip){.loader = {.variants = &trip->variants,
                                     .on_puzzle = trip_take_puzzle,
                                     .on_diagnostic = trip_take_diagnostic,
                                     .context = trip}};
    struct variant_set *set = &trip->variants;
    for (; set->count < catalog.count; set->count++) {
        struct variant *variant = catalog.items[set->count];
        variant->origin = variant->origin == VARIANT_BUILT_IN ? VARIANT_BUILT_IN : VARIANT_SHIPPED;
        set->items = arena_extend(&set->arena, set->items, set->count, sizeof(struct variant *));
        trip_require(set->items, "no memory", "");
        set->items[set->count] = variant;
    }
}

static inline void trip_end(struct trip *trip) {
    for (size_t i = 0; i < LENGTH(LOSSLESS); i++) {
        writer_close(trip->writers[i]);
    }
    loader_free(&trip->loader);
    variant_set_free(&trip->variants);
    buffer_free(&trip->content);
    buffer_free(&trip->messages);
}

static inline void trip_read_back(struct trip *first, FILE *file) {
    struct buffer written = {0};
    rewind(file);
    for (size_t got = 1; got > 0; written.length += got) {
        got = fread(buffer_room(&written, 4096), 1, 4096, file);
    }
    struct trip second;
    trip_begin(&second);
    input_read_memory(&second.loader, "written", written.bytes, written.length);
    trip_note_fields(&second.content, &second.loader.header);
    const char *before = buffer_string(&first->content);
    const char *after = buffer_string(&second.content);
    if (second.messages.length > 0 || strcmp(before, after) != 0) {
        fprintf(stderr, "%s\nfirst:\n%sthen:\n%s", buffer_string(&written), before, after);
        trip_require(false, "the round trip changed something", buffer_string(&second.messages));
    }
    trip_end(&second);
    buffer_free(&written);
}

// Aborts on a fault. Returns how many puzzles were read. With no format, the content tells it.
static inline uint64_t round_trip(const struct format *format, const void *bytes, size_t size) {
    struct trip trip;
    trip_begin(&trip);
    trip.writes = true;
    // The size picks the options, so that every byte is the reader's.
    trip.loader.format = size % 7 == 0 ? NULL : format;
    trip.loader.variant = size % 3 == 0 ? "ranger" : NULL;
    trip.loader.salvage = size % 2 == 0;
    input_read_memory(&trip.loader, "input", bytes, size);
    trip_require(trip.loader.delivered > 0 || trip.messages.length > 0, "nothing, in silence", "");
    trip_note_fields(&trip.content, &trip.loader.header);

    bool finished[LENGTH(LOSSLESS)] = {false};
    for (size_t i = 0; i < LENGTH(LOSSLESS) && trip.loader.delivered > 0; i++) {
        finished[i] = writer_finish(trip.writers[i], &trip.loader.header, &trip.variants);
        const char *messages = buffer_string(&trip.messages);
        trip_require(finished[i] || strstr(messages, "limit") || strstr(messages, "shipped") ||
                         trip.messages.length >= 1 << 16,
                     "a writer refused for no good reason", messages);
    }
    for (size_t i = 0; i < LENGTH(LOSSLESS); i++) {
        if (finished[i]) {
            trip_read_back(&trip, trip_file(i));
        }
    }
    const uint64_t delivered = trip.loader.delivered;
    trip_end(&trip);
    return delivered;
}

static inline void forge_checksum(struct buffer *out, size_t start) {
    pack_put(out, crc32(0, (const Bytef *)buffer_string(out) + start, (uInt)(out->length - start)),
             CHECKSUM_SIZE);
}

// Frames bytes as the one block of a pack, with every checksum right. Short data only.
static inline void forge_pack(const struct buffer *block, uint64_t count, uint64_t claimed_size,
                              struct buffer *out) {
    const size_t stored = block->length + 5;
    buffer_add(out, PACK_MAGIC);
    pack_put(out, PACK_VERSION, 4);
    pack_put(out, count, 8);
    pack_put(out, 1, 4);
    pack_put(out, 2, 4);
    pack_put(out, 0, 4);
    forge_checksum(out, 0);
    pack_put(out, 3, 2); // Nothing, deflated.
    forge_checksum(out, out->length - 2);
    pack_put(out, stored + BLOCK_OVERHEAD, 4);
    pack_put(out, count, 4);
    forge_checksum(out, out->length - ENTRY_SIZE);
    const size_t start = out->length;
    buffer_add(out, PACK_BLOCK_MARK);
    pack_put(out, 0, 8);
    pack_put(out, count, 4);
    pack_put(out, stored, 4);
    pack_put(out, claimed_size, 4);
    pack_put(out, 1, 1); // Deflate's last block, not compressed.
    pack_put(out, block->length, 2);
    pack_put(out, ~block->length, 2);
    buffer_add_bytes(out, block->bytes, block->length);
    forge_checksum(out, start);
}

// Takes the bytes as a block's columns, with the byte 0xFE after each.
static inline void forge_from_columns(const uint8_t *bytes, size_t size, struct buffer *out) {
    struct buffer block = {0};
    struct buffer data = {0};
    size_t lengths[COLUMN_COUNT] = {0};
    for (size_t i = 0, column = 0; i < size && i < 60000 && column < COLUMN_COUNT; i++) {
        if (bytes[i] == 0xFE) {
            column++;
        } else {
            buffer_add_char(&data, (char)bytes[i]);
            lengths[column]++;
        }
    }
    pack_add_varint(&block, COLUMN_COUNT);
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        pack_add_varint(&block, lengths[i]);
    }
    buffer_add_bytes(&block, data.bytes, data.length);
    forge_pack(&block, lengths[COLUMN_SHAPE_NUMBERS], block.length, out);
    buffer_free(&block);
    buffer_free(&data);
}

// Puts right the checksums of as many parts as the sizes in a pack lead to.
static inline void forge_checksums(const uint8_t *bytes, size_t size, struct buffer *out) {
    uint64_t part = HEADER_SIZE;
    for (int parts = 0; part <= size - out->length; parts++) {
        const size_t start = out->length;
        buffer_add_bytes(out, bytes + start, (size_t)part - CHECKSUM_SIZE);
        forge_checksum(out, start);
        if (parts == 0) {
            part = pack_get(bytes + HEADER_PREFACE_STORED, 4) + CHECKSUM_SIZE;
        } else if (parts == 1) {
            part = pack_get(bytes + HEADER_BLOCKS, 4) * ENTRY_SIZE + CHECKSUM_SIZE;
        } else if (size - out->length >= BLOCK_DATA) {
            part = pack_get(bytes + out->length + BLOCK_STORED, 4) + BLOCK_OVERHEAD;
        }
    }
    buffer_add_bytes(out, bytes + out->length, size - out->length);
}

// One input of the fuzzer's. For a pack it is also made to pass the checksums.
static inline uint64_t fuzz_reader(const struct format *format, const uint8_t *bytes, size_t size) {
    uint64_t delivered = round_trip(format, bytes, size);
    if (format && strcmp(format->name, "pack") == 0) {
        struct buffer forged = {0};
        if (size > 0 && bytes[0] == (uint8_t)PACK_MAGIC[0]) {
            forge_checksums(bytes, size, &forged);
        } else {
            forge_from_columns(bytes, size, &forged);
        }
        delivered += round_trip(format, forged.bytes, forged.length);
        buffer_free(&forged);
    }
    return delivered;
}
