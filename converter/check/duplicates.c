// Finds repeated ids and boards, with an array of each puzzle's hashes and an open-addressed index
// into it for each key.
//
// Only hashes of 64 bits are compared. Among a million puzzles, the chance that any two different
// ids or boards share one is about 1 in 18 million.
#include "converter/check/duplicates.h"

#include "puzzles/base/hash.h"
#include "puzzles/base/rng.h"
#include "puzzles/symmetry.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256, FETCH_AHEAD = 16 };

struct duplicates_puzzle {
    uint64_t hash[DUPLICATE_KEYS];
    uint32_t line;
};

struct duplicates_file {
    const char *name;
    uint32_t first; // Its first puzzle.
};

// Returns the first puzzle that has this one's key, entering this one if there is no other.
//
// A slot holds a puzzle's index plus one in its low bits. The bits to spare hold more of the hash,
// which saves a look at the array for nearly every other puzzle that the probe passes.
static uint32_t find_or_enter(struct duplicates *duplicates, enum duplicates_key key,
                              uint32_t index) {
    const uint64_t hash = duplicates->puzzles[index].hash[key];
    const uint32_t mask = duplicates->capacity - 1;
    const uint32_t tag = (uint32_t)(hash >> 32) & ~mask;
    uint32_t *slots = duplicates->slots[key];
    for (uint32_t at = (uint32_t)hash & mask;; at = (at + 1) & mask) {
        if (slots[at] == 0) {
            slots[at] = tag | (index + 1);
            return index;
        }
        const uint32_t other = (slots[at] & mask) - 1;
        if ((slots[at] & ~mask) == tag && duplicates->puzzles[other].hash[key] == hash) {
            return other;
        }
    }
}

// The slots outgrow the cache, and every worker may be waiting for the thread that fills them.
static void fetch_slot(const struct duplicates *duplicates, enum duplicates_key key,
                       uint32_t index) {
    __builtin_prefetch(
        &duplicates->slots[key][duplicates->puzzles[index].hash[key] & (duplicates->capacity - 1)]);
}

static uint32_t most_puzzles(uint32_t capacity) {
    return capacity / 4 * 3;
}

// The old slots go before the new ones come, since the array alone can fill them again.
static bool grow(struct duplicates *duplicates) {
    const uint32_t capacity = duplicates->capacity ? duplicates->capacity * 2 : FIRST_CAPACITY;
    const uint64_t bytes = (uint64_t)most_puzzles(capacity) * sizeof *duplicates->puzzles;
    struct duplicates_puzzle *puzzles =
        bytes > 0 && bytes == (size_t)bytes ? realloc(duplicates->puzzles, (size_t)bytes) : NULL;
    if (!puzzles) {
        return false;
    }
    duplicates->puzzles = puzzles;
    duplicates->capacity = capacity;
    for (enum duplicates_key key = 0; key < DUPLICATE_KEYS; key++) {
        free(duplicates->slots[key]);
        duplicates->slots[key] = calloc(capacity, sizeof *duplicates->slots[key]);
        if (!duplicates->slots[key]) {
            return false;
        }
        for (uint32_t index = 0; index < duplicates->count; index++) {
            fetch_slot(duplicates, key,
                       index + FETCH_AHEAD < duplicates->count ? index + FETCH_AHEAD : index);
            find_or_enter(duplicates, key, index);
        }
    }
    return true;
}

static bool note_file(struct duplicates *duplicates, const char *name) {
    if (duplicates->file_count > 0 && duplicates->files[duplicates->file_count - 1].name == name) {
        return true;
    }
    struct duplicates_file *files =
        arena_extend(&duplicates->arena, duplicates->files, duplicates->file_count, sizeof *files);
    if (files) {
        duplicates->files = files;
        files[duplicates->file_count++] = (struct duplicates_file){name, duplicates->count};
    }
    return files != NULL;
}

static struct puzzle_origin locate(const struct duplicates *duplicates, uint32_t index) {
    size_t low = 0;
    for (size_t high = duplicates->file_count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(duplicates->files[middle].first <= index ? &low : &high) = middle;
    }
    const struct duplicates_file *file = &duplicates->files[low];
    return (struct puzzle_origin){file->name, duplicates->puzzles[index].line,
                                  index - file->first + 1};
}

void duplicates_enter_pack(struct duplicates *duplicates, const char *title) {
    duplicates->pack = title ? hash_text(0, title) : 0;
}

// An id is its pack's. One that is a file's name is also its folder's.
static uint64_t scope_of_id(const struct duplicates *duplicates, const struct puzzle *puzzle) {
    uint64_t scope = duplicates->pack;
    uint64_t so_far = scope;
    for (const char *at = puzzle->id_is_file_name ? puzzle->file : ""; *at; at++) {
        so_far = fnv_byte(so_far, *at);
        scope = *at == '/' || *at == '\\' ? so_far : scope;
    }
    return scope;
}

bool duplicates_add(struct duplicates *duplicates, const struct puzzle *puzzle,
                    struct puzzle_origin earlier[DUPLICATE_KEYS]) {
    if ((duplicates->count == most_puzzles(duplicates->capacity) && !grow(duplicates)) ||
        !note_file(duplicates, puzzle->file)) {
        duplicates_free(duplicates);
        return false;
    }
    const uint32_t index = duplicates->count++;
    struct duplicates_puzzle *entry = &duplicates->puzzles[index];
    entry->line = puzzle->place.line;
    entry->hash[DUPLICATE_ID] = hash_text(scope_of_id(duplicates, puzzle), puzzle->id);
    fetch_slot(duplicates, DUPLICATE_ID, index);
    entry->hash[DUPLICATE_BOARD] = rng_mix(symmetry_hash(&puzzle->position));
    fetch_slot(duplicates, DUPLICATE_BOARD, index);
    for (enum duplicates_key key = 0; key < DUPLICATE_KEYS; key++) {
        const uint32_t first = find_or_enter(duplicates, key, index);
        earlier[key] = first == index ? (struct puzzle_origin){0} : locate(duplicates, first);
    }
    return true;
}

void duplicates_free(struct duplicates *duplicates) {
    free(duplicates->puzzles);
    for (enum duplicates_key key = 0; key < DUPLICATE_KEYS; key++) {
        free(duplicates->slots[key]);
    }
    arena_free(&duplicates->arena);
    *duplicates = (struct duplicates){0};
}
