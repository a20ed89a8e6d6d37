// The rules of the threat kind, and its table of functions.
#include "puzzles/threat/rules.h"

#include "puzzles/threat/make.h"
#include "puzzles/threat/notation.h"
#include "puzzles/threat/solve/solve.h"

static const struct setting SETTINGS[] = {
    [THREAT_STAND_ON_TARGETS] = {"stand-on-targets", SETTING_FLAG},
    [THREAT_COUNT_OCCUPIED] = {"count-occupied", SETTING_FLAG},
};

struct squares threat_stands(const struct position *position) {
    const struct squares floor = board_floor(&position->board);
    return position->variant->settings[THREAT_STAND_ON_TARGETS]
               ? floor
               : squares_without(floor, position->targets.squares);
}

struct board threat_bare_board(const struct board *board) {
    struct board bare = *board;
    for (struct squares rest = board->pieces; squares_any(rest);) {
        board_put(&bare, squares_pop(&rest), CELL_EMPTY);
    }
    return bare;
}

static bool admit(struct position *position, struct error *error) {
    const struct board *board = &position->board;
    if (squares_any(position->captures_left.squares)) {
        return error_set(error,
                         "nothing is captured in %s; remove captures-left, or name a variant "
                         "of the capture kind",
                         position->variant->name);
    }
    for (struct squares rest = position->targets.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (!board_has_square(board, square)) {
            return error_set(error, "the target on %s is off this %dx%d board; move it",
                             square_name(square), board->files, board->ranks);
        }
        if (board->cell[square] == CELL_WALL) {
            return error_set(error, "the target on %s is on a wall; remove one of the two",
                             square_name(square));
        }
        if (board->cell[square] != CELL_EMPTY &&
            !position->variant->settings[THREAT_STAND_ON_TARGETS]) {
            return error_set(error,
                             "a piece stands on the target on %s, which %s does not allow; move "
                             "it, or use a variant with stand-on-targets: true",
                             square_name(square), position->variant->name);
        }
    }
    return true;
}

static struct squares legal(const struct position *position, square_id from) {
    if (!squares_has(position->board.pieces, from)) {
        return (struct squares){{0, 0}};
    }
    return squares_without(threat_stands(position), position->board.pieces);
}

static void move_piece(struct board *board, struct move move) {
    board_put(board, move.to, board->cell[move.from]);
    board_put(board, move.from, CELL_EMPTY);
}

static void play(struct position *position, struct move move) {
    move_piece(&position->board, move);
}

// The squares whose net threat is not what a perfect position has there.
static struct squares mismatches(const struct position *position) {
    int8_t net[SQUARE_COUNT];
    position_net_threats(position, net);
    struct squares judged = board_floor(&position->board);
    if (!position->variant->settings[THREAT_COUNT_OCCUPIED]) {
        judged = squares_without(judged, position->board.pieces);
    }
    struct squares wrong = {{0, 0}};
    for (struct squares rest = squares_or(judged, position->targets.squares); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (net[square] != position->targets.value[square]) {
            squares_add(&wrong, square);
        }
    }
    return wrong;
}

static enum status status(const struct position *position) {
    const struct squares wrong = mismatches(position);
    if (squares_any(squares_and(wrong, position->targets.squares))) {
        return STATUS_PLAYING;
    }
    return squares_any(wrong) ? STATUS_VALID : STATUS_PERFECT;
}

static struct squares flaws(const struct position *position) {
    return squares_without(mismatches(position), position->targets.squares);
}

static void describe(const struct variant *variant, struct buffer *out) {
    buffer_add(out,
               "Place the pieces so that each number equals the threats on its square: a white "
               "piece counts +1 and a black one -1. A move puts any piece on any free square");
    buffer_add(out, variant->settings[THREAT_STAND_ON_TARGETS] ? ", with or without a number. "
                                                               : " that has no number. ");
    buffer_format(out, "For a perfect solution, the threats on every other %s must add up to zero.",
                  variant->settings[THREAT_COUNT_OCCUPIED] ? "square, occupied or not,"
                                                           : "empty square");
}

// A move that takes one of `movers` to a free square on which the goal has a piece like it.
static bool find_direct_move(const struct board *board, const struct board *goal,
                             struct squares movers, struct move *move) {
    for (struct squares homes = squares_without(goal->pieces, board->pieces); squares_any(homes);) {
        move->to = squares_pop(&homes);
        for (struct squares rest = movers; squares_any(rest);) {
            move->from = squares_pop(&rest);
            if (board->cell[move->from] == goal->cell[move->to]) {
                return true;
            }
        }
    }
    return false;
}

bool threat_moves_to(const struct position *position, const struct board *goal,
                     struct solution *solution) {
    struct board board = position->board;
    struct squares misplaced = {{0, 0}};
    for (struct squares rest = board.pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (board.cell[square] != goal->cell[square]) {
            squares_add(&misplaced, square);
        }
    }
    solution->length = 0;
    while (squares_any(misplaced)) {
        struct move move;
        // Of like pieces, one that stands in another's way goes first: that may break a ring.
        if (!find_direct_move(&board, goal, squares_and(misplaced, goal->pieces), &move) &&
            !find_direct_move(&board, goal, misplaced, &move)) {
            // Only rings are left, in which each piece waits for the next. One steps aside.
            struct squares spare = squares_without(threat_stands(position), board.pieces);
            if (!squares_any(spare)) {
                return false;
            }
            struct squares waiting = misplaced;
            move = (struct move){squares_pop(&waiting), squares_pop(&spare)};
            squares_add(&misplaced, move.to);
        }
        squares_remove(&misplaced, move.from);
        move_piece(&board, move);
        solution->moves[solution->length++] = move;
    }
    return true;
}

static enum verdict agree(struct search *search, const struct position *position,
                          const struct hints *hints, struct error *error) {
    for (size_t topic = 0; topic < HINT_TOPICS; topic++) {
        if (hints->piece[topic][0] != '\0') {
            error_set(error, "the hint %s is for capture puzzles, not for %s; remove it",
                      hints_topic_name((enum hint_topic)topic), position->variant->name);
            return VERDICT_UNSOLVABLE;
        }
    }
    struct solution solution;
    const enum verdict verdict = threat_solve(search, position, &solution);
    if (verdict == VERDICT_UNSOLVABLE) {
        error_set(error, "the puzzle has no solution; check its pieces and targets");
    }
    return verdict;
}

static bool printed_hints(const struct position *position, const struct solution *solution,
                          struct hints *hints) {
    (void)position;
    (void)solution;
    (void)hints;
    return false;
}

const struct kind THREAT_KIND = {
    .name = "threat",
    .settings = SETTINGS,
    .setting_count = LENGTH(SETTINGS),
    .two_colours = true,
    .two_goals = true,
    .start_matters = false,
    .admit = admit,
    .legal = legal,
    .play = play,
    .status = status,
    .flaws = flaws,
    .describe = describe,
    .solve = threat_solve,
    .count = threat_count,
    .agree = agree,
    .read_solution = threat_read_solution,
    .write_solution = threat_write_solution,
    .printed_hints = printed_hints,
    .hint = threat_hint,
    .hint_step = threat_hint_step,
    .grade = threat_grade,
    .check_recipe = threat_check_recipe,
    .generate = threat_generate,
};
