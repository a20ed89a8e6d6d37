// Reads a pack by its index or, to salvage a damaged one, by looking for its blocks.
#include "formats/pack/decode.h"

#include "formats/yaml/format.h"
#include "formats/yaml/walk.h"

#include <inttypes.h>
#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

static const struct place NOWHERE = {0, 0};

struct pack_reading {
    struct loader *loader;
    uint64_t base; // Puzzles in earlier inputs.

    uint64_t puzzles;
    uint64_t blocks;
    uint64_t index_offset;

    struct buffer stored; // The part that was last loaded.
    struct buffer inflated;
    struct buffer index;
    struct pack_decoder decoder;
};

// Reports damage: an error or, while salvaging, a warning. Returns false.
PRINTF_LIKE(2, 3) static bool damage(struct pack_reading *pack, const char *format, ...) {
    struct loader *loader = pack->loader;
    char what[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    if (loader->ended || line_reader_failure(loader->reader)) {
        return false; // The fault is ours or the disk's, and is reported as such.
    }
    if (loader->salvage) {
        loader_report(loader, SEVERITY_WARNING, RULE_DAMAGE, NOWHERE, "%s", what);
    } else {
        loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, NOWHERE,
                      "the pack is damaged: %s; get a new copy, or give --salvage to save what is "
                      "left",
                      what);
    }
    return false;
}

static uint8_t *make_room(struct pack_reading *pack, struct buffer *text, size_t size) {
    buffer_clear(text);
    char *room = buffer_room(text, size + 1);
    if (!room) {
        loader_no_memory(pack->loader);
    }
    return (uint8_t *)room;
}

// The bytes of a part that ends with its checksum, or NULL if they are not all there and right.
static const uint8_t *load(struct pack_reading *pack, struct buffer *text, uint64_t offset,
                           uint64_t size) {
    const uint64_t whole = line_reader_size(pack->loader->reader);
    if (offset > whole || size > whole - offset || size > PACK_MAX_STORED) {
        return NULL;
    }
    uint8_t *bytes = make_room(pack, text, (size_t)size);
    if (!bytes || line_reader_read_at(pack->loader->reader, offset, bytes, (size_t)size) != size) {
        return NULL;
    }
    const uInt covered = (uInt)(size - CHECKSUM_SIZE);
    return crc32(0, bytes, covered) == pack_get(bytes + covered, CHECKSUM_SIZE) ? bytes : NULL;
}

// NULL unless exactly these bytes inflate to exactly that size.
static const uint8_t *inflate_part(struct pack_reading *pack, const uint8_t *bytes, uint64_t stored,
                                   uint64_t size) {
    if (size > PACK_MAX_INFLATED) {
        loader_report(pack->loader, SEVERITY_ERROR, RULE_SYNTAX, NOWHERE,
                      "a block inflates past the limit of 16 MiB; make the pack again");
        return NULL;
    }
    uint8_t *room = make_room(pack, &pack->inflated, (size_t)size);
    if (!room) {
        return NULL;
    }
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)stored, .avail_out = (uInt)size + 1};
    stream.next_out = room;
    int result = inflateInit2(&stream, -MAX_WBITS);
    if (result == Z_OK) {
        result = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    if (result == Z_MEM_ERROR) {
        loader_no_memory(pack->loader);
    }
    return result == Z_STREAM_END && stream.avail_in == 0 && stream.avail_out == 1 ? room : NULL;
}

static bool take_entry(void *context, const struct tree *entry) {
    struct loader *loader = context;
    struct tree own = *entry;
    tree_set_place(&own, NOWHERE); // Lines of the preface are not lines of the file.
    own.key = yaml_key_unshielded(own.key, true);
    loader_header(loader, &own);
    arena_reset(&loader->scratch);
    return !loader->ended;
}

static bool read_preface(struct pack_reading *pack, uint64_t stored, uint64_t size) {
    const uint8_t *bytes = load(pack, &pack->stored, HEADER_SIZE, stored + CHECKSUM_SIZE);
    bytes = bytes ? inflate_part(pack, bytes, stored, size) : NULL;
    bool sound = bytes != NULL;
    if (sound && size > 0) {
        struct error error;
        struct line_reader *reader = line_reader_from_memory(bytes, (size_t)size, &error);
        const struct yaml_visitor visitor = {.on_entry = take_entry, .context = pack->loader};
        sound = reader && yaml_walk(reader, &visitor, &error);
        if (!sound && error.out_of_memory) {
            loader_no_memory(pack->loader);
        }
        line_reader_close(reader);
    }
    return sound || damage(pack, "its title, other header keys and variant definitions are lost");
}

enum head_state { HEAD_SOUND, HEAD_BAD_PREFACE, HEAD_BAD_HEADER, HEAD_FOREIGN };

