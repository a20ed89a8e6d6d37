// The inner loops for AVX2, and the choice of them at run time.
#include "puzzles/threat/solve/simd/kernels.h"

#if KERNELS_HAVE_AVX2
#define LANES_AVX2 1

#include "puzzles/threat/solve/simd/bound_kernel.h"
#include "puzzles/threat/solve/simd/local_search_kernel.h"
#endif

const struct kernels *kernels_best(void) {
#if KERNELS_HAVE_AVX2
    static const struct kernels AVX2 = {bound_tighten, local_search_sweep};
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("popcnt")) {
        return &AVX2;
    }
#endif
    return &KERNELS_PORTABLE;
}
