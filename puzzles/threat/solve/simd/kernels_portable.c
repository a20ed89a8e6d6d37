// The inner loops for any processor.
#define LANES 8

#include "puzzles/threat/solve/simd/bound_kernel.h"
#include "puzzles/threat/solve/simd/fee_kernel.h"
#include "puzzles/threat/solve/simd/local_search_kernel.h"

const struct kernels KERNELS_PORTABLE = {plain_bound_round, fee_bound_round, local_search_sweep};
