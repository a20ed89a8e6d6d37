// The inner loops for AVX2, and the choice of kernels at run time.
#include "puzzles/threat/solve/simd/kernels.h"

#if KERNELS_HAVE_AVX
#define LANES 16

#include "puzzles/threat/solve/simd/bound_kernel.h"
#include "puzzles/threat/solve/simd/fee_kernel.h"
#include "puzzles/threat/solve/simd/local_search_kernel.h"
#endif

const struct kernels *kernels_best(enum kernel_width widest) {
#if KERNELS_HAVE_AVX
    static const struct kernels AVX2 = {plain_bound_round, fee_bound_round, local_search_sweep};
    // Local search has a lane for each type, and seldom more than 16 types.
    static const struct kernels AVX512 = {kernels_plain_round_avx512, kernels_fee_round_avx512,
                                          local_search_sweep};
    if (widest != KERNEL_PORTABLE && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("popcnt")) {
        const bool wider = widest == KERNEL_AVX512 && __builtin_cpu_supports("avx512bw") &&
                           __builtin_cpu_supports("bmi2");
        return wider ? &AVX512 : &AVX2;
    }
#endif
    (void)widest;
    return &KERNELS_PORTABLE;
}
