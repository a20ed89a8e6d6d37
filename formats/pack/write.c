// Writes a pack: deflates each block as it fills, and at the end the header, preface and index.
#include "formats/pack/write.h"

#include "formats/keys.h"
#include "formats/yaml/format.h"

enum {
    // A block is closed at either size. Opening a puzzle decodes the block up to it.
    BLOCK_USUAL_PUZZLES = 4096,
    BLOCK_USUAL_SIZE = 128 << 10,
    // A shorter column does not repay a Huffman table of its own.
    WORTH_A_TABLE = 128,
    DEFLATE_STEP = 16 << 10,
};

// Starts a new deflated part. The stream cannot be reset on its first use, and is set up then.
static bool start_deflate(z_stream *stream, struct error *error) {
    return deflateReset(stream) == Z_OK ||
           deflateInit2(stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL,
                        Z_DEFAULT_STRATEGY) == Z_OK ||
           error_no_memory(error);
}

void pack_release(void *state) {
    struct pack_writing *pack = state;
    deflateEnd(&pack->stream);
    encoder_free(&pack->encoder);
    buffer_free(&pack->index);
    buffer_free(&pack->lengths);
}

static void add_deflated(z_stream *stream, const struct buffer *part, int flush,
                         struct buffer *out) {
    out->failed |= part->failed;
    stream->next_in = (const Bytef *)part->bytes;
    stream->avail_in = (uInt)part->length;
    do {
        stream->next_out = (Bytef *)buffer_room(out, DEFLATE_STEP);
        if (!stream->next_out) {
            return;
        }
        stream->avail_out = DEFLATE_STEP;
        deflate(stream, flush);
        out->length += DEFLATE_STEP - stream->avail_out;
    } while (stream->avail_out == 0);
}

static void add_checksum(struct buffer *out, size_t start) {
    const Bytef *bytes = (const Bytef *)buffer_string(out) + (out->failed ? 0 : start);
    pack_put(out, crc32(0, bytes, out->failed ? 0 : (uInt)(out->length - start)), CHECKSUM_SIZE);
}

static void set_number(struct buffer *out, size_t at, uint64_t number) {
    for (size_t i = 0; i < 4 && !out->failed; i++) {
        out->bytes[at + i] = (char)(number >> 8 * i);
    }
}

// Text repays a long search for matches. The other columns have few distinct bytes, so there a long
// search costs much time, and a short match more bits than it saves.
static void suit_deflate(z_stream *stream, bool to_text, struct buffer *out) {
    stream->next_out = (Bytef *)buffer_room(out, DEFLATE_STEP);
    if (stream->next_out) {
        stream->avail_out = DEFLATE_STEP;
        deflateParams(stream, Z_DEFAULT_COMPRESSION, to_text ? Z_DEFAULT_STRATEGY : Z_FILTERED);
        out->length += DEFLATE_STEP - stream->avail_out;
        deflateTune(stream, 8, 32, 258, to_text ? 128 : 4);
    }
}

static void deflate_columns(struct pack_writing *pack, struct buffer *out) {
    const struct buffer *columns = pack->encoder.columns;
    suit_deflate(&pack->stream, true, out);
    add_deflated(&pack->stream, &pack->lengths, Z_NO_FLUSH, out);
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        const bool is_long = columns[i].length >= WORTH_A_TABLE;
        if (is_long) {
            add_deflated(&pack->stream, &(struct buffer){0}, Z_BLOCK, out);
            suit_deflate(&pack->stream,
                         i == COLUMN_SHAPES || (i > COLUMN_SLOTS && (i - COLUMN_SLOTS) % 2), out);
        }
        add_deflated(&pack->stream, &columns[i], is_long ? Z_BLOCK : Z_NO_FLUSH, out);
    }
    add_deflated(&pack->stream, &(struct buffer){0}, Z_FINISH, out);
}

static bool close_block(struct pack_writing *pack, struct writing *writing) {
    struct pack_encoder *encoder = &pack->encoder;
    size_t used = COLUMN_COUNT;
    while (used > 0 && encoder->columns[used - 1].length == 0) {
        used--;
    }
    buffer_clear(&pack->lengths);
    pack_add_varint(&pack->lengths, used);
    for (size_t i = 0; i < used; i++) {
        pack_add_varint(&pack->lengths, encoder->columns[i].length);
    }
    const size_t inflated = pack->lengths.length + encoder_size(encoder);
    if (inflated > PACK_MAX_INFLATED) {
        encoder_clear(encoder);
        return error_set(writing->error, "the puzzle needs a pack block past the limit of 16 "
                                         "MiB; shorten its text");
    }
    if (!start_deflate(&pack->stream, writing->error)) {
        return false;
    }
    struct buffer *out = writing->out;
    const size_t start = out->length;
    buffer_add(out, PACK_BLOCK_MARK);
    pack_put(out, pack->written, 8);
    pack_put(out, encoder->count, 4);
    pack_put(out, 0, 4);
    pack_put(out, inflated, 4);
    deflate_columns(pack, out);
    set_number(out, start + BLOCK_STORED, out->length - start - BLOCK_DATA);
    add_checksum(out, start);

    pack_put(&pack->index, out->length - start, 4);
    pack_put(&pack->index, encoder->count, 4);
    pack->written += encoder->count;
    encoder_clear(encoder);
    return !(out->failed || pack->index.failed) || error_no_memory(writing->error);
}

bool pack_write_puzzle(struct writing *writing, const struct puzzle *puzzle) {
    struct pack_writing *pack = writing->state;
    if (!keys_fit(&puzzle->fields, writing->error)) {
        return false;
    }
    if (!encoder_add(&pack->encoder, puzzle)) {
        return error_no_memory(writing->error);
    }
    return (pack->encoder.count < BLOCK_USUAL_PUZZLES &&
            encoder_size(&pack->encoder) < BLOCK_USUAL_SIZE) ||
           close_block(pack, writing);
}

bool pack_write_tail(struct writing *writing) {
    struct pack_writing *pack = writing->state;
    return pack->encoder.count == 0 || close_block(pack, writing);
}

bool pack_write_head(struct writing *writing, const struct preface *preface) {
    struct pack_writing *pack = writing->state;
    if (!start_deflate(&pack->stream, writing->error)) {
        return false;
    }
    struct buffer yaml = {0};
    struct buffer stored = {0};
    yaml_write_preface(preface, &yaml);
    const size_t inflated = yaml.length;
    suit_deflate(&pack->stream, true, &stored);
    add_deflated(&pack->stream, &yaml, Z_FINISH, &stored);

    struct buffer *out = writing->out;
    buffer_add(out, PACK_MAGIC);
    pack_put(out, PACK_VERSION, 4);
    pack_put(out, pack->written, 8);
    pack_put(out, pack->index.length / ENTRY_SIZE, 4);
    pack_put(out, stored.length, 4);
    pack_put(out, inflated, 4);
    add_checksum(out, 0);
    const struct buffer *parts[] = {&stored, &pack->index};
    for (size_t i = 0; i < LENGTH(parts); i++) {
        const size_t start = out->length;
        buffer_add_bytes(out, parts[i]->bytes, parts[i]->length);
        add_checksum(out, start);
    }
    out->failed |= stored.failed;
    buffer_free(&yaml);
    buffer_free(&stored);
    return inflated <= PACK_MAX_INFLATED ||
           error_set(writing->error, "the header and the variants are past a pack's limit of "
                                     "16 MiB; shorten their text");
}
