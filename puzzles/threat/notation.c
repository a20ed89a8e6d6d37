// Solutions of the threat kind as text. A solution is a placement: we write it as a FEN
// board, and also read a list of pieces or of moves.
#include "puzzles/threat/notation.h"

#include "puzzles/threat/rules.h"

static const char FORMS[] = "write a FEN board, pieces such as \"Kh8 na2\", or moves such as a1h8";

static const char SEPARATORS[] = " \t\r\n,;";

static const char *skip_separators(const char *at) {
    return at + strspn(at, SEPARATORS);
}

static bool refuse_word(const char *at, struct error *error) {
    enum { SHOWN = 24 };
    size_t length = strcspn(at, SEPARATORS);
    if (length > SHOWN) {
        length = SHOWN;
        while (length > 0 && ((unsigned char)at[length] & 0xC0) == 0x80) {
            length--; // Never cut a character in two.
        }
    }
    return error_set(error, "cannot read \"%.*s\" in the solution; %s", (int)length, at, FORMS);
}

// Reads "a1h8" or "a1-h8", perhaps after the piece's letter. Returns what follows, or NULL.
static const char *read_move(const char *at, char *letter, struct move *move) {
    *letter = CELL_EMPTY;
    if (char_is_letter(at[0]) && char_is_letter(at[1])) {
        *letter = *at++;
    }
    at = square_read(at, &move->from);
    return at ? square_read(at + (*at == '-'), &move->to) : NULL;
}

static bool check_destination(const struct position *position, const struct board *board,
                              square_id square, struct error *error) {
    const char *fault = NULL;
    if (!board_has_square(board, square)) {
        fault = "is off the board";
    } else if (board->cell[square] != CELL_EMPTY) {
        fault = board->cell[square] == CELL_WALL ? "is a wall" : "already holds one";
    } else if (!squares_has(threat_stands(position), square)) {
        fault = "has a target";
    }
    return !fault ||
           error_set(error, "the solution puts a piece on %s, which %s; use a free square",
                     square_name(square), fault);
}

static bool read_moves(const struct position *position, const char *at, struct solution *solution,
                       struct error *error) {
    struct position now = *position;
    size_t length = 0;
    for (; *at != '\0'; at = skip_separators(at)) {
        char letter;
        struct move move;
        const char *end = read_move(at, &letter, &move);
        if (!end) {
            return refuse_word(at, error);
        }
        if (!squares_has(now.board.pieces, move.from) ||
            (letter != CELL_EMPTY && char_upper(letter) != char_upper(now.board.cell[move.from]))) {
            return error_set(error,
                             "move %zu of the solution, %.*s, finds no such piece on %s; check "
                             "the square",
                             length + 1, (int)(end - at), at, square_name(move.from));
        }
        if (!check_destination(position, &now.board, move.to, error)) {
            return false;
        }
        THREAT_KIND.play(&now, move);
        if (length < SOLUTION_MAX_MOVES) {
            solution->moves[length] = move;
        }
        length++;
        at = end;
    }
    if (length > SOLUTION_MAX_MOVES) {
        return threat_moves_to(position, &now.board, solution); // Only the placement matters.
    }
    solution->length = length;
    return true;
}

static bool read_pieces(const struct position *position, const char *at, struct board *goal,
                        struct error *error) {
    *goal = threat_bare_board(&position->board);
    for (; *at != '\0'; at = skip_separators(at)) {
        square_id square;
        const char *end = char_is_letter(*at) ? square_read(at + 1, &square) : NULL;
        if (!end) {
            return refuse_word(at, error);
        }
        if (!check_destination(position, goal, square, error)) {
            return false;
        }
        board_put(goal, square, *at);
        at = end;
    }
    return true;
}

// Whether only the other fields of a FEN follow its board, such as "w - - 0 1".
static bool only_fen_fields(const char *at) {
    return at[strspn(at, " \t\r\n-wbKQkq0123456789")] == '\0';
}

static bool read_board(const struct position *position, const char *at, struct board *goal,
                       struct error *error) {
    const struct board *start = &position->board;
    struct error fault = {0};
    const char *end = board_read_fen(at, goal, &fault);
    if (!end) {
        return error_set(error, "in the solution, %s", fault.message);
    }
    if (!only_fen_fields(end)) {
        return refuse_word(skip_separators(end), error);
    }
    if (goal->files != start->files || goal->ranks != start->ranks) {
        return error_set(error, "the solution's board is %dx%d; make it %dx%d like the puzzle's",
                         goal->files, goal->ranks, start->files, start->ranks);
    }
    struct squares odd = squares_or(squares_without(goal->walls, start->walls),
                                    squares_without(start->walls, goal->walls));
    if (squares_any(odd)) {
        return error_set(error,
                         "only one of the puzzle and its solution has a wall on %s; give both "
                         "the same walls",
                         square_name(squares_pop(&odd)));
    }
    const struct board bare = threat_bare_board(start);
    for (struct squares rest = goal->pieces; squares_any(rest);) {
        if (!check_destination(position, &bare, squares_pop(&rest), error)) {
            return false;
        }
    }
    return true;
}

static int count_letter(const struct board *board, char letter) {
    int count = 0;
    for (struct squares rest = board->pieces; squares_any(rest);) {
        count += board->cell[squares_pop(&rest)] == letter;
    }
    return count;
}

// Checks that each letter on `listed` occurs as often in the goal as at the start.
static bool check_letters(const struct board *listed, const struct board *start,
                          const struct board *goal, struct error *error) {
    for (struct squares rest = listed->pieces; squares_any(rest);) {
        const char letter = listed->cell[squares_pop(&rest)];
        const int given = count_letter(start, letter);
        const int used = count_letter(goal, letter);
        if (given != used) {
            return error_set(error,
                             "the solution has %d of the piece %c but the puzzle has %d; place "
                             "exactly the puzzle's pieces, with Black's in lower case",
                             used, letter, given);
        }
    }
    return true;
}

bool threat_read_solution(const struct position *position, const char *text,
                          struct solution *solution, struct error *error) {
    const char *at = skip_separators(text);
    const struct board *start = &position->board;
    struct board goal;
    struct error ignored = {0};
    char letter;
    struct move move;
    // A board of one rank has no '/', and can look like a move or a piece.
    const bool is_board =
        strchr(at, '/') ||
        (start->ranks == 1 && board_read_fen(at, &goal, &ignored) && goal.files == start->files &&
         check_letters(&goal, start, &goal, &ignored) &&
         check_letters(start, start, &goal, &ignored));
    if (!is_board && (*at == '\0' || read_move(at, &letter, &move))) {
        return read_moves(position, at, solution, error);
    }
    if (!(is_board ? read_board : read_pieces)(position, at, &goal, error) ||
        !check_letters(&goal, start, &goal, error) || !check_letters(start, start, &goal, error)) {
        return false;
    }
    return threat_moves_to(position, &goal, solution) ||
           error_set(error, "no square is free, so no piece can move to its place in the "
                            "solution; remove a piece, a wall or a target");
}

void threat_write_solution(const struct position *position, const struct solution *solution,
                           struct buffer *out) {
    const struct position end = kind_after(position, solution);
    board_write_fen(&end.board, out);
}
