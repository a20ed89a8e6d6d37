// Hashes of bytes and strings, and a set of hashes. None resists a deliberate collision.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Mixes `size` bytes into `hash`, for which any value is a good start. It is fast, but depends on
// the machine's byte order, so the result must not be stored in a file.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

// Mixes a string into `hash`, as hash_bytes does.
uint64_t hash_text(uint64_t hash, const char *text);

// 64-bit FNV-1a is the hash to store: it is the same everywhere, and progress files depend on it.
#define FNV_START UINT64_C(0xCBF29CE484222325)

// Mixes the low eight bits of `byte` into an FNV-1a hash.
static inline uint64_t fnv_byte(uint64_t hash, int byte) {
    return (hash ^ (uint8_t)byte) * 0x100000001B3U;
}

// The FNV-1a hash of a string.
uint64_t fnv_text(const char *text);

// A growing set of well-mixed hashes. It cannot tell 0 from 1. A zeroed set is empty.
struct hash_set {
    uint64_t *slots; // Open addressing; 0 marks a free slot.
    size_t count;
    size_t capacity; // A power of two.
};

enum hash_set_result { HASH_ADDED, HASH_PRESENT, HASH_NO_MEMORY };

// Adds a hash unless the set has it already.
enum hash_set_result hash_set_add(struct hash_set *set, uint64_t hash);

// Frees the set's memory and leaves it empty.
void hash_set_free(struct hash_set *set);
