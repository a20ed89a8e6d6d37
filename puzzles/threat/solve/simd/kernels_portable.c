// The inner loops for any processor.
#define LANES 8

#include "puzzles/threat/solve/simd/bound_kernel.h"
#include "puzzles/threat/solve/simd/local_search_kernel.h"

const struct kernels KERNELS_PORTABLE = {bound_tighten, local_search_sweep};
