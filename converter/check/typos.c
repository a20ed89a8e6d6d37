// The table of copying mistakes. Each row says how to list the edits that undo one, how to apply an
// edit, and how to describe it.
#include "converter/check/typos.h"

#include "puzzles/kind.h"

#include <stdlib.h>

struct typo_walk {
    const struct position *position;
    const struct typo *typo;
    edit_visitor *visit;
    void *context;
    bool ended;
};

struct typo {
    enum typo_type type;
    int cost;
    bool rare; // For pairs of squares, these are the ones that are not neighbours.
    void (*list)(struct typo_walk *walk);
    void (*apply)(const struct typo_edit *edit, struct position *position);
    void (*describe)(const struct typo_edit *edit, const struct position *position,
                     struct buffer *out);
};

enum { COST_DIAGONAL = 4, COST_LAST_IN_BOX = 3, COST_QUARTER_TURN = 4, MISSING_TARGET_MOST = 4 };

static void offer(struct typo_walk *walk, square_id from, square_id to, int value, int extra_cost) {
    if (walk->ended) {
        return;
    }
    const struct typo_edit edit = {walk->typo, walk->typo->cost + extra_cost, from, to, value};
    struct position edited = *walk->position;
    walk->typo->apply(&edit, &edited);
    walk->ended = !walk->visit(walk->context, &edit, &edited);
}

// Whether it is part of the puzzle that a piece starts on this very square.
static bool is_fixed(const struct position *position, square_id square) {
    return squares_has(position->variant->kind->fixed_squares(position), square);
}

// Offers each pair of squares that are neighbours, or else each pair that are not.
static void offer_pairs(struct typo_walk *walk, struct squares froms, struct squares tos,
                        bool near) {
    while (squares_any(froms)) {
        const square_id from = squares_pop(&froms);
        for (struct squares rest = tos; squares_any(rest);) {
            const square_id to = squares_pop(&rest);
            const int files = abs(square_file(from) - square_file(to));
            const int ranks = abs(square_rank(from) - square_rank(to));
            if (from != to && near == (files <= 1 && ranks <= 1)) {
                offer(walk, from, to, 0, files && ranks ? COST_DIAGONAL : 0);
            }
        }
    }
}

static void swap_numbers(struct square_numbers *numbers, square_id a, square_id b) {
    const struct square_numbers old = *numbers;
    square_numbers_unset(numbers, a);
    square_numbers_unset(numbers, b);
    if (squares_has(old.squares, a)) {
        square_numbers_set(numbers, b, old.value[a]);
    }
    if (squares_has(old.squares, b)) {
        square_numbers_set(numbers, a, old.value[b]);
    }
}

static void write_piece(const struct position *position, char letter, struct buffer *out) {
    if (position->variant->two_colours) {
        buffer_add(out, char_is_lower(letter) ? "black " : "white ");
    }
    buffer_add(out, variant_piece(position->variant, letter)->name);
}

static void write_new_piece(const struct position *position, char letter, struct buffer *out) {
    const char initial = char_lower(variant_piece(position->variant, letter)->name[0]);
    buffer_add(out, !position->variant->two_colours && strchr("aeio", initial) ? "an " : "a ");
    write_piece(position, letter, out);
}

static void write_piece_on(const struct position *position, square_id square, struct buffer *out) {
    buffer_add(out, is_fixed(position, square) ? "the " : "one ");
    write_piece(position, position->board.cell[square], out);
    if (is_fixed(position, square)) {
        buffer_format(out, " on %s", square_name(square));
    }
}

// A piece on the wrong square, or two in each other's places.

static void list_shifts(struct typo_walk *walk) {
    const struct board *board = &walk->position->board;
    offer_pairs(walk, board->pieces, board_empty(board), !walk->typo->rare);
}

static void list_swaps(struct typo_walk *walk) {
    for (struct squares rest = walk->position->board.pieces; squares_any(rest);) {
        struct squares first = {0};
        squares_add(&first, squares_pop(&rest));
        offer_pairs(walk, first, rest, !walk->typo->rare);
    }
}

