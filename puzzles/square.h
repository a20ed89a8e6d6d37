// Squares, their names, and sets of them.
//
// A square has one number on every board: a1 is 0, a2 is 1, b1 is 10. So rising order is the order
// in which loose pieces are placed and, below ten ranks, the order of the names as text.
#pragma once

#include "puzzles/base/buffer.h"

#include <assert.h>

enum {
    BOARD_MAX_FILES = 12,
    BOARD_MAX_RANKS = 10,
    SQUARE_COUNT = BOARD_MAX_FILES * BOARD_MAX_RANKS,
    SQUARE_NONE = 255,
};

typedef uint8_t square_id;

// The square at a file and rank, both counted from 0.
static inline square_id square_at(int file, int rank) {
    return (square_id)(file * BOARD_MAX_RANKS + rank);
}

// The square's file, from 0 for the a-file.
static inline int square_file(square_id square) {
    return square / BOARD_MAX_RANKS;
}

// The square's rank, from 0 at the bottom.
static inline int square_rank(square_id square) {
    return square % BOARD_MAX_RANKS;
}

extern const char SQUARE_NAMES[SQUARE_COUNT][4];

// The square's name, such as "a10", as a static string.
static inline const char *square_name(square_id square) {
    return SQUARE_NAMES[square];
}

// Appends the square's name.
static inline void square_write(square_id square, struct buffer *out) {
    char *room = buffer_room(out, sizeof SQUARE_NAMES[0]);
    if (room) {
        memcpy(room, SQUARE_NAMES[square], sizeof SQUARE_NAMES[0]);
        out->length += room[2] ? 3 : 2;
    }
}

// Reads a name, in either case, at the start of `text`. Returns what follows, or NULL if no square
// of the largest board is named there.
const char *square_read(const char *text, square_id *square);

struct squares {
    uint64_t word[2];
};

// Whether the square is in the set.
static inline bool squares_has(struct squares set, square_id square) {
    return ((square < 64 ? set.word[0] : set.word[1]) >> (square & 63)) & 1;
}

// Puts a square into the set.
static inline void squares_add(struct squares *set, square_id square) {
    const uint64_t bit = (uint64_t)1 << (square & 63);
    set->word[0] |= square < 64 ? bit : 0;
    set->word[1] |= square < 64 ? 0 : bit;
}

// Takes a square out of the set, if it is there.
static inline void squares_remove(struct squares *set, square_id square) {
    set->word[square >> 6] &= ~((uint64_t)1 << (square & 63));
}

// The set of just one square.
static inline struct squares squares_only(square_id square) {
    struct squares set = {{0, 0}};
    squares_add(&set, square);
    return set;
}

// The squares that are in both sets.
static inline struct squares squares_and(struct squares a, struct squares b) {
    return (struct squares){{a.word[0] & b.word[0], a.word[1] & b.word[1]}};
}

// The squares that are in either set.
static inline struct squares squares_or(struct squares a, struct squares b) {
    return (struct squares){{a.word[0] | b.word[0], a.word[1] | b.word[1]}};
}

// The squares of `a` that are not in `b`.
static inline struct squares squares_without(struct squares a, struct squares b) {
    return (struct squares){{a.word[0] & ~b.word[0], a.word[1] & ~b.word[1]}};
}

// Whether the set holds any square.
static inline bool squares_any(struct squares set) {
    return (set.word[0] | set.word[1]) != 0;
}

// Whether two sets hold the same squares.
static inline bool squares_equal(struct squares a, struct squares b) {
    return a.word[0] == b.word[0] && a.word[1] == b.word[1];
}

// Counts the bits that are set. The first x86-64 chips have no instruction for it, and this is
// faster than the library call that the compiler would make instead.
static inline int bits_count(uint64_t word) {
    word -= (word >> 1) & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + ((word >> 2) & 0x3333333333333333U);
    return (int)((((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56);
}

// How many squares the set holds.
static inline int squares_count(struct squares set) {
    return bits_count(set.word[0]) + bits_count(set.word[1]);
}

// Takes the lowest square out of a set that is not empty, and returns it.
static inline square_id squares_pop(struct squares *set) {
    assert(squares_any(*set));
    if (set->word[0]) {
        const int bit = __builtin_ctzll(set->word[0]);
        set->word[0] &= set->word[0] - 1;
        return (square_id)bit;
    }
    const int bit = __builtin_ctzll(set->word[1]);
    set->word[1] &= set->word[1] - 1;
    return (square_id)(64 + bit);
}

// The lowest square of a set that is not empty.
static inline square_id squares_first(struct squares set) {
    return squares_pop(&set);
}

// The usual loop, in rising order:
//     for (struct squares rest = set; squares_any(rest);) {
//         const square_id square = squares_pop(&rest);

// A small number on each of some squares. Squares outside the set hold 0.
struct square_numbers {
    struct squares squares;
    int8_t value[SQUARE_COUNT];
};

enum { SQUARE_NUMBER_MAX = 99 };

// Gives a square a number, in place of any that it had.
static inline void square_numbers_set(struct square_numbers *numbers, square_id square, int value) {
    squares_add(&numbers->squares, square);
    numbers->value[square] = (int8_t)value;
}

// Takes a square's number away.
static inline void square_numbers_unset(struct square_numbers *numbers, square_id square) {
    squares_remove(&numbers->squares, square);
    numbers->value[square] = 0;
}
