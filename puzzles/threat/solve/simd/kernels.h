// The solvers' inner loops, compiled once for any processor and once for AVX2. Both give the same
// results to the last bit.
#pragma once

#include <stdbool.h>

// GCC for Windows does not align its stack for 32-byte vectors.
#if defined(__x86_64__) && !(defined(_WIN32) && !defined(__clang__))
#define KERNELS_HAVE_AVX2 1
#else
#define KERNELS_HAVE_AVX2 0
#endif

struct bound;
struct branch_node;
struct local_search;

struct kernels {
    // One round of the bound. False if it shows that the node has no solution.
    bool (*tighten)(struct bound *bound, struct branch_node *node);
    // Local search, up to the end of a sweep. True if it stopped sooner, at a solution.
    bool (*sweep)(struct local_search *local);
};

extern const struct kernels KERNELS_PORTABLE;

// The fastest that this processor can run.
const struct kernels *kernels_best(void);
