// The rules of the capture kind, and its table of functions.
#include "puzzles/capture/rules.h"

#include "puzzles/capture/explain/explain.h"
#include "puzzles/capture/hints.h"
#include "puzzles/capture/notation.h"
#include "puzzles/capture/solve/solve.h"

static bool alternates(const struct variant *variant) {
    return variant->settings[CAPTURE_ALTERNATE];
}

static bool validate_captures_left(struct position *position, struct error *error) {
    const struct variant *variant = position->variant;
    const int limit = variant->settings[CAPTURE_LIMIT];
    for (struct squares rest = position->captures_left.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const int left = capture_left(position, square);
        if (limit == 0) {
            return error_set(error,
                             "variant '%s' does not limit captures; remove captures-left, or "
                             "use a variant with a capture-limit, such as solo",
                             variant->name);
        }
        if (!squares_has(position->board.pieces, square)) {
            return error_set(error,
                             "captures-left names %s, which holds no piece; name a piece's square",
                             square_name(square));
        }
        if (left < 0 || left > limit) {
            return error_set(error,
                             "the piece on %s cannot have %d captures left in variant '%s'; "
                             "give a number from 0 to %d",
                             square_name(square), left, variant->name, limit);
        }
        if (left == limit) {
            square_numbers_unset(&position->captures_left, square);
        }
    }
    return true;
}

static bool validate(struct position *position, struct error *error) {
    if (squares_any(position->targets.squares)) {
        return error_set(error,
                         "variant '%s' is played by capturing and has no targets; remove the "
                         "numbers, or use a threat variant, such as chedoku",
                         position->variant->name);
    }
    if (!squares_any(position->board.pieces)) {
        return error_set(error, "the board holds no piece; put at least one on it");
    }
    // Without a branch, so that the compiler does many cells at once.
    char *cell = position->board.cell;
    const char to_upper = position->variant->two_colours ? 0 : 'a' - 'A';
    for (size_t square = 0; square < SQUARE_COUNT; square++) {
        cell[square] = (char)(cell[square] - (cell[square] >= 'a' ? to_upper : 0));
    }
    return validate_captures_left(position, error);
}

struct squares capture_movers(const struct position *position) {
    struct squares movers = {{0}};
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (char_is_lower(position->board.cell[square]) == position->black_to_move) {
            squares_add(&movers, square);
        }
    }
    return movers;
}

struct squares capture_legal(const struct position *position, square_id from) {
    const struct board *board = &position->board;
    if (!squares_has(board->pieces, from) || capture_left(position, from) == 0 ||
        char_is_lower(board->cell[from]) != position->black_to_move) {
        return (struct squares){{0}};
    }
    struct squares victims = squares_and(position_threats_from(position, from), board->pieces);
    const int survivor = position->variant->settings[CAPTURE_SURVIVOR];
    const bool turns = position->variant->takes_turns;
    for (struct squares rest = victims; (survivor != 0 || turns) && squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const char victim = board->cell[square];
        if (char_upper(victim) == survivor ||
            (turns && char_is_lower(victim) == position->black_to_move)) {
            squares_remove(&victims, square);
        }
    }
    return victims;
}

void capture_play(struct position *position, struct move move) {
    if (position->variant->settings[CAPTURE_LIMIT] > 0) {
        square_numbers_set(&position->captures_left, move.to,
                           capture_left(position, move.from) - 1);
        square_numbers_unset(&position->captures_left, move.from);
    }
    board_move(&position->board, move.from, move.to);
    position->black_to_move ^= position->variant->takes_turns;
}

static enum status status(const struct position *position) {
    if (squares_count(position->board.pieces) == 1) {
        return STATUS_SOLVED;
    }
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        if (squares_any(capture_legal(position, squares_pop(&rest)))) {
            return STATUS_PLAYING;
        }
    }
    return STATUS_STUCK;
}

static struct squares imperfect_squares(const struct position *position) {
    (void)position;
    return (struct squares){{0}};
}

static struct squares fixed_squares(const struct position *position) {
    return board_floor(&position->board);
}

static void describe(const struct variant *variant, struct buffer *out) {
    buffer_add(out, variant->takes_turns
                        ? "You play both sides. White and Black take turns, and every move must "
                          "capture a piece of the other colour. White starts, unless the puzzle "
                          "says otherwise. Black pawns capture downwards."
                        : "Every move must capture a piece.");
    buffer_add(out, " Capture until only one piece is left.");
    const int limit = variant->settings[CAPTURE_LIMIT];
    if (limit == 1) {
        buffer_add(out, " Each piece may capture only once.");
    } else if (limit == 2) {
        buffer_add(out, " Each piece may capture at most twice.");
    } else if (limit > 2) {
        buffer_format(out, " Each piece may capture at most %d times.", limit);
    }
    const struct piece_type *survivor =
        variant_piece(variant, (char)variant->settings[CAPTURE_SURVIVOR]);
    if (survivor) {
        buffer_format(out, " The %s is never captured, so it must be the last piece.",
                      survivor->name);
    }
}

static void describe_standing(const struct position *position, struct buffer *out) {
    const int count = squares_count(position->board.pieces);
    buffer_format(out, "%d piece%s left", count, count == 1 ? "" : "s");
    if (count > 1 && position_side_to_move(position)) {
        buffer_format(out, ", %s to move", position_side_to_move(position));
    }
}

static int captures_left(const struct position *position, square_id square) {
    const int left = capture_left(position, square);
    return left == CAPTURE_UNLIMITED ? -1 : left;
}

static struct squares inspect(const struct position *position, square_id from, struct buffer *out) {
    buffer_add(out, "can capture");
    return capture_legal(position, from);
}

static const struct setting SETTINGS[] = {
    [CAPTURE_LIMIT] = {.key = "capture-limit", .type = SETTING_LIMIT},
    [CAPTURE_SURVIVOR] = {.key = "survivor", .type = SETTING_PIECE},
    [CAPTURE_ALTERNATE] = {.key = "colours", .type = SETTING_CHOICE, .words = {"one", "alternate"}},
    [CAPTURE_IGNORE_LAST_PIECE] = {.key = "count-last-piece", .type = SETTING_FLAG_ON},
};

const struct kind CAPTURE_KIND = {
    .name = "capture",
    .settings = SETTINGS,
    .setting_count = LENGTH(SETTINGS),
    .irreversible = true,
    .easiest_goal = GOAL_PERFECT,
    .uses_black = alternates,
    .takes_turns = alternates,
    .validate = validate,
    .legal = capture_legal,
    .captures_left = captures_left,
    .play = capture_play,
    .status = status,
    .imperfect_squares = imperfect_squares,
    .fixed_squares = fixed_squares,
    .describe = describe,
    .describe_standing = describe_standing,
    .inspect = inspect,
    .solve = capture_solve,
    .count = capture_count,
    .check_hints = capture_check_hints,
    .typos = TYPO_PIECE_SQUARE | TYPO_PIECE_SET | TYPO_ORIENTATION | TYPO_SIDE_TO_MOVE,
    .read_solution = capture_read_solution,
    .write_solution = capture_write_solution,
    .printed_hints = capture_printed_hints,
    .hint = capture_hint,
    .hint_step = capture_hint_step,
    .booklet_hint = capture_booklet_hint,
    .booklet_hint_titles = CAPTURE_HINT_TITLES,
    .techniques = CAPTURE_TECHNIQUES,
    .technique_count = CAPTURE_TECHNIQUE_COUNT,
    .explain = capture_explain,
    .grade = capture_grade,
    .check_recipe = capture_check_recipe,
    .generate = capture_generate,
};
