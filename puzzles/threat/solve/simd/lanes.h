// Vectors of 16-bit numbers, for the inner loops. Arithmetic and comparisons are the compiler's own
// operators; a comparison gives all ones or zero in each lane.
//
// The file that includes this one defines LANES as 32 for AVX-512, as 16 for AVX2, or as 8 for
// lanes that the compiler maps to whatever the processor has. No result may depend on which.
#pragma once

#include "puzzles/threat/solve/geometry.h"

#if LANES == 32
#include <immintrin.h>
#define LANES_CODE __attribute__((target("avx512bw,bmi,bmi2,popcnt")))
#elif LANES == 16
#include <immintrin.h>
#define LANES_CODE __attribute__((target("avx2,bmi,popcnt")))
#else
#define LANES_CODE
#endif

// For a function whose callers pass a constant that the compiler should build into it.
#define LANES_INLINE LANES_CODE __attribute__((always_inline)) static inline

enum { LANES_WHOLE = 1 << 15 };

typedef int16_t lanes __attribute__((vector_size(2 * LANES)));

// Unlike with memcpy, the compiler knows that writing one changes only 16-bit numbers.
typedef int16_t unaligned_lanes __attribute__((vector_size(2 * LANES), aligned(2)));

// Half as many numbers, of 32 bits, for sums.
typedef int32_t wide_lanes __attribute__((vector_size(2 * LANES)));

// Reads a vector from memory that need not be aligned.
LANES_CODE static inline lanes lanes_load(const int16_t *from) {
    return *(const unaligned_lanes *)from;
}

// Writes a vector to memory that need not be aligned.
LANES_CODE static inline void lanes_store(int16_t *to, lanes value) {
    *(unaligned_lanes *)to = value;
}

// The same value in every lane.
LANES_CODE static inline lanes lanes_all(int value) {
    return (lanes){0} + (int16_t)value;
}

// `yes` in the lanes where the mask is all ones, and `no` in the others.
LANES_CODE static inline lanes lanes_choose(lanes mask, lanes yes, lanes no) {
    return (yes & mask) | (no & ~mask);
}

#if LANES == 32

// All ones for the members of a set, from cell `first` on.
LANES_CODE static inline lanes lanes_of_set(const struct squares *set, int first) {
    return (lanes)_mm512_movm_epi16((__mmask32)(set->word[first >> 6] >> (first & 63)));
}

// `yes` for the members of a set and `no` for other cells, from cell `first` on.
LANES_CODE static inline lanes lanes_select(const struct squares *set, int first, lanes yes,
                                            lanes no) {
    return (lanes)_mm512_mask_blend_epi16((__mmask32)(set->word[first >> 6] >> (first & 63)),
                                          (__m512i)no, (__m512i)yes);
}

#else

// Each lane's own bit.
LANES_CODE static inline lanes lanes_weights(void) {
    static const int16_t WEIGHTS[] = {1,   2,   4,    8,    16,   32,   64,    128,
                                      256, 512, 1024, 2048, 4096, 8192, 16384, INT16_MIN};
    return lanes_load(WEIGHTS);
}

// All ones for the members of a set, from cell `first` on.
LANES_CODE static inline lanes lanes_of_set(const struct squares *set, int first) {
#if LANES == 16
    int16_t part; // One instruction spreads it from memory to all lanes.
    memcpy(&part, (const char *)set + first / 8, sizeof part);
#else
    const int16_t part = (int16_t)(set->word[first >> 6] >> (first & 63));
#endif
    const lanes bits = lanes_all(part);
    return (bits & lanes_weights()) == lanes_weights();
}

// `yes` for the members of a set and `no` for other cells, from cell `first` on.
LANES_CODE static inline lanes lanes_select(const struct squares *set, int first, lanes yes,
                                            lanes no) {
    return lanes_choose(lanes_of_set(set, first), yes, no);
}

#endif

#if LANES == 16

