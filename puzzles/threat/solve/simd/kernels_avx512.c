// The bound's inner loops for AVX-512.
#include "puzzles/threat/solve/simd/kernels.h"

#if KERNELS_HAVE_AVX
#define LANES 32

#include "puzzles/threat/solve/simd/bound_kernel.h"

bool kernels_tighten_avx512(struct bound *bound, struct branch_node *node) {
    return bound_tighten(bound, node);
}
#endif
