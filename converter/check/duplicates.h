// Remembers each puzzle's id and board as hashes, in under 64 bytes a puzzle, to find repeats.
#pragma once

#include "puzzles/puzzle.h"

enum duplicates_key { DUPLICATE_ID, DUPLICATE_BOARD, DUPLICATE_KEYS };

// Where an earlier puzzle stood.
struct puzzle_origin {
    const char *file; // NULL if there was none.
    uint32_t line;    // 0 in a file that has no lines.
    uint32_t index;   // Among the file's readable puzzles, from 1.
};

// The puzzles met so far. A zeroed one is empty.
struct duplicates {
    struct duplicates_puzzle *puzzles;
    uint32_t count;
    uint32_t *slots[DUPLICATE_KEYS];
    uint32_t capacity; // Of each table of slots; a power of two.
    struct duplicates_file *files;
    size_t file_count;
    uint64_t pack; // The hash of the title that the ids now coming belong to.
    struct arena arena;
};

// Names the pack of the puzzles that follow. Ids are compared only among puzzles that come under
// the same title, or under none (NULL).
void duplicates_enter_pack(struct duplicates *duplicates, const char *title);

// Adds a puzzle, and gives the first earlier one with the same id and the first with the same
// board, up to symmetry. The puzzle's `file` must outlast `duplicates`. False without memory.
bool duplicates_add(struct duplicates *duplicates, const struct puzzle *puzzle,
                    struct puzzle_origin earlier[DUPLICATE_KEYS]);

// Frees the tables, and leaves them empty and ready for use.
void duplicates_free(struct duplicates *duplicates);
