// Tells the lines of a text file that stand by themselves (a key, moves, a whole board or a piece
// list) from those that are cut into blocks.
#pragma once

#include "formats/board/diagram_line.h"
#include "formats/board/piece_list.h"
#include "formats/keys.h"
#include "formats/text/caption.h"

enum line_role {
    ROLE_BLOCK, // A part of a diagram, a caption or a blank line.
    ROLE_KEY,   // "Note: ..."
    ROLE_MOVES, // A solution that has no key.
    ROLE_BOARD, // A whole board on one line, perhaps with a caption on either side.
    ROLE_LIST,
    ROLE_COMMENT, // It stands for all the lines of a comment that holds a board.
};

// What starts with a line, besides the line itself.
enum line_break { BREAK_NONE, BREAK_PAGE, BREAK_FILE };

struct text_line {
    enum line_role role;
    enum line_break starts;    // For the caller to set.
    struct diagram_line drawn; // Its text, and what it would be in a diagram.
    struct place place;        // Of its body, or else of its first cell.
    struct token_counts counts;
    // What it would say as a caption, or says before its board. The id is here wherever it stands,
    // even in an "Id:" line.
    struct caption caption;
    struct caption after; // What it says after its board.
    struct span key;
    struct span body;   // The key's value, the moves, the board or the list.
    enum key_id known;  // What the key stands for.
    bool has_opcodes;   // After its board, as in extended FEN.
    bool trails;        // It is the sort of line that people write after a board.
    bool heads_answers; // It is "Solutions", so what follows may be about any board.
};

// Classifies a normalised line. Within a diagram, doubt goes in favour of a rank.
struct text_line line_classify(const struct plain *plain, struct piece_letters alphabet,
                               bool in_diagram);

// Whether a classified line holds a board or a rank, or something meant as one.
static inline bool line_has_squares(const struct text_line *line) {
    return line->role == ROLE_BOARD || line->role == ROLE_LIST ||
           (line->role == ROLE_BLOCK && line->drawn.type == LINE_RANK);
}

// Whether a line outside the boards says something: it is a key, moves or a caption. "Board:" is
// not.
static inline bool line_is_remark(const struct text_line *line) {
    const struct caption *caption = &line->caption;
    return line->role == ROLE_KEY || line->role == ROLE_MOVES || caption->level[0] ||
           span_length(caption->id) + span_length(caption->title) > 0;
}

// Whether a line of text holds a board, or something meant as one.
bool line_holds_board(const char *text, struct piece_letters alphabet);
