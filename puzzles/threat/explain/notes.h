// What a player has worked out about a threat puzzle so far: the pieces put down, the squares that
// are left for the others, and what the board still needs.
#pragma once

#include "puzzles/threat/rules.h"

enum { NOTES_MAX_GROUPS = 2 * PIECE_LETTERS };

// Like pieces of one colour. They are interchangeable, so they share their candidates.
struct piece_group {
    char letter;
    bool plain; // Its lines threaten every square that they pass: it neither hops nor is lame.
    bool hops;
    int left;                  // How many are still to be put down.
    struct squares candidates; // The free squares on which those may stand.
};

struct notes {
    struct position placed; // Only the pieces that are settled.
    enum goal goal;
    size_t group_count;
    struct piece_group groups[NOTES_MAX_GROUPS];
    struct squares stops[2]; // Blank squares that White's plain lines cannot cross, then Black's.
};

// Starts with no piece put down, and every square open to every piece.
void notes_begin(struct notes *notes, const struct position *position, enum goal goal);

// The index of the group of a letter that the puzzle has.
size_t notes_group_of(const struct notes *notes, char letter);

// Puts down one of a group's pieces.
void notes_place(struct notes *notes, size_t group, square_id square);

// How many pieces are still to be put down.
int notes_pieces_left(const struct notes *notes);

// The squares that the rules leave for the next piece.
struct squares notes_free_squares(const struct notes *notes);

// The squares without a number that must net zero as the board stands.
struct squares notes_blanks(const struct notes *notes);

// The board as one colour's plain lines see it, with a piece on each of its stops.
struct board notes_line_board(const struct notes *notes, bool black);

// All that a piece of the group might threaten from `from`, whatever else is put down. `lines` is
// notes_line_board for its colour.
struct squares notes_reach(const struct notes *notes, const struct board *lines, size_t group,
                           square_id from);

// All that the pieces of one colour that are not yet put down might threaten.
struct squares notes_reach_of_unplaced(const struct notes *notes, bool black);

// The same for those that are put down.
struct squares notes_reach_of_placed(const struct notes *notes, bool black);

// How the pieces put down fall short of the goal. Lines count only as far as their stops.
struct shortfall {
    struct squares squares;               // Those whose net threat is wrong.
    struct squares coverable;             // Those of them that are excused once a piece is there.
    int8_t lacking[SQUARE_COUNT];         // The target less the net threat.
    struct squares threats[SQUARE_COUNT]; // Of the piece on each occupied square.
};

// Compares the pieces put down with the goal.
void notes_shortfall(const struct notes *notes, struct shortfall *shortfall);

// Where a new piece could change a threat for the better, by blocking or screening the piece on
// `from`. For each wrong square `to` that it returns, those squares are in `blocks[to]`.
struct squares notes_blocks(const struct notes *notes, const struct shortfall *shortfall,
                            square_id from, struct squares blocks[SQUARE_COUNT]);
