// The bound's inner loops for AVX-512.
#include "puzzles/threat/solve/simd/kernels.h"

#if KERNELS_HAVE_AVX
#define LANES 32

#include "puzzles/threat/solve/simd/bound_kernel.h"
#include "puzzles/threat/solve/simd/fee_kernel.h"

bool kernels_plain_round_avx512(struct bound *bound, struct branch_node *node) {
    return plain_bound_round(bound, node);
}

bool kernels_fee_round_avx512(struct bound *bound, struct branch_node *node) {
    return fee_bound_round(bound, node);
}
#endif