static void swap_cells(const struct typo_edit *edit, struct position *position) {
    const char moved = position->board.cell[edit->from];
    board_put(&position->board, edit->from, position->board.cell[edit->to]);
    board_put(&position->board, edit->to, moved);
    swap_numbers(&position->captures_left, edit->from, edit->to);
}

static void describe_shift(const struct typo_edit *edit, const struct position *position,
                           struct buffer *out) {
    buffer_add(out, "move ");
    write_piece_on(position, edit->from, out);
    buffer_format(out, " to %s", square_name(edit->to));
}

static void describe_swap(const struct typo_edit *edit, const struct position *position,
                          struct buffer *out) {
    buffer_add(out, "swap ");
    write_piece_on(position, edit->from, out);
    buffer_add(out, " and ");
    write_piece_on(position, edit->to, out);
}

// A wrong, missing or extra piece.

// Of the squares given, those that an edit can tell apart: every fixed one and, among the others,
// the first with each content.
static struct squares distinct_squares(const struct position *position, struct squares squares) {
    const struct squares fixed = position->variant->kind->fixed_squares(position);
    struct squares distinct = {0};
    bool met[UINT8_MAX + 1] = {false};
    while (squares_any(squares)) {
        const square_id square = squares_pop(&squares);
        const uint8_t letter = (uint8_t)position->board.cell[square];
        if (squares_has(fixed, square) || !met[letter]) {
            squares_add(&distinct, square);
        }
        met[letter] |= !squares_has(fixed, square);
    }
    return distinct;
}

// A piece that the box has two of to spare is likelier than one that it has one of.
static int scarcity(const struct position *position, char letter) {
    const char *box = position->variant->inventory;
    int spare = 0;
    for (const char *at = box; at && *at; at++) {
        spare += *at == letter;
    }
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        spare -= position->board.cell[squares_pop(&rest)] == letter;
    }
    return box && spare < 2 ? COST_LAST_IN_BOX : 0;
}

static void offer_letters(struct typo_walk *walk, struct squares squares) {
    const struct position *position = walk->position;
    const int colours = position->variant->two_colours ? 2 : 1;
    for (int i = 0; i < PIECE_LETTERS * colours; i++) {
        const char letter = (char)((i < PIECE_LETTERS ? 'A' : 'a') + i % PIECE_LETTERS);
        if (!variant_piece(position->variant, letter)) {
            continue;
        }
        const int cost = scarcity(position, letter);
        for (struct squares rest = squares; squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            if (position->board.cell[square] != letter) {
                offer(walk, square, square, letter, cost);
            }
        }
    }
}

static void list_wrong_pieces(struct typo_walk *walk) {
    offer_letters(walk, distinct_squares(walk->position, walk->position->board.pieces));
}

static struct squares free_squares(const struct position *position) {
    return squares_without(board_empty(&position->board), position->targets.squares);
}

static void list_missing_pieces(struct typo_walk *walk) {
    const struct position *position = walk->position;
    if (squares_count(position->board.pieces) < BOARD_MAX_PIECES) {
        offer_letters(walk, distinct_squares(position, free_squares(position)));
    }
}

static void list_extra_pieces(struct typo_walk *walk) {
    for (struct squares rest = distinct_squares(walk->position, walk->position->board.pieces);
         squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        offer(walk, square, square, CELL_EMPTY, 0);
    }
}

static void set_cell(const struct typo_edit *edit, struct position *position) {
    board_put(&position->board, edit->to, (char)edit->value);
    if (edit->value == CELL_EMPTY) {
        square_numbers_unset(&position->captures_left, edit->to);
    }
}

static void describe_cell(const struct typo_edit *edit, const struct position *position,
                          struct buffer *out) {
    if (edit->value == CELL_EMPTY) {
        buffer_add(out, "remove ");
        write_piece_on(position, edit->to, out);
    } else if (position->board.cell[edit->to] != CELL_EMPTY) {
        buffer_add(out, "change ");
        write_piece_on(position, edit->to, out);
        buffer_add(out, " to ");
        write_new_piece(position, (char)edit->value, out);
    } else {
        buffer_add(out, "add ");
        write_new_piece(position, (char)edit->value, out);
        if (is_fixed(position, edit->to)) {
            buffer_format(out, " on %s", square_name(edit->to));
        }
    }
}

