// The pack's row in the table of formats, and how a pack is recognised.
#include "formats/pack/write.h"

// A damaged pack should be refused as that, and not be taken for something else.
static enum probe_result pack_probe(const struct file_start *sample) {
    const size_t length = strlen(PACK_MAGIC);
    const size_t compared = sample->byte_count < length ? sample->byte_count : length;
    size_t wrong = 0;
    for (size_t i = 0; i < compared; i++) {
        wrong += sample->bytes[i] != (uint8_t)PACK_MAGIC[i];
    }
    const bool has_name = compared >= 4 && memcmp(sample->bytes, PACK_MAGIC, 4) == 0;
    if (has_name || (compared > 0 && wrong == 0) || (compared == length && wrong <= 2)) {
        return PROBE_CERTAIN;
    }
    if (!sample->has_extension) {
        return PROBE_NONE;
    }
    return memchr(sample->bytes, '\0', sample->byte_count) ? PROBE_LIKELY : PROBE_LAST_RESORT;
}

const struct format PACK_FORMAT = {
    .name = "pack",
    .summary = "the compact binary pack, with an index and checksums",
    .extensions = ".rxp",
    .in_folders = true,
    .binary = true,
    .probe = pack_probe,
    .read = pack_read,
    .state_size = sizeof(struct pack_writing),
    .write_puzzle = pack_write_puzzle,
    .write_tail = pack_write_tail,
    .write_head = pack_write_head,
    .release = pack_release,
};
