// With AVX-512, a board of up to WORD_CELLS cells fits two registers, and a leap is a permutation.
#pragma once

#include "puzzles/threat/solve/simd/lanes.h"

#if LANES == 32

// A number for each of WORD_CELLS cells, which two registers hold.
struct lane_pair {
    lanes low;
    lanes high;
};

// Reads the numbers of the first WORD_CELLS cells.
LANES_INLINE struct lane_pair pair_load(const int16_t *from) {
    return (struct lane_pair){lanes_load(from), lanes_load(from + LANES)};
}

// For each cell of `where`, the number of the cell that is `offset` further on; 0 for the others.
LANES_INLINE struct lane_pair pair_shift(struct lane_pair from, int offset, uint64_t where) {
    const lanes cell = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                        16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    const lanes index = cell + (int16_t)offset;
    // The same indexes serve the high half if the two sources change places.
    return (struct lane_pair){
        (lanes)_mm512_maskz_permutex2var_epi16((__mmask32)where, (__m512i)from.low, (__m512i)index,
                                               (__m512i)from.high),
        (lanes)_mm512_maskz_permutex2var_epi16((__mmask32)(where >> LANES), (__m512i)from.high,
                                               (__m512i)index, (__m512i)from.low)};
}

// Sums that stop at the ends of the range, since several of NEVER may meet.
LANES_INLINE struct lane_pair pair_add(struct lane_pair a, struct lane_pair b) {
    return (struct lane_pair){(lanes)_mm512_adds_epi16((__m512i)a.low, (__m512i)b.low),
                              (lanes)_mm512_adds_epi16((__m512i)a.high, (__m512i)b.high)};
}

// `a`, raised to `b` in the cells of `where`.
LANES_INLINE struct lane_pair pair_raise(struct lane_pair a, struct lane_pair b, uint64_t where) {
    return (struct lane_pair){(lanes)_mm512_mask_max_epi16((__m512i)a.low, (__mmask32)where,
                                                           (__m512i)a.low, (__m512i)b.low),
                              (lanes)_mm512_mask_max_epi16((__m512i)a.high,
                                                           (__mmask32)(where >> LANES),
                                                           (__m512i)a.high, (__m512i)b.high)};
}

// The cells in which `a` is no less than `b`.
LANES_INLINE struct squares pair_at_least(struct lane_pair a, struct lane_pair b) {
    return lanes_at_least((lanes[]){a.low, a.high}, (lanes[]){b.low, b.high}, WORD_CELLS);
}

// The most that a ride gains from each cell that it arrives at and those beyond, given what it
// gains by passing a cell and by ending there. Each step joins stretches of a line in twos, so
// three steps do for a line of eight cells.
LANES_INLINE struct lane_pair pair_ride(struct lane_pair pass, struct lane_pair halt,
                                        const struct cell_direction *direction) {
    struct lane_pair best = pair_raise(halt, pass, ~direction->has_room[0].word[0]);
    struct lane_pair whole = pass; // From passing all of the stretch.
    for (int step = 0; step < DOUBLINGS; step++) {
        const int offset = direction->offset * (1 << step);
        const uint64_t room = direction->has_room[step].word[0];
        best = pair_raise(best, pair_add(whole, pair_shift(best, offset, UINT64_MAX)), room);
        if (2 << step >= direction->longest) {
            break;
        }
        whole = pair_add(whole, pair_shift(whole, offset, UINT64_MAX));
    }
    return best;
}

#endif
