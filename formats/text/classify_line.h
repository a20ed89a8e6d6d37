// Classifies one line of a text file: part of a diagram, a key, moves, a whole board, a piece list
// or prose.
#pragma once

#include "formats/board/piece_list.h"
#include "formats/board/row.h"

enum line_role {
    ROLE_DIAGRAM, // A part of one, or a blank line. The row says which.
    ROLE_TEXT,
    ROLE_KEY,   // "Note: ..."
    ROLE_MOVES, // A solution that has no key.
    ROLE_BOARD, // A whole board with slashes, perhaps with a caption on either side.
    ROLE_LIST,
};

struct classified_line {
    enum line_role role;
    struct plain plain;
    struct row row;
    struct token_counts counts;
    struct span key;
    struct span body; // The key's value, or the board.
};

// Classifies the line that `plain` holds. Within a diagram, doubt goes in favour of a rank.
void line_classify(struct classified_line *line, struct piece_letters alphabet, bool in_diagram);

// Whether a line of text holds a board, or something meant as one.
bool line_holds_board(const char *text, struct piece_letters alphabet);
