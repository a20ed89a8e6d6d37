// The network's inner loop, for each width of vector. Every width adds the same products in the
// same order, so that no reading depends on the processor.
#pragma once

#include <stdbool.h>

enum { SUM_LANES = 32 }; // Outputs that are summed together, in registers.

struct sum_term {
    float value;
    int row; // Of its weights, which are SUM_LANES to a row.
};

// For each term up to `end`, adds its value times row `first_row + row` of the weights to the
// SUM_LANES sums.
typedef void weighted_sum(const struct sum_term *term, const struct sum_term *end,
                          const float *weights, int first_row, float *sums);

// The fastest loop that this processor can run or, if `portable`, the one that all can.
weighted_sum *weighted_sum_choose(bool portable);
