// Finds the id, the level and the title in a caption such as "Beginner 12" or "Card 3: A shy king".
#pragma once

#include "formats/board/normalize.h"

// What people put around a caption to set it off.
#define CAPTION_ORNAMENTS " \t#*_=~-:;,|\"'`>/\34"

// Words that start a line about the board above, as in "Hint 2: ...".
#define CAPTION_ANSWERS "solution answer hint"

enum { CAPTION_LEVEL_SIZE = 16 };

// Each span is empty if the caption lacks it.
struct caption {
    struct span id;
    struct span title;
    char level[CAPTION_LEVEL_SIZE]; // Or "".
    size_t start;                   // Of its first character that is no ornament.
    bool is_note;                   // Its words are no title.
    bool sure;                      // The number has a level or a word such as "Puzzle" with it.
};

// Takes these ornaments off both ends of some words, but leaves the quotes and emphasis that are
// the words' own.
struct span caption_trim(const struct plain *plain, struct span words, const char *ornaments);

// Splits a caption into its id, level and title.
struct caption caption_read(const struct plain *plain, struct span line);

// What stands before a board on its line is a caption. In a row of cells, a first one such as
// "a7Kx" or "00412" is the id as it stands.
struct caption caption_read_before(const struct plain *plain, struct span prefix);

// What follows a board on its line is a caption too. But behind the mark of a remark, or among
// other cells, it is a note, unless it plainly gives the id, the level or the side to move.
struct caption caption_read_after(const struct plain *plain, struct span board, struct span suffix);

// Copies the span's original text, less the doubling of quotes in a spreadsheet's quoted cell.
// Gives "" if memory runs out, which the arena notes.
const char *caption_copy(const struct plain *plain, struct span span, struct arena *arena);

// "white" or "black", if the words have the likes of "Black to move"; else NULL.
const char *caption_side(const struct plain *plain, struct span words);

// The level that a word, perhaps shortened, stands for; or NULL.
const char *caption_level(const char *word, size_t length);

// Whether a word is one that comes before a puzzle's number, such as "card".
bool caption_is_noun(const char *word, size_t length);