static enum head_state read_head(struct pack_reading *pack) {
    struct loader *loader = pack->loader;
    uint8_t header[HEADER_SIZE] = {0};
    line_reader_read_at(loader->reader, 0, header, sizeof header);
    const bool sound = load(pack, &pack->stored, 0, HEADER_SIZE) &&
                       memcmp(header, PACK_MAGIC, strlen(PACK_MAGIC)) == 0;
    if (!sound) {
        damage(pack, line_reader_size(loader->reader) < HEADER_SIZE
                         ? "it is cut short within its header"
                         : "its header fails its check");
        if (!loader->salvage) {
            return HEAD_BAD_HEADER;
        }
    } else {
        loader->file_version = (unsigned)pack_get(header + HEADER_VERSION, 4);
        if (loader->file_version != PACK_VERSION) {
            loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, NOWHERE,
                          "the pack has format version %u, but this program reads version %d; "
                          "use a newer rexsolus",
                          loader->file_version, PACK_VERSION);
            return HEAD_FOREIGN;
        }
        pack->puzzles = pack_get(header + HEADER_PUZZLES, 8);
        pack->blocks = pack_get(header + HEADER_BLOCKS, 4);
    }
    // The preface has its own check, so a damaged header's word for its size is worth a try.
    const uint64_t stored = pack_get(header + HEADER_PREFACE_STORED, 4);
    pack->index_offset = HEADER_SIZE + stored + CHECKSUM_SIZE;
    const bool has_preface =
        read_preface(pack, stored, pack_get(header + HEADER_PREFACE_INFLATED, 4));
    if (!sound) {
        return HEAD_BAD_HEADER;
    }
    return has_preface ? HEAD_SOUND : HEAD_BAD_PREFACE;
}

static uint64_t index_size(const struct pack_reading *pack) {
    return pack->blocks * ENTRY_SIZE + CHECKSUM_SIZE;
}

// The index, if it is sound and accounts for every puzzle and every byte.
static const uint8_t *read_index(struct pack_reading *pack) {
    const uint8_t *index = load(pack, &pack->index, pack->index_offset, index_size(pack));
    uint64_t size = pack->index_offset + index_size(pack);
    uint64_t puzzles = 0;
    for (uint64_t i = 0; index && i < pack->blocks; i++) {
        size += pack_get(index + i * ENTRY_SIZE + ENTRY_SIZE_OF_BLOCK, 4);
        puzzles += pack_get(index + i * ENTRY_SIZE + ENTRY_PUZZLES, 4);
    }
    const uint64_t whole = line_reader_size(pack->loader->reader);
    if (whole < size) {
        damage(pack, "it is cut short after %" PRIu64 " bytes", whole);
    } else if (!index || puzzles != pack->puzzles) {
        damage(pack, "its index fails its check");
    } else if (whole > size) {
        damage(pack, "%" PRIu64 " stray bytes follow its end", whole - size);
    } else {
        return index;
    }
    return NULL;
}

static void hand_in(struct pack_reading *pack, struct puzzle *puzzle, const char *variant,
                    bool definitions_lost) {
    struct loader *loader = pack->loader;
    struct error error;
    if (loader_variant(loader, variant, &puzzle->position, &error)) {
        loader_puzzle(loader, puzzle);
    } else if (definitions_lost) {
        damage(pack, "puzzle '%.80s' is lost, unless --variants gives the definition of %.80s",
               puzzle->id, variant);
        loader->count++;
        arena_reset(&loader->scratch);
    } else {
        loader_reject(loader, puzzle->id, &error);
    }
}

// Hands in the puzzles of a block that has passed its check. False if they are not all there.
static bool read_block(struct pack_reading *pack, const uint8_t *block, bool definitions_lost) {
    struct loader *loader = pack->loader;
    struct pack_decoder *decoder = &pack->decoder;
    const uint64_t count = pack_get(block + BLOCK_PUZZLES, 4);
    const uint64_t size = pack_get(block + BLOCK_INFLATED, 4);
    const uint8_t *bytes =
        inflate_part(pack, block + BLOCK_DATA, pack_get(block + BLOCK_STORED, 4), size);
    if (!bytes || count > BLOCK_MAX_PUZZLES) {
        return false;
    }
    decoder_start(decoder, bytes, (size_t)size);
    for (uint64_t i = 0; i < count && !loader->ended; i++) {
        struct puzzle puzzle = {0};
        const char *variant = decoder_next(decoder, &loader->scratch, &puzzle);
        if (variant && loader->count < loader->skip) {
            loader->count++;
            arena_reset(&loader->scratch);
        } else if (variant && decoder_check(decoder, &loader->scratch, &puzzle)) {
            hand_in(pack, &puzzle, variant, definitions_lost);
        } else {
            if (decoder->out_of_memory) {
                loader_no_memory(loader);
            }
            arena_reset(&loader->scratch);
            return false;
        }
    }
    return loader->ended || decoder_is_done(decoder);
}

