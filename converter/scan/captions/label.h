// What a line of text beside a board says about it.
#pragma once

#include "puzzles/variant_set.h"

// Each text is NULL if it is not given, and otherwise lives in an arena.
struct board_label {
    const char *id;
    const char *level;
    const char *title;
    const struct variant *variant;
    bool black_to_move;
    bool illustration; // It is called a solution or an example, so the board is no puzzle.
};

// What reading a label needs.
struct label_reader {
    const struct variant_set *variants;
    struct arena *arena;
};

// Reads a line such as "Card 3: A shy king", whose separate parts have tabs between them. Text with
// no number is all title.
struct board_label label_read(const struct label_reader *reader, const char *line);

// The level that a folder's name or a heading names, as "Level 3" and "2-advanced cards" do, in the
// arena. NULL if it says anything else.
const char *label_level_named(const char *name, struct arena *arena);

// Whether the heading opens the rules, hints or solutions of a booklet.
bool label_heads_illustrations(const char *heading);

// Whether the heading opens its puzzles.
bool label_heads_puzzles(const char *heading);
