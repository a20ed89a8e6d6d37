// Turns a chess program's variant names and positions into ours.
#include "formats/chess/gui.h"

const char *const CHESS_GUI_ALIASES[CHESS_GUI_ALIAS_COUNT] = {"giveaway", "antichess", "suicide"};

const char *chess_gui_variant_name(const char *name) {
    for (size_t i = 0; i < CHESS_GUI_ALIAS_COUNT; i++) {
        if (ascii_equal(name, CHESS_GUI_ALIASES[i])) {
            return CHESS_GUI_VARIANT;
        }
    }
    return name;
}

// The squares of the pieces whose letters lie in a range.
static struct squares pieces_between(const struct board *board, char first, char last) {
    struct squares found = {0};
    for (struct squares rest = board->pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (board->cell[square] >= first && board->cell[square] <= last) {
            squares_add(&found, square);
        }
    }
    return found;
}

bool chess_gui_is_chess(const struct position *position) {
    const struct board *board = &position->board;
    return board->files == CHESS_SIZE && board->ranks == CHESS_SIZE &&
           !squares_any(position->targets.squares) &&
           squares_any(pieces_between(board, 'A', 'Z')) &&
           squares_any(pieces_between(board, 'a', 'z'));
}

// Cuts the board down to the variant's, unless that would lose anything but White's king.
static void crop(struct board *board, const struct variant *variant, square_id white_king) {
    if (variant->files == 0 || variant->files > board->files || variant->ranks > board->ranks) {
        return;
    }
    struct board cropped = *board;
    cropped.files = variant->files;
    cropped.ranks = variant->ranks;
    if (!board_has_square(&cropped, white_king)) {
        board_put(&cropped, white_king, CELL_EMPTY);
    }
    for (struct squares rest = squares_or(cropped.pieces, cropped.walls); squares_any(rest);) {
        if (!board_has_square(&cropped, squares_pop(&rest))) {
            return;
        }
    }
    *board = cropped;
}

bool chess_gui_remove_parked_kings(struct position *position) {
    struct board *board = &position->board;
    struct squares white_kings = pieces_between(board, 'K', 'K');
    struct squares black_kings = pieces_between(board, 'k', 'k');
    if (squares_count(white_kings) != 1 || squares_count(black_kings) != 1) {
        return false;
    }
    const square_id white_king = squares_pop(&white_kings);
    board_put(board, squares_pop(&black_kings), CELL_EMPTY);
    if (position->variant->takes_turns || squares_count(pieces_between(board, 'A', 'Z')) == 1) {
        board_put(board, white_king, CELL_EMPTY);
    }
    crop(board, position->variant, white_king);
    return true;
}

bool chess_gui_promotes(const struct position *position, struct move move) {
    const char piece = position->board.cell[move.from];
    const int rank = square_rank(move.to);
    return (piece == 'P' && rank == position->board.ranks - 1) || (piece == 'p' && rank == 0);
}

void chess_gui_play(struct position *position, struct move move) {
    const bool promotes = chess_gui_promotes(position, move);
    board_move(&position->board, move.from, move.to);
    if (promotes) {
        board_put(&position->board, move.to, position->black_to_move ? 'q' : 'Q');
    }
    position->black_to_move = !position->black_to_move;
}
