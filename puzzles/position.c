// Validates positions, and answers the questions about them that are the same for every kind.
#include "puzzles/position.h"

#include "puzzles/kind.h"

static bool refuse_letter(const struct variant *variant, char letter, square_id square,
                          struct error *error) {
    char known[2 * PIECE_LETTERS + 1] = "";
    size_t length = 0;
    for (int i = 0; i < PIECE_LETTERS; i++) {
        if (variant->pieces[i]) {
            known[length++] = ' ';
            known[length++] = variant->pieces[i]->letter;
        }
    }
    return error_set(error,
                     "'%c' on %s is no piece in %s; use one of%s, or --letters for another "
                     "language",
                     letter, square_name(square), variant->name, known);
}

static bool check_on_board(const struct board *board, const struct square_numbers *numbers,
                           const char *what, struct error *error) {
    for (struct squares rest = numbers->squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (!board_has_square(board, square)) {
            return error_set(error, "%s names %s, which is off the %dx%d board; use a1 to %s", what,
                             square_name(square), board->files, board->ranks,
                             square_name(square_at(board->files - 1, board->ranks - 1)));
        }
    }
    return true;
}

bool position_validate(struct position *position, struct error *error) {
    const struct variant *variant = position->variant;
    const struct board *board = &position->board;
    if (variant->files && (board->files != variant->files || board->ranks != variant->ranks)) {
        return error_set(error,
                         "the board is %dx%d but %s is played on %dx%d; mend the board, or name "
                         "another variant",
                         board->files, board->ranks, variant->name, variant->files, variant->ranks);
    }
    int pieces = 0;
    for (struct squares rest = board->pieces; squares_any(rest); pieces++) {
        const square_id square = squares_pop(&rest);
        if (!variant_piece(variant, board->cell[square])) {
            return refuse_letter(variant, board->cell[square], square, error);
        }
    }
    if (pieces > BOARD_MAX_PIECES) {
        return error_set(error, "the board has %d pieces, past the limit of %d; take some off",
                         pieces, BOARD_MAX_PIECES);
    }
    position->black_to_move &= variant->takes_turns;
    return check_on_board(board, &position->targets, "a target", error) &&
           check_on_board(board, &position->captures_left, "captures-left", error) &&
           variant->kind->validate(position, error);
}

bool position_add_loose(struct position *position, const char *letters, struct error *error) {
    struct squares room = squares_without(board_empty(&position->board), position->targets.squares);
    for (const char *at = letters; *at; at++) {
        if (char_is_space(*at) || *at == ',') {
            continue;
        }
        if (!char_is_letter(*at)) {
            return error_set(error, "pieces takes only piece letters; write them as in K N n");
        }
        if (!squares_any(room)) {
            return error_set(error, "no free square is left for '%c'; name fewer pieces", *at);
        }
        board_put(&position->board, squares_pop(&room), *at);
    }
    return true;
}

void position_net_threats(const struct position *position, int8_t net[SQUARE_COUNT]) {
    memset(net, 0, SQUARE_COUNT);
    for (struct squares pieces = position->board.pieces; squares_any(pieces);) {
        const square_id from = squares_pop(&pieces);
        const int weight = char_is_lower(position->board.cell[from]) ? -1 : 1;
        for (struct squares rest = position_threats_from(position, from); squares_any(rest);) {
            const square_id to = squares_pop(&rest);
            net[to] = (int8_t)(net[to] + weight);
        }
    }
}

bool position_is_legal(const struct position *position, struct move move) {
    return move.from < SQUARE_COUNT && move.to < SQUARE_COUNT &&
           squares_has(position->board.pieces, move.from) &&
           squares_has(position->variant->kind->legal(position, move.from), move.to);
}

static bool numbers_equal(const struct square_numbers *a, const struct square_numbers *b) {
    return squares_equal(a->squares, b->squares) &&
           memcmp(a->value, b->value, sizeof a->value) == 0;
}

bool position_equal(const struct position *a, const struct position *b) {
    return a->variant->fingerprint == b->variant->fingerprint &&
           board_equal(&a->board, &b->board) && numbers_equal(&a->targets, &b->targets) &&
           numbers_equal(&a->captures_left, &b->captures_left) &&
           a->black_to_move == b->black_to_move;
}

bool position_fits_inventory(const struct position *position, char *excess) {
    const struct variant *variant = position->variant;
    if (!variant->inventory) {
        return true;
    }
    int8_t left['z' + 1] = {0};
    for (const char *at = variant->inventory; *at; at++) {
        left[(int)*at] = (int8_t)(left[(int)*at] + (left[(int)*at] < BOARD_MAX_PIECES));
    }
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const char letter = position->board.cell[squares_pop(&rest)];
        if (left[(int)letter]-- == 0) {
            *excess = letter;
            return false;
        }
    }
    return true;
}

const char *move_read(const char *text, struct move *move) {
    const char *rest = square_read(text, &move->from);
    return rest ? square_read(rest, &move->to) : NULL;
}