// The greater of each pair of lanes.
LANES_CODE static inline lanes lanes_max(lanes a, lanes b) {
    return (lanes)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

// Each lane's absolute value.
LANES_CODE static inline lanes lanes_abs(lanes a) {
    return (lanes)_mm256_abs_epi16((__m256i)a);
}

// One bit for each lane of a mask.
LANES_CODE static inline uint64_t lanes_bits(lanes mask) {
    return (uint64_t)_mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128((__m256i)mask),
                                                       _mm256_extracti128_si256((__m256i)mask, 1)));
}

// The greatest value in any lane.
LANES_CODE static inline int lanes_greatest(lanes a) {
    const __m128i half =
        _mm_max_epi16(_mm256_castsi256_si128((__m256i)a), _mm256_extracti128_si256((__m256i)a, 1));
    // The only such instruction finds the least unsigned number, so turn the order round.
    const __m128i least = _mm_minpos_epu16(_mm_xor_si128(half, _mm_set1_epi16(INT16_MAX)));
    return INT16_MAX - _mm_extract_epi16(least, 0);
}

// The lanes' products, added in twos.
LANES_CODE static inline wide_lanes lanes_products(lanes a, lanes b) {
    return (wide_lanes)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

// The sum of the lanes.
LANES_CODE static inline int32_t wide_lanes_sum(wide_lanes a) {
    __m128i sum =
        _mm_add_epi32(_mm256_castsi256_si128((__m256i)a), _mm256_extracti128_si256((__m256i)a, 1));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(1, 0, 3, 2)));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(2, 3, 0, 1)));
    return _mm_cvtsi128_si32(sum);
}

// Each lane times `fraction` / LANES_WHOLE, rounded.
LANES_CODE static inline lanes lanes_scale(lanes a, int16_t fraction) {
    return (lanes)_mm256_mulhrs_epi16((__m256i)a, _mm256_set1_epi16(fraction));
}

#elif LANES == 32 // The same functions for AVX-512.

LANES_CODE static inline lanes lanes_max(lanes a, lanes b) {
    return (lanes)_mm512_max_epi16((__m512i)a, (__m512i)b);
}

LANES_CODE static inline lanes lanes_abs(lanes a) {
    return (lanes)_mm512_abs_epi16((__m512i)a);
}

LANES_CODE static inline uint64_t lanes_bits(lanes mask) {
    return _mm512_movepi16_mask((__m512i)mask);
}

