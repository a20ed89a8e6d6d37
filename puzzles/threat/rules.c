// The rules of the threat kind, and its table of functions.
#include "puzzles/threat/rules.h"

#include "puzzles/threat/explain/explain.h"
#include "puzzles/threat/hints.h"
#include "puzzles/threat/notation.h"
#include "puzzles/threat/solve/solve.h"

static const struct setting SETTINGS[] = {
    [THREAT_STAND_ON_TARGETS] = {.key = "stand-on-targets", .type = SETTING_FLAG},
    [THREAT_COUNT_OCCUPIED] = {.key = "count-occupied", .type = SETTING_FLAG},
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

static bool uses_black(const struct variant *variant) {
    (void)variant;
    return true;
}

static bool validate(struct position *position, struct error *error) {
    const struct board *board = &position->board;
    if (squares_any(position->captures_left.squares)) {
        return error_set(error,
                         "nothing is captured in %s; remove captures-left, or name a variant "
                         "of the capture kind",
                         position->variant->name);
    }
    for (struct squares rest = position->targets.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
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

static void play(struct position *position, struct move move) {
    board_move(&position->board, move.from, move.to);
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

static struct squares imperfect_squares(const struct position *position) {
    return squares_without(mismatches(position), position->targets.squares);
}

// Any piece can go to any free square, so where it starts makes no difference.
static struct squares fixed_squares(const struct position *position) {
    (void)position;
    return (struct squares){{0, 0}};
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

static void describe_standing(const struct position *position, struct buffer *out) {
    const struct squares targets = position->targets.squares;
    buffer_format(out, "%d of %d met",
                  squares_count(squares_without(targets, mismatches(position))),
                  squares_count(targets));
}

static struct squares inspect(const struct position *position, square_id from, struct buffer *out) {
    buffer_add(out, "threatens");
    return position_threats_from(position, from);
}

struct squares threat_misplaced(const struct board *board, const struct board *goal) {
    struct squares misplaced = {{0, 0}};
    for (struct squares rest = board->pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (board->cell[square] != goal->cell[square]) {
            squares_add(&misplaced, square);
        }
    }
    return misplaced;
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
    struct squares misplaced = threat_misplaced(&board, goal);
    solution->length = 0;
    while (squares_any(misplaced)) {
        struct move move;
        // Of like pieces, one that stands in another's way goes first: that may break a cycle.
        if (!find_direct_move(&board, goal, squares_and(misplaced, goal->pieces), &move) &&
            !find_direct_move(&board, goal, misplaced, &move)) {
            // Only cycles are left, in which each piece waits for the next. One steps aside.
            struct squares spare = squares_without(threat_stands(position), board.pieces);
            if (!squares_any(spare)) {
                return false;
            }
            struct squares waiting = misplaced;
            move = (struct move){squares_pop(&waiting), squares_pop(&spare)};
            squares_add(&misplaced, move.to);
        }
        squares_remove(&misplaced, move.from);
        board_move(&board, move.from, move.to);
        solution->moves[solution->length++] = move;
    }
    return true;
}

const struct kind THREAT_KIND = {
    .name = "threat",
    .settings = SETTINGS,
    .setting_count = LENGTH(SETTINGS),
    .has_targets = true,
    .easiest_goal = GOAL_VALID,
    .uses_black = uses_black,
    .validate = validate,
    .legal = legal,
    .play = play,
    .status = status,
    .imperfect_squares = imperfect_squares,
    .fixed_squares = fixed_squares,
    .describe = describe,
    .describe_standing = describe_standing,
    .inspect = inspect,
    .solve = threat_solve,
    .count = threat_count,
    .check_hints = threat_check_hints,
    .typos = TYPO_PIECE_SET | TYPO_ORIENTATION | TYPO_TARGET,
    .answer_is_board = true,
    .read_solution = threat_read_solution,
    .write_solution = threat_write_solution,
    .hint = threat_hint,
    .hint_step = threat_hint_step,
    .booklet_hint = threat_booklet_hint,
    .booklet_hint_titles = THREAT_HINT_TITLES,
    .techniques = THREAT_TECHNIQUES,
    .technique_count = THREAT_TECHNIQUE_COUNT,
    .explain = threat_explain,
    .grade = threat_grade,
    .check_recipe = threat_check_recipe,
    .generate = threat_generate,
};
