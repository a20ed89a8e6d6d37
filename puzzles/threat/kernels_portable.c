// The inner loops for any processor.
#define LANES_AVX2 0

#include "puzzles/threat/bound_kernel.h"
#include "puzzles/threat/wander_kernel.h"

const struct kernels KERNELS_PORTABLE = {bound_tighten, wander_sweep};
