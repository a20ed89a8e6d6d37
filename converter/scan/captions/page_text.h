// Gives the boards of a PDF's page their captions from its text, and follows its headings.
#pragma once

#include "converter/scan/collection.h"

// What the headings so far have said. It starts zeroed, and carries on from page to page.
struct page_headings {
    enum board_section section;
    const char *level; // Or NULL.
};

// Whether the page is our own booklet's cover, or has the footer of its rules, notes, hints or
// solutions.
bool page_text_has_no_puzzles(struct phrases words);

// Reads the words of a page, whose boards are those from `first` on. `scale` takes their boxes to
// the pixels of the page's picture. It uses up the words.
void page_text_read(struct board_collection *collection, size_t first, struct phrases words,
                    float scale, struct page_headings *headings);
