// An array of hashes, and an open-addressed index into it for each key.
//
// Only hashes of 64 bits are compared. Among a million puzzles, the chance that any two different
// ids or boards share one is about 1 in 18 million.
#include "converter/check/duplicates.h"

#include "puzzles/base/rng.h"
#include "puzzles/symmetry.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256, FETCH_AHEAD = 16 };

struct duplicates_puzzle {
    uint64_t hash[SEEN_KEYS];
    uint32_t line;
};

struct duplicates_file {
    const char *name;
    uint32_t first; // Its first puzzle.
};

static uint64_t hash_id(const char *id) {
    size_t left = strlen(id);
    uint64_t hash = rng_mix(left);
    uint64_t word = 0;
    for (; left > 0; left--, id++) {
        word = word << 8 | (uint8_t)*id;
        if (left % sizeof word == 1) {
            hash = rng_mix(hash ^ word);
            word = 0;
        }
    }
    return hash;
}

// Returns the first puzzle that has this one's key, entering this one if there is no other.
//
// A slot holds a puzzle's index plus one in its low bits. The bits to spare hold more of the hash,
// which saves a look at the array for nearly every other puzzle that the probe passes.
static uint32_t find_or_enter(struct duplicates *seen, enum duplicates_key key, uint32_t index) {
    const uint64_t hash = seen->puzzles[index].hash[key];
    const uint32_t mask = seen->capacity - 1;
    const uint32_t tag = (uint32_t)(hash >> 32) & ~mask;
    uint32_t *slots = seen->slots[key];
    for (uint32_t at = (uint32_t)hash & mask;; at = (at + 1) & mask) {
        if (slots[at] == 0) {
            slots[at] = tag | (index + 1);
            return index;
        }
        const uint32_t other = (slots[at] & mask) - 1;
        if ((slots[at] & ~mask) == tag && seen->puzzles[other].hash[key] == hash) {
            return other;
        }
    }
}

// The slots outgrow the cache, and every worker may be waiting for the thread that fills them.
static void fetch_slot(const struct duplicates *seen, enum duplicates_key key, uint32_t index) {
    __builtin_prefetch(&seen->slots[key][seen->puzzles[index].hash[key] & (seen->capacity - 1)]);
}

static uint32_t most_puzzles(uint32_t capacity) {
    return capacity / 4 * 3;
}

// The old slots go before the new ones come, since the array alone can fill them again.
static bool grow(struct duplicates *seen) {
    const uint32_t capacity = seen->capacity ? seen->capacity * 2 : FIRST_CAPACITY;
    const uint64_t bytes = (uint64_t)most_puzzles(capacity) * sizeof *seen->puzzles;
    struct duplicates_puzzle *puzzles =
        bytes > 0 && bytes == (size_t)bytes ? realloc(seen->puzzles, (size_t)bytes) : NULL;
    if (!puzzles) {
        return false;
    }
    seen->puzzles = puzzles;
    seen->capacity = capacity;
    for (enum duplicates_key key = 0; key < SEEN_KEYS; key++) {
        free(seen->slots[key]);
        seen->slots[key] = calloc(capacity, sizeof *seen->slots[key]);
        if (!seen->slots[key]) {
            return false;
        }
        for (uint32_t index = 0; index < seen->count; index++) {
            fetch_slot(seen, key, index + FETCH_AHEAD < seen->count ? index + FETCH_AHEAD : index);
            find_or_enter(seen, key, index);
        }
    }
    return true;
}

static bool note_file(struct duplicates *seen, const char *name) {
    if (seen->file_count > 0 && seen->files[seen->file_count - 1].name == name) {
        return true;
    }
    struct duplicates_file *files =
        arena_extend(&seen->arena, seen->files, seen->file_count, sizeof *files);
    if (files) {
        seen->files = files;
        files[seen->file_count++] = (struct duplicates_file){name, seen->count};
    }
    return files != NULL;
}

static struct sighting locate(const struct duplicates *seen, uint32_t index) {
    size_t low = 0;
    for (size_t high = seen->file_count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(seen->files[middle].first <= index ? &low : &high) = middle;
    }
    const struct duplicates_file *file = &seen->files[low];
    return (struct sighting){file->name, seen->puzzles[index].line, index - file->first + 1};
}

void duplicates_enter_pack(struct duplicates *seen, const char *title) {
    seen->pack = title ? rng_mix(hash_id(title)) : 0;
}

bool duplicates_add(struct duplicates *seen, const struct puzzle *puzzle,
                    struct sighting earlier[SEEN_KEYS]) {
    if ((seen->count == most_puzzles(seen->capacity) && !grow(seen)) ||
        !note_file(seen, puzzle->file)) {
        duplicates_free(seen);
        return false;
    }
    const uint32_t index = seen->count++;
    struct duplicates_puzzle *entry = &seen->puzzles[index];
    entry->line = puzzle->place.line;
    entry->hash[SEEN_ID] = hash_id(puzzle->id) + seen->pack;
    fetch_slot(seen, SEEN_ID, index);
    entry->hash[SEEN_BOARD] = rng_mix(symmetry_hash(&puzzle->position));
    fetch_slot(seen, SEEN_BOARD, index);
    for (enum duplicates_key key = 0; key < SEEN_KEYS; key++) {
        const uint32_t first = find_or_enter(seen, key, index);
        earlier[key] = first == index ? (struct sighting){0} : locate(seen, first);
    }
    return true;
}

void duplicates_free(struct duplicates *seen) {
    free(seen->puzzles);
    for (enum duplicates_key key = 0; key < SEEN_KEYS; key++) {
        free(seen->slots[key]);
    }
    arena_free(&seen->arena);
    *seen = (struct duplicates){0};
}
