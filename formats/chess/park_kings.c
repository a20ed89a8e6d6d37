// Rules out the squares that the solution threatens or crosses, and takes the quietest of the rest.
#include "formats/chess/park_kings.h"

#include "formats/chess/gui.h"

#include <limits.h>
#include <stdlib.h>

// Where each king may stand, and how many captures could disturb it there.
struct parking {
    struct squares allowed[2];
    int disturbances[2][SQUARE_COUNT];
};

// The squares that a sliding move passes over. A leap has none.
static struct squares crossed(struct move move) {
    const int files = square_file(move.to) - square_file(move.from);
    const int ranks = square_rank(move.to) - square_rank(move.from);
    const int steps = abs(files) > abs(ranks) ? abs(files) : abs(ranks);
    const bool slides = files == 0 || ranks == 0 || abs(files) == abs(ranks);
    struct squares between = {0};
    for (int i = 1; slides && i < steps; i++) {
        squares_add(&between, square_at(square_file(move.from) + i * files / steps,
                                        square_rank(move.from) + i * ranks / steps));
    }
    return between;
}

static void forbid_checks(struct parking *parking, const struct position *position) {
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id from = squares_pop(&rest);
        struct squares *enemy = &parking->allowed[!char_is_lower(position->board.cell[from])];
        *enemy = squares_without(*enemy, position_threats_from(position, from));
    }
}

static void follow_solution(struct parking *parking, struct position position,
                            const struct solution *solution) {
    forbid_checks(parking, &position);
    for (size_t i = 0; i < solution->length; i++) {
        for (size_t side = 0; side < 2; side++) {
            parking->allowed[side] =
                squares_without(parking->allowed[side], crossed(solution->moves[i]));
        }
        chess_gui_play(&position, solution->moves[i]);
        forbid_checks(parking, &position);
    }
}

static void count_on(int counts[SQUARE_COUNT], struct squares squares) {
    while (squares_any(squares)) {
        counts[squares_pop(&squares)]++;
    }
}

// Pieces only ever stand where one started, so each is tried alone on each of those squares.
static void count_disturbances(struct parking *parking, const struct position *position) {
    const struct board *board = &position->board;
    const struct board bare = {.files = board->files, .ranks = board->ranks};
    for (struct squares pieces = board->pieces; squares_any(pieces);) {
        const square_id piece = squares_pop(&pieces);
        const bool black = char_is_lower(board->cell[piece]);
        for (struct squares places = board->pieces; squares_any(places);) {
            const square_id from = squares_pop(&places);
            const struct squares threats =
                movement_threats(&position_piece(position, piece)->movement, &bare, from, black);
            count_on(parking->disturbances[!black], threats);
            for (struct squares prey = squares_and(threats, board->pieces); squares_any(prey);) {
                count_on(parking->disturbances[black],
                         crossed((struct move){from, squares_pop(&prey)}));
            }
        }
    }
}

static bool touch(square_id a, square_id b) {
    return abs(square_file(a) - square_file(b)) <= 1 && abs(square_rank(a) - square_rank(b)) <= 1;
}

bool park_kings(struct position *position, const struct solution *solution, square_id kings[2]) {
    const struct squares empty = board_empty(&position->board);
    struct parking parking = {.allowed = {empty, empty}};
    follow_solution(&parking, *position, solution);
    count_disturbances(&parking, position);
    int least = INT_MAX;
    for (struct squares whites = parking.allowed[0]; squares_any(whites);) {
        const square_id white = squares_pop(&whites);
        for (struct squares blacks = parking.allowed[1]; squares_any(blacks);) {
            const square_id black = squares_pop(&blacks);
            const int count = parking.disturbances[0][white] + parking.disturbances[1][black];
            if (count < least && !touch(white, black)) {
                least = count;
                kings[0] = white;
                kings[1] = black;
            }
        }
    }
    if (least == INT_MAX) {
        return false;
    }
    board_put(&position->board, kings[0], 'K');
    board_put(&position->board, kings[1], 'k');
    return true;
}