// A board copied the wrong way round. The value's bits are applied from the highest.

enum { TURN_MIRROR = 1, TURN_FLIP = 2, TURN_TRANSPOSE = 4, TURNS = 8 };

static void list_turns(struct typo_walk *walk) {
    const struct board *board = &walk->position->board;
    for (int turn = 1; turn < (board->files == board->ranks ? TURNS : TURN_TRANSPOSE); turn++) {
        offer(walk, 0, 0, turn, turn & TURN_TRANSPOSE ? COST_QUARTER_TURN : 0);
    }
}

static void turn_board(const struct typo_edit *edit, struct position *position) {
    const struct position old = *position;
    position->targets = position->captures_left = (struct square_numbers){0};
    for (int file = 0; file < old.board.files; file++) {
        for (int rank = 0; rank < old.board.ranks; rank++) {
            const int across = edit->value & TURN_TRANSPOSE ? rank : file;
            const int up = edit->value & TURN_TRANSPOSE ? file : rank;
            const square_id from = square_at(file, rank);
            const square_id to =
                square_at(edit->value & TURN_MIRROR ? old.board.files - 1 - across : across,
                          edit->value & TURN_FLIP ? old.board.ranks - 1 - up : up);
            board_put(&position->board, to, old.board.cell[from]);
            if (squares_has(old.targets.squares, from)) {
                square_numbers_set(&position->targets, to, old.targets.value[from]);
            }
            if (squares_has(old.captures_left.squares, from)) {
                square_numbers_set(&position->captures_left, to, old.captures_left.value[from]);
            }
        }
    }
}

static void describe_turn(const struct typo_edit *edit, const struct position *position,
                          struct buffer *out) {
    static const char *const INSTRUCTIONS[TURNS] = {
        [TURN_MIRROR] = "mirror the board, left to right",
        [TURN_FLIP] = "flip the board, top to bottom",
        [TURN_MIRROR | TURN_FLIP] = "turn the board half round",
        [TURN_TRANSPOSE] = "reflect the board in its rising diagonal",
        [TURN_TRANSPOSE | TURN_MIRROR] = "turn the board a quarter anticlockwise",
        [TURN_TRANSPOSE | TURN_FLIP] = "turn the board a quarter clockwise",
        [TURN_TRANSPOSE | TURN_MIRROR | TURN_FLIP] = "reflect the board in its falling diagonal",
    };
    (void)position;
    buffer_add(out, INSTRUCTIONS[edit->value]);
}

// The wrong colour to start.

static void list_other_side(struct typo_walk *walk) {
    if (walk->position->variant->takes_turns) {
        offer(walk, 0, 0, !walk->position->black_to_move, 0);
    }
}

static void set_side(const struct typo_edit *edit, struct position *position) {
    position->black_to_move = edit->value;
}

static void describe_side(const struct typo_edit *edit, const struct position *position,
                          struct buffer *out) {
    (void)position;
    buffer_format(out, "let %s start", edit->value ? "Black" : "White");
}

// A target that is wrong, misplaced, missing or extra.

static void offer_target(struct typo_walk *walk, square_id square, int value) {
    if (abs(value) <= SQUARE_NUMBER_MAX && value != walk->position->targets.value[square]) {
        offer(walk, square, square, value, 0);
    }
}

static void list_wrong_targets(struct typo_walk *walk) {
    const struct square_numbers *targets = &walk->position->targets;
    for (struct squares rest = targets->squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        offer_target(walk, square, -targets->value[square]);
        offer_target(walk, square, targets->value[square] - 1);
        offer_target(walk, square, targets->value[square] + 1);
    }
}

static struct squares without_target(const struct position *position) {
    return squares_without(board_floor(&position->board), position->targets.squares);
}

static void list_missing_targets(struct typo_walk *walk) {
    if (!squares_any(walk->position->targets.squares)) {
        return;
    }
    for (int size = 1; size <= MISSING_TARGET_MOST; size++) {
        for (struct squares rest = without_target(walk->position); squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            offer_target(walk, square, size);
            offer_target(walk, square, -size);
        }
    }
}

