// Vectors of sets of cells, with a lane for each of several directions of fees.h.
#pragma once

#include "puzzles/threat/solve/fees.h"
#include "puzzles/threat/solve/simd/lanes.h"

enum { SET_LANES = LANES / 4 };

typedef uint64_t word_lanes __attribute__((vector_size(2 * LANES)));

// On a board of up to WORD_CELLS cells, nothing reads the high words, so the compiler drops them.
struct set_lanes {
    word_lanes low;
    word_lanes high;
};

// Reads a word for each direction from lane `first` on.
LANES_INLINE word_lanes word_lanes_load(const uint64_t *words, int first) {
    return *(const word_lanes *)(words + first);
}

// Reads the sets of the directions from lane `first` on.
LANES_INLINE struct set_lanes sets_load(const struct direction_sets *sets, int first) {
    return (struct set_lanes){word_lanes_load(sets->word[0], first),
                              word_lanes_load(sets->word[1], first)};
}

// One set in the lanes where `mask` is all ones, and no cells in the others.
LANES_INLINE struct set_lanes sets_where(struct squares set, word_lanes mask) {
    return (struct set_lanes){mask & set.word[0], mask & set.word[1]};
}

// Writes the sets of the directions from lane `first` on.
LANES_INLINE void sets_store(struct direction_sets *sets, int first, struct set_lanes value,
                             int cells) {
    *(word_lanes *)(sets->word[0] + first) = value.low;
    if (cells > WORD_CELLS) {
        *(word_lanes *)(sets->word[1] + first) = value.high;
    }
}

// The set of one direction.
LANES_INLINE struct squares sets_lane(const struct direction_sets *sets, int lane, int cells) {
    return (struct squares){{sets->word[0][lane], cells > WORD_CELLS ? sets->word[1][lane] : 0}};
}

// Each lane's union.
LANES_INLINE struct set_lanes sets_or(struct set_lanes a, struct set_lanes b) {
    return (struct set_lanes){a.low | b.low, a.high | b.high};
}

// Each lane's intersection.
LANES_INLINE struct set_lanes sets_and(struct set_lanes a, struct set_lanes b) {
    return (struct set_lanes){a.low & b.low, a.high & b.high};
}

// Each lane's cells of `a` that are not in `b`.
LANES_INLINE struct set_lanes sets_without(struct set_lanes a, struct set_lanes b) {
    return (struct set_lanes){a.low & ~b.low, a.high & ~b.high};
}

// Where a leap in each direction leads from the cells of its lane, which must all have a next cell.
LANES_INLINE struct set_lanes sets_leap(struct set_lanes from, const struct fees *fees, int first,
                                        int cells) {
    const word_lanes rise = word_lanes_load(fees->rise, first);
    const word_lanes fall = word_lanes_load(fees->fall, first);
    struct set_lanes to = {from.low << rise >> fall, from.high << rise >> fall};
    if (cells > WORD_CELLS) {
        // In two shifts, since one by all 64 bits is undefined.
        to.low |= from.high << 1 << (63 - fall);
        to.high |= from.low >> 1 >> (63 - rise);
    }
    return to;
}
