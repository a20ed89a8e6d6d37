// Tells the lines of a text file that stand by themselves (a key, moves, a whole board or a piece
// list) from those that are cut into blocks.
#pragma once

#include "formats/board/diagram_line.h"
#include "formats/board/piece_list.h"
#include "formats/keys.h"

enum line_role {
    ROLE_BLOCK, // A part of a diagram, a caption or a blank line.
    ROLE_KEY,   // "Note: ..."
    ROLE_MOVES, // A solution that has no key.
    ROLE_BOARD, // A whole board on one line, perhaps with a caption on either side.
    ROLE_LIST,
};

struct classified_line {
    enum line_role role;
    struct plain plain;
    struct diagram_line drawn; // What it would be in a diagram.
    struct token_counts counts;
    struct span key;
    enum key_id known; // What the key stands for.
    struct span body;  // The key's value, or the board.
};

// Classifies the line that `plain` holds. Within a diagram, doubt goes in favour of a rank.
void line_classify(struct classified_line *line, struct piece_letters alphabet, bool in_diagram);

// Whether a classified line holds a board or a rank, or something meant as one.
static inline bool line_has_squares(const struct classified_line *line) {
    return line->role == ROLE_BOARD || line->role == ROLE_LIST ||
           (line->role == ROLE_BLOCK && line->drawn.type == LINE_RANK);
}

// Whether a line of text holds a board, or something meant as one.
bool line_holds_board(const char *text, struct piece_letters alphabet);