LANES_CODE static inline int lanes_greatest(lanes a) {
    const __m256i half = _mm256_max_epi16(_mm512_castsi512_si256((__m512i)a),
                                          _mm512_extracti64x4_epi64((__m512i)a, 1));
    const __m128i quarter =
        _mm_max_epi16(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    const __m128i least = _mm_minpos_epu16(_mm_xor_si128(quarter, _mm_set1_epi16(INT16_MAX)));
    return INT16_MAX - _mm_extract_epi16(least, 0);
}

LANES_CODE static inline wide_lanes lanes_products(lanes a, lanes b) {
    return (wide_lanes)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}

LANES_CODE static inline int32_t wide_lanes_sum(wide_lanes a) {
    return _mm512_reduce_add_epi32((__m512i)a);
}

LANES_CODE static inline lanes lanes_scale(lanes a, int16_t fraction) {
    return (lanes)_mm512_mulhrs_epi16((__m512i)a, _mm512_set1_epi16(fraction));
}

#else // And in portable code.

static inline lanes lanes_max(lanes a, lanes b) {
    return lanes_choose(a > b, a, b);
}

static inline lanes lanes_abs(lanes a) {
    return lanes_max(a, -a);
}

static inline wide_lanes lanes_products(lanes a, lanes b) {
    wide_lanes sums = {0};
    for (int lane = 0; lane < LANES; lane++) {
        sums[lane % (LANES / 2)] += a[lane] * b[lane];
    }
    return sums;
}

static inline int32_t wide_lanes_sum(wide_lanes a) {
    return a[0] + a[1] + a[2] + a[3];
}

static inline lanes lanes_scale(lanes a, int16_t fraction) {
    for (int lane = 0; lane < LANES; lane++) {
        a[lane] = (int16_t)((a[lane] * fraction + LANES_WHOLE / 2) >> 15);
    }
    return a;
}

static inline uint64_t lanes_bits(lanes mask) {
    return (uint64_t)wide_lanes_sum(lanes_products(mask & lanes_weights(), lanes_all(1)));
}

static inline int lanes_greatest(lanes a) {
    int greatest = a[0];
    for (int lane = 1; lane < LANES; lane++) {
        greatest = a[lane] > greatest ? a[lane] : greatest;
    }
    return greatest;
}

#endif

// The sum of the lanes' products, which need not fit 16 bits.
LANES_CODE static inline int32_t lanes_dot(lanes a, lanes b) {
    return wide_lanes_sum(lanes_products(a, b));
}

// The lesser of each pair of lanes.
LANES_CODE static inline lanes lanes_min(lanes a, lanes b) {
#if LANES == 32
    return (lanes)_mm512_min_epi16((__m512i)a, (__m512i)b);
#elif LANES == 16
    return (lanes)_mm256_min_epi16((__m256i)a, (__m256i)b);
#else
    return lanes_choose(a < b, a, b);
#endif
}

// Limits each lane to the range from -most to most.
LANES_CODE static inline lanes lanes_clamp(lanes value, int most) {
    return lanes_min(lanes_max(value, lanes_all(-most)), lanes_all(most));
}

// The set of the cells whose lanes are all ones, in masks that cover `cells` cells.
LANES_INLINE struct squares lanes_to_set(const lanes *masks, int cells) {
    struct squares set = {{0, 0}};
    int first = 0;
#if LANES == 16
    for (; first + LANES < cells; first += 2 * LANES) {
        const __m256i bytes =
            _mm256_packs_epi16((__m256i)masks[first / LANES], (__m256i)masks[first / LANES + 1]);
        const int bits =
            _mm256_movemask_epi8(_mm256_permute4x64_epi64(bytes, _MM_SHUFFLE(3, 1, 2, 0)));
        set.word[first >> 6] |= (uint64_t)(uint32_t)bits << (first & 63);
    }
#endif
    for (; first < cells; first += LANES) {
        set.word[first >> 6] |= lanes_bits(masks[first / LANES]) << (first & 63);
    }
    return set;
}

// The set of the cells in which `a` is no less than `b`, in vectors that cover `cells` cells.
LANES_INLINE struct squares lanes_at_least(const lanes *a, const lanes *b, int cells) {
#if LANES == 32
    struct squares set = {{0, 0}};
    for (int first = 0; first < cells; first += 2 * LANES) {
        const int i = first / LANES;
        set.word[first >> 6] =
            _mm512_kunpackd(_mm512_cmpge_epi16_mask((__m512i)a[i + 1], (__m512i)b[i + 1]),
                            _mm512_cmpge_epi16_mask((__m512i)a[i], (__m512i)b[i]));
    }
    return set;
#else
    lanes masks[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        masks[first / LANES] = a[first / LANES] >= b[first / LANES];
    }
    return lanes_to_set(masks, cells);
#endif
}

// The same against one number.
LANES_INLINE struct squares lanes_reaching(const lanes *a, int least, int cells) {
    lanes b[CELLS / LANES];
    for (int first = 0; first < cells; first += LANES) {
        b[first / LANES] = lanes_all(least);
    }
    return lanes_at_least(a, b, cells);
}

// The index of the first greatest of `count` numbers, which fill whole vectors.
LANES_INLINE int lanes_find_greatest(const int16_t *numbers, int count) {
    lanes most = lanes_load(numbers);
    for (int first = LANES; first < count; first += LANES) {
        most = lanes_max(most, lanes_load(numbers + first));
    }
    most = lanes_all(lanes_greatest(most));
    lanes equal[CELLS / LANES];
    for (int first = 0; first < count; first += LANES) {
        equal[first / LANES] = lanes_load(numbers + first) == most;
    }
    struct squares found = lanes_to_set(equal, count);
    return squares_pop(&found);
}
