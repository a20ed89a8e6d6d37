// Our own random numbers (SplitMix64), so that a seed means the same on every platform.
#pragma once

#include <stdint.h>

struct rng {
    uint64_t state; // Any value is a good seed.
};

// Scrambles a word one-to-one. It also serves as a hash.
static inline uint64_t rng_mix(uint64_t word) {
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9U;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EBU;
    return word ^ (word >> 31);
}

// The next 64 random bits.
static inline uint64_t rng_next(struct rng *rng) {
    rng->state += 0x9E3779B97F4A7C15U;
    return rng_mix(rng->state);
}

// A number from 0 to bound - 1.
static inline uint32_t rng_below(struct rng *rng, uint32_t bound) {
    return (uint32_t)(((rng_next(rng) >> 32) * bound) >> 32);
}

// The generator for the `index`th of many jobs that share a seed.
static inline struct rng rng_stream(uint64_t seed, uint64_t index) {
    return (struct rng){rng_mix(rng_mix(seed) + index)};
}
