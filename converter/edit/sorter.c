// Sorts by the first bytes of each key. Where those tie and the keys go on, the next bytes are read
// back and that run is sorted again, so a long key costs time but no memory.
//
// A record is the key, the puzzle's struct with its runs of zeros packed, and then its strings.
// Only this process reads it, so the pointers in the struct stay good.
#include "converter/edit/sorter.h"

#include "converter/cli/command.h"
#include "formats/system/platform.h"

#include <errno.h>
#include <stdlib.h>

enum { KEPT_IN_MEMORY = 4 << 20, KEY_PART = 16 };

struct sort_entry {
    uint8_t key[KEY_PART]; // Padded with zeros.
    uint64_t offset;
    uint32_t key_size;
    uint32_t size; // Of the record.
};

static bool fail(const struct sorter *sorter) {
    if (sorter->spool.error) {
        command_fail("cannot sort in a temporary file: %s; make room, or set TMPDIR",
                     strerror(sorter->spool.error));
    } else {
        command_fail(NO_MEMORY);
    }
    return false;
}

// Each zero is followed by the number of zeros after it.
static void pack_zeros(const void *object, size_t size, struct buffer *out) {
    const uint8_t *at = object;
    const uint8_t *end = at + size;
    char *room = buffer_room(out, 2 * size);
    while (room && at < end) {
        *room++ = (char)*at;
        if (*at++ == 0) {
            uint8_t more = 0;
            for (; at < end && *at == 0 && more < UINT8_MAX; at++) {
                more++;
            }
            *room++ = (char)more;
        }
        out->length = (size_t)(room - out->bytes);
    }
}

static const char *unpack_zeros(const char *packed, void *object, size_t size) {
    uint8_t *bytes = memset(object, 0, size);
    for (size_t at = 0; at < size; at++) {
        bytes[at] = (uint8_t)*packed++;
        at += bytes[at] == 0 ? (uint8_t)*packed++ : 0;
    }
    return packed;
}

static void add_string(const char *string, struct buffer *out) {
    buffer_add_bytes(out, string, strlen(string) + 1);
}

static const char *take_string(const char **at) {
    const char *string = *at;
    *at += strlen(string) + 1;
    return string;
}

bool sorter_add(struct sorter *sorter, const struct puzzle *puzzle, const struct buffer *key) {
    struct buffer *out = &sorter->spool.tail;
    const size_t start = out->length;
    buffer_add_bytes(out, key->bytes, key->length);
    pack_zeros(puzzle, sizeof *puzzle, out);
    add_string(puzzle->id, out);
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        const struct field *field = &puzzle->fields.items[i];
        buffer_add_char(out, (char)field->nested);
        add_string(field->key, out);
        add_string(field->value, out);
    }
    if (key->failed || out->failed) {
        return fail(sorter);
    }
    struct sort_entry entry = {.offset = sorter->size,
                               .key_size = (uint32_t)key->length,
                               .size = (uint32_t)(out->length - start)};
    memcpy(entry.key, key->bytes, key->length < KEY_PART ? key->length : KEY_PART);
    sorter->size += entry.size;
    buffer_add_bytes(&sorter->entries, &entry, sizeof entry);
    return (!sorter->entries.failed && spool_limit_memory(&sorter->spool, KEPT_IN_MEMORY)) ||
           fail(sorter);
}

// Bytes of the finished spool, valid until the next call. NULL on failure.
static const char *read_at(struct sorter *sorter, uint64_t offset, size_t size) {
    struct spool *spool = &sorter->spool;
    if (!spool->file) {
        return spool->tail.bytes + offset;
    }
    char *room = buffer_room(&sorter->record, size);
    errno = 0;
    if (room && !(platform_seek(spool->file, offset) && fread(room, size, 1, spool->file) == 1)) {
        spool->error = errno ? errno : EIO;
        return NULL;
    }
    return room;
}

static int compare_entries(const void *first, const void *second) {
    const struct sort_entry *a = first;
    const struct sort_entry *b = second;
    const int order = memcmp(a->key, b->key, KEY_PART);
    return order ? order : (a->offset > b->offset) - (a->offset < b->offset);
}

static bool load_keys(struct sorter *sorter, struct sort_entry *entries, size_t count,
                      size_t depth) {
    for (size_t i = 0; i < count; i++) {
        const size_t left = entries[i].key_size - depth;
        const size_t size = left < KEY_PART ? left : KEY_PART;
        const char *bytes = read_at(sorter, entries[i].offset + depth, size);
        if (!bytes) {
            return false;
        }
        memset(entries[i].key, 0, KEY_PART);
        memcpy(entries[i].key, bytes, size);
    }
    return true;
}

// The entries agree in the first `depth` bytes of their keys, and hold the next. The last call is
// for a run that is no shorter than the others, and is a loop, so the stack stays shallow.
static bool sort_run(struct sorter *sorter, struct sort_entry *entries, size_t count,
                     size_t depth) {
    while (count > 1) {
        qsort(entries, count, sizeof *entries, compare_entries);
        depth += KEY_PART;
        struct sort_entry *majority = NULL;
        size_t majority_count = 0;
        for (size_t start = 0, end = 0; start < count; start = end) {
            struct sort_entry *run = entries + start;
            while (end < count && memcmp(run->key, entries[end].key, KEY_PART) == 0) {
                end++;
            }
            const size_t length = end - start;
            if (length == 1 || run->key_size <= depth) {
                continue;
            }
            if (!load_keys(sorter, run, length, depth)) {
                return false;
            }
            if (length > count / 2) {
                majority = run;
                majority_count = length;
            } else if (!sort_run(sorter, run, length, depth)) {
                return false;
            }
        }
        entries = majority;
        count = majority_count;
    }
    return true;
}

static bool restore(struct sorter *sorter, const struct sort_entry *entry, struct puzzle *puzzle) {
    const char *at = read_at(sorter, entry->offset, entry->size);
    if (!at) {
        return false;
    }
    at = unpack_zeros(at + entry->key_size, puzzle, sizeof *puzzle);
    puzzle->id = take_string(&at);
    arena_reset(&sorter->arena);
    struct fields *fields = &puzzle->fields;
    fields->items = NULL;
    for (size_t i = 0; i < fields->count; i++) {
        fields->items = arena_extend(&sorter->arena, fields->items, i, sizeof *fields->items);
        if (!fields->items) {
            return false;
        }
        fields->items[i] = (struct field){.nested = *at++ != 0, .place = puzzle->place};
        fields->items[i].key = take_string(&at);
        fields->items[i].value = take_string(&at);
    }
    return true;
}

bool sorter_deliver(struct sorter *sorter, puzzle_handler *on_puzzle, void *context) {
    struct sort_entry *entries = (void *)sorter->entries.bytes;
    const size_t count = sorter->entries.length / sizeof *entries;
    if (!spool_finish(&sorter->spool) || !sort_run(sorter, entries, count, 0)) {
        return fail(sorter);
    }
    struct puzzle puzzle;
    for (size_t i = 0; i < count; i++) {
        if (!restore(sorter, &entries[i], &puzzle)) {
            return fail(sorter);
        }
        if (!on_puzzle(context, &puzzle)) {
            break;
        }
    }
    return true;
}

void sorter_free(struct sorter *sorter) {
    spool_free(&sorter->spool);
    buffer_free(&sorter->entries);
    buffer_free(&sorter->record);
    arena_free(&sorter->arena);
}
