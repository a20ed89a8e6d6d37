// The network's inner loop, and the choice of its width at run time.
#include "converter/scan/recognize/weighted_sum.h"

#include <stddef.h>

// The vectors are spelt out because the compiler, left to itself, makes the loop several times
// slower. So does a vector that is wider than the processor's.
#define DEFINE_WEIGHTED_SUM(name, width, attributes)                                               \
    attributes static void name(const struct sum_term *term, const struct sum_term *end,           \
                                const float *weights, int first_row, float *sums) {                \
        typedef float vector                                                                       \
            __attribute__((vector_size((width) * sizeof(float)), aligned(4), may_alias));          \
        enum { PARTS = SUM_LANES / (width) };                                                      \
        vector parts[PARTS];                                                                       \
        _Pragma("GCC unroll 8") for (int i = 0; i < PARTS; i++) {                                  \
            parts[i] = ((vector *)sums)[i];                                                        \
        }                                                                                          \
        for (; term < end; term++) {                                                               \
            const vector *row =                                                                    \
                (const vector *)weights + ((ptrdiff_t)first_row + term->row) * PARTS;              \
            _Pragma("GCC unroll 8") for (int i = 0; i < PARTS; i++) {                              \
                parts[i] += term->value * row[i];                                                  \
            }                                                                                      \
        }                                                                                          \
        _Pragma("GCC unroll 8") for (int i = 0; i < PARTS; i++) {                                  \
            ((vector *)sums)[i] = parts[i];                                                        \
        }                                                                                          \
    }

DEFINE_WEIGHTED_SUM(sum_portable, 4, )

// GCC for Windows does not align its stack for 32-byte vectors.
#if defined(__x86_64__) && !(defined(_WIN32) && !defined(__clang__))
DEFINE_WEIGHTED_SUM(sum_avx2, 8, __attribute__((target("avx2"))))

weighted_sum *weighted_sum_choose(bool portable) {
    return !portable && __builtin_cpu_supports("avx2") ? sum_avx2 : sum_portable;
}
#else
weighted_sum *weighted_sum_choose(bool portable) {
    (void)portable;
    return sum_portable;
}
#endif
