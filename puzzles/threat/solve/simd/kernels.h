// The solvers' inner loops, compiled for any processor, for AVX2 and for AVX-512. All give the same
// results to the last bit.
#pragma once

#include <stdbool.h>

// GCC for Windows does not align its stack for 32-byte vectors.
#if defined(__x86_64__) && !(defined(_WIN32) && !defined(__clang__))
#define KERNELS_HAVE_AVX 1
#else
#define KERNELS_HAVE_AVX 0
#endif

struct bound;
struct branch_node;
struct local_search;

struct kernels {
    // One round of the bound, plain or with fees. False if it shows that the node has no solution.
    bool (*plain_round)(struct bound *bound, struct branch_node *node);
    bool (*fee_round)(struct bound *bound, struct branch_node *node);
    // Local search, up to the end of a sweep. True if it stopped sooner, at a solution.
    bool (*sweep)(struct local_search *local);
};

extern const struct kernels KERNELS_PORTABLE;

// The rounds for AVX-512, where KERNELS_HAVE_AVX. Only kernels_best may choose them.
bool kernels_plain_round_avx512(struct bound *bound, struct branch_node *node);
bool kernels_fee_round_avx512(struct bound *bound, struct branch_node *node);

enum kernel_width { KERNEL_AVX512, KERNEL_AVX2, KERNEL_PORTABLE, KERNEL_WIDTHS };

// The fastest that this processor can run, of those no wider than `widest`.
const struct kernels *kernels_best(enum kernel_width widest);