static void list_shifted_targets(struct typo_walk *walk) {
    offer_pairs(walk, walk->position->targets.squares, without_target(walk->position), true);
}

static void list_extra_targets(struct typo_walk *walk) {
    if (squares_count(walk->position->targets.squares) < 2) {
        return; // With no target left, any solution would be valid.
    }
    for (struct squares rest = walk->position->targets.squares; squares_any(rest);) {
        offer(walk, squares_pop(&rest), SQUARE_NONE, 0, 0);
    }
}

// Moves a piece that is not fixed off a new target, since the variant may not let it stand there.
static void make_way(struct position *position, square_id square) {
    struct squares room = free_squares(position);
    if (!is_fixed(position, square) && squares_has(position->board.pieces, square) &&
        squares_any(room)) {
        swap_cells(&(struct typo_edit){.from = square, .to = squares_pop(&room)}, position);
    }
}

void typos_set_target(struct position *position, square_id square, int value) {
    const bool is_new = !squares_has(position->targets.squares, square);
    square_numbers_set(&position->targets, square, value);
    if (is_new) {
        make_way(position, square);
    }
}

static void set_target(const struct typo_edit *edit, struct position *position) {
    typos_set_target(position, edit->to, edit->value);
}

static void shift_target(const struct typo_edit *edit, struct position *position) {
    swap_numbers(&position->targets, edit->from, edit->to);
    make_way(position, edit->to);
}

static void remove_target(const struct typo_edit *edit, struct position *position) {
    square_numbers_unset(&position->targets, edit->from);
}

static void describe_target(const struct typo_edit *edit, const struct position *position,
                            struct buffer *out) {
    const char *name = square_name(edit->from);
    if (!squares_has(position->targets.squares, edit->from)) {
        buffer_format(out, "add a target of %d on %s", edit->value, name);
    } else if (edit->to == edit->from) {
        buffer_format(out, "change the target on %s from %d to %d", name,
                      position->targets.value[edit->from], edit->value);
    } else if (edit->to == SQUARE_NONE) {
        buffer_format(out, "remove the target on %s", name);
    } else {
        buffer_format(out, "move the target on %s to %s", name, square_name(edit->to));
    }
}

static const struct typo TYPOS[] = {
    {TYPO_SIDE_TO_MOVE, 8, false, list_other_side, set_side, describe_side},
    {TYPO_PIECE_SQUARE, 10, false, list_shifts, swap_cells, describe_shift},
    {TYPO_TARGET, 10, false, list_wrong_targets, set_target, describe_target},
    {TYPO_ORIENTATION, 11, false, list_turns, turn_board, describe_turn},
    {TYPO_PIECE_SET, 12, false, list_wrong_pieces, set_cell, describe_cell},
    {TYPO_TARGET, 12, false, list_shifted_targets, shift_target, describe_target},
    {TYPO_PIECE_SET, 14, false, list_extra_pieces, set_cell, describe_cell},
    {TYPO_PIECE_SET, 14, false, list_missing_pieces, set_cell, describe_cell},
    {TYPO_TARGET, 16, false, list_extra_targets, remove_target, describe_target},
    {TYPO_TARGET, 16, false, list_missing_targets, set_target, describe_target},
    {TYPO_PIECE_SQUARE, 24, false, list_swaps, swap_cells, describe_swap},
    {TYPO_PIECE_SQUARE, 26, true, list_shifts, swap_cells, describe_shift},
    {TYPO_PIECE_SQUARE, 32, true, list_swaps, swap_cells, describe_swap},
};

void typos_walk(const struct position *position, unsigned types, bool rare, edit_visitor *visit,
                void *context) {
    struct typo_walk walk = {.position = position, .visit = visit, .context = context};
    for (size_t i = 0; i < LENGTH(TYPOS) && !walk.ended; i++) {
        walk.typo = &TYPOS[i];
        if ((position->variant->kind->typos & types & walk.typo->type) &&
            (rare || !walk.typo->rare)) {
            walk.typo->list(&walk);
        }
    }
}

void typos_describe(const struct position *position, const struct typo_edit *edit,
                    struct buffer *out) {
    edit->typo->describe(edit, position, out);
}
