// Lays out puzzles as a booklet or as cards, and writes them as PDF or SVG.
#pragma once

#include "converter/print/canvas.h"
#include "puzzles/explanation.h"
#include "puzzles/puzzle.h"

enum booklet_section {
    SECTION_TITLE,
    SECTION_RULES,
    SECTION_PUZZLES,
    SECTION_HINTS,
    SECTION_SOLUTIONS,
    SECTION_WORKED, // Only if it is asked for.
    SECTION_COUNT,
};

enum paper { PAPER_A4, PAPER_LETTER };

// A puzzle to print.
struct entry {
    struct puzzle puzzle;
    struct solution solution;       // A right one, if hints or solutions are printed.
    struct explanation explanation; // If worked solutions are.
};

// What is to be printed, and how.
struct booklet {
    struct entry *entries; // At least one.
    size_t count;
    const struct fields *header;
    const char *title; // NULL for the header's.
    enum medium medium;
    enum paper paper;
    bool sections[SECTION_COUNT];
    bool cards;
    bool monochrome;
    size_t per_page;  // 0 to suit the boards.
    size_t only_page; // From 1, or 0 for all.
};

// Whether there is a page layout for this many puzzles a page. The layouts are in puzzle_pages.c.
bool booklet_has_grid(size_t per_page);

// Draws the booklet into `output`, which the caller then commits. Sets `unprintable` to a character
// that no font has, if there is one.
bool booklet_write(const struct booklet *booklet, struct atomic_file *output, uint32_t *unprintable,
                   struct error *error);
