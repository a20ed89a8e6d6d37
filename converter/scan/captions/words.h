// The text of a page, as phrases with their boxes: from pdftotext's output, or from Tesseract's.
#pragma once

#include "puzzles/base/arena.h"

// A rectangle on an upright page. The y axis points down.
struct text_box {
    float left;
    float top;
    float right;
    float bottom;
};

// A word, or the words that stand close together on a line. A tab marks a change of type size.
struct phrase {
    const char *text;
    struct text_box box;
};

// Stands for a word that Tesseract is not sure of.
enum { UNSURE_WORD = '\1' };

struct phrases {
    struct phrase *items; // In an arena, with their text. Its `failed` tells of a lack of memory.
    size_t count;
};

// The words in the output of 'pdftotext -bbox', in points.
struct phrases words_from_xhtml(const char *xhtml, struct arena *arena);

// The words on one page, counted from 1, of Tesseract's TSV output.
struct phrases words_from_tsv(const char *tsv, size_t page, struct arena *arena);

// Joins words into phrases, in order from the top. `typeset` says that the height of a box is that
// of its type, whatever its letters.
struct phrases words_join(struct phrases words, bool typeset, struct arena *arena);

// The box's height.
static inline float box_height(struct text_box box) {
    return box.bottom - box.top;
}

// The smallest box that holds both.
struct text_box box_union(struct text_box a, struct text_box b);

// Whether the two stand on one line of text.
bool boxes_share_line(struct text_box a, struct text_box b);