static const uint8_t *load_block(struct pack_reading *pack, uint64_t offset, uint64_t size) {
    const uint8_t *block = size >= BLOCK_OVERHEAD ? load(pack, &pack->stored, offset, size) : NULL;
    return block && memcmp(block, PACK_BLOCK_MARK, strlen(PACK_BLOCK_MARK)) == 0 &&
                   pack_get(block + BLOCK_STORED, 4) == size - BLOCK_OVERHEAD
               ? block
               : NULL;
}

static void read_by_index(struct pack_reading *pack, const uint8_t *index) {
    struct loader *loader = pack->loader;
    uint64_t offset = pack->index_offset + index_size(pack);
    uint64_t first = 0;
    for (uint64_t i = 0; i < pack->blocks && !loader->ended; i++, index += ENTRY_SIZE) {
        const uint64_t size = pack_get(index + ENTRY_SIZE_OF_BLOCK, 4);
        const uint64_t count = pack_get(index + ENTRY_PUZZLES, 4);
        if (loader->count + count > loader->skip || count == 0) {
            const uint8_t *block = load_block(pack, offset, size);
            if (!block || pack_get(block + BLOCK_FIRST, 8) != first ||
                pack_get(block + BLOCK_PUZZLES, 4) != count || !read_block(pack, block, false)) {
                damage(pack, "the block of puzzles %" PRIu64 " to %" PRIu64 " fails its check",
                       first + 1, first + count);
            }
        }
        first += count;
        offset += size;
        loader->count = loader->ended ? loader->count : pack->base + first;
    }
}

// The offset of the next block's mark from `offset` on, or the pack's size.
static uint64_t find_mark(struct line_reader *reader, uint64_t offset) {
    const size_t length = strlen(PACK_BLOCK_MARK);
    for (;;) {
        char bytes[512];
        const size_t got = line_reader_read_at(reader, offset, bytes, sizeof bytes);
        if (got < length) {
            return line_reader_size(reader);
        }
        for (size_t i = 0; i + length <= got; i++, offset++) {
            if (memcmp(bytes + i, PACK_BLOCK_MARK, length) == 0) {
                return offset;
            }
        }
    }
}

// Reports the puzzles from those met so far up to position `end` as lost.
static void lose_up_to(struct pack_reading *pack, uint64_t end) {
    const uint64_t met = pack->loader->count - pack->base;
    if (end > met) {
        damage(pack, "puzzles %" PRIu64 " to %" PRIu64 " are lost", met + 1, end);
        pack->loader->count = pack->base + end;
    }
}

static void salvage(struct pack_reading *pack, enum head_state head) {
    struct loader *loader = pack->loader;
    const uint64_t whole = line_reader_size(loader->reader);
    const uint64_t delivered = loader->delivered;
    uint64_t wasted = 0; // Bytes checked in vain. Forged marks must not make the work quadratic.
    uint64_t offset = find_mark(loader->reader, 0);
    while (offset < whole && !loader->ended && wasted < 4 * (whole + PACK_MAX_STORED)) {
        uint8_t start[BLOCK_DATA] = {0};
        line_reader_read_at(loader->reader, offset, start, sizeof start);
        const uint64_t size = pack_get(start + BLOCK_STORED, 4) + BLOCK_OVERHEAD;
        const uint64_t first = pack_get(start + BLOCK_FIRST, 8);
        const uint8_t *block = load_block(pack, offset, size);
        if (block && first >= loader->count - pack->base && first < SERIAL_LIMIT) {
            lose_up_to(pack, first);
            read_block(pack, block, head != HEAD_SOUND);
        }
        wasted += !block && size <= whole - offset && size <= PACK_MAX_STORED ? size : 0;
        offset = find_mark(loader->reader, offset + (block ? size : 1));
    }
    if (loader->ended) {
        return;
    }
    if (head == HEAD_BAD_HEADER) {
        damage(pack,
               "without the header there is no telling whether puzzles after %" PRIu64 " are lost",
               loader->count - pack->base);
    }
    lose_up_to(pack, pack->puzzles < SERIAL_LIMIT ? pack->puzzles : 0);
    if (loader->delivered == delivered && !loader->only_id && loader->skip == 0) {
        loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, NOWHERE,
                      "no puzzle can be saved from this pack; get a new copy");
    }
}

void pack_read(struct loader *loader) {
    struct pack_reading *pack = calloc(1, sizeof *pack);
    if (!pack) {
        loader_no_memory(loader);
        return;
    }
    pack->loader = loader;
    pack->base = loader->count;
    const enum head_state head = read_head(pack);
    const bool has_sizes = head == HEAD_SOUND || (head == HEAD_BAD_PREFACE && loader->salvage);
    const uint8_t *index = has_sizes ? read_index(pack) : NULL;
    loader->promised = index ? pack->puzzles : 0;
    if (loader->salvage && head != HEAD_FOREIGN) {
        salvage(pack, head);
    } else if (index) {
        read_by_index(pack, index);
    }
    buffer_free(&pack->stored);
    buffer_free(&pack->inflated);
    buffer_free(&pack->index);
    decoder_free(&pack->decoder);
    free(pack);
}
