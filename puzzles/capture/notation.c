// Turns a typed solution into legal moves, and writes moves out.
#include "puzzles/capture/notation.h"

#include "puzzles/capture/move_text.h"
#include "puzzles/capture/rules.h"

// A vague move such as QxB may fit several captures. Past this many steps the text counts as
// ambiguous.
enum { READING_STEPS_MAX = 20000 };

// A search for the legal lines that fit the typed moves.
struct move_matcher {
    struct move_texts typed;
    struct move line[BOARD_MAX_PIECES];
    struct solution *solution;
    size_t legal_lines; // Those found so far. A second makes the text ambiguous.
    size_t steps;
    size_t fork; // The first move in which two lines differ, and what each plays there.
    struct move fork_moves[2];
    size_t furthest; // The most moves that any line plays, and the position after them.
    struct position stuck;
};

static bool end_fits(struct move_text_end end, const struct position *position, square_id square) {
    return (!end.letter || end.letter == char_upper(position->board.cell[square])) &&
           (end.file == MOVE_TEXT_ANY || end.file == square_file(square)) &&
           (end.rank == MOVE_TEXT_ANY || end.rank == square_rank(square));
}

static struct squares pieces_fitting(struct move_text_end end, const struct position *position) {
    struct squares fitting = {{0}};
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (end_fits(end, position, square)) {
            squares_add(&fitting, square);
        }
    }
    return fitting;
}

static struct squares movers_fitting(const struct move_text *typed,
                                     const struct position *position) {
    return squares_or(pieces_fitting(typed->from, position),
                      pieces_fitting(typed->other_from, position));
}

static void record_line(struct move_matcher *matcher) {
    struct solution *solution = matcher->solution;
    if (matcher->legal_lines++ == 0) {
        solution->length = matcher->typed.count;
        memcpy(solution->moves, matcher->line, solution->length * sizeof(struct move));
        return;
    }
    size_t at = 0;
    while (memcmp(&solution->moves[at], &matcher->line[at], sizeof(struct move)) == 0) {
        at++;
    }
    matcher->fork = at;
    matcher->fork_moves[0] = solution->moves[at];
    matcher->fork_moves[1] = matcher->line[at];
}

static void follow(struct move_matcher *matcher, const struct position *position, size_t depth) {
    if (depth == matcher->typed.count) {
        record_line(matcher);
        return;
    }
    if (depth > matcher->furthest) {
        matcher->furthest = depth;
        matcher->stuck = *position;
    }
    const struct move_text *typed = &matcher->typed.items[depth];
    const struct squares victims = pieces_fitting(typed->to, position);
    for (struct squares movers = movers_fitting(typed, position); squares_any(movers);) {
        const square_id from = squares_pop(&movers);
        struct squares prey = squares_and(capture_legal(position, from), victims);
        while (squares_any(prey) && matcher->legal_lines < 2 &&
               matcher->steps++ < READING_STEPS_MAX) {
            struct position next = *position;
            matcher->line[depth] = (struct move){from, squares_pop(&prey)};
            capture_play(&next, matcher->line[depth]);
            follow(matcher, &next, depth + 1);
        }
    }
}

static void explain_absent(struct move_text_end end, const struct position *position,
                           struct buffer *out) {
    const struct piece_type *piece = variant_piece(position->variant, end.letter);
    buffer_format(out, "there is no %s", piece ? piece->name : "piece");
    if (end.file != MOVE_TEXT_ANY && end.rank != MOVE_TEXT_ANY) {
        buffer_format(out, " on %c%d", 'a' + end.file, end.rank + 1);
    } else if (end.file != MOVE_TEXT_ANY) {
        buffer_format(out, " on file %c", 'a' + end.file);
    } else if (end.rank != MOVE_TEXT_ANY) {
        buffer_format(out, " on rank %d", end.rank + 1);
    }
}

static void explain_illegal(const struct move_text *typed, const struct position *position,
                            struct buffer *out) {
    struct squares movers = movers_fitting(typed, position);
    struct squares victims = pieces_fitting(typed->to, position);
    if (!squares_any(movers) || !squares_any(victims)) {
        explain_absent(squares_any(movers) ? typed->to : typed->from, position, out);
        return;
    }
    const char *side = position_side_to_move(position);
    if (side) {
        movers = squares_and(movers, capture_movers(position));
        victims = squares_without(victims, capture_movers(position));
    }
    if (!squares_any(movers) || !squares_any(victims)) {
        buffer_format(
            out, squares_any(movers) ? "%s cannot capture its own piece" : "it is %s's turn", side);
        return;
    }
    const square_id from = squares_pop(&movers);
    const square_id to = squares_pop(&victims);
    if (char_upper(position->board.cell[to]) == position->variant->settings[CAPTURE_SURVIVOR]) {
        buffer_format(out, "the %s is never captured", capture_piece_name(position, to));
    } else if (squares_any(movers) || squares_any(victims)) {
        buffer_add(out, "no such capture is possible");
    } else if (capture_left(position, from) == 0) {
        buffer_format(out, "the %s on %s has no captures left", capture_piece_name(position, from),
                      square_name(from));
    } else {
        buffer_format(out, "the %s on %s cannot reach %s", capture_piece_name(position, from),
                      square_name(from), square_name(to));
    }
}

static void write_move(struct move move, struct buffer *out) {
    square_write(move.from, out);
    buffer_add_char(out, 'x');
    square_write(move.to, out);
}

static void suggest_captures(const struct position *position, struct buffer *out) {
    enum { SHOWN = 8 };
    struct move moves[MOVES_MAX];
    const size_t count = kind_legal_moves(position, moves);
    for (size_t i = 0; i < count && i < SHOWN; i++) {
        buffer_add(out, i == 0 ? "legal there: " : ", ");
        write_move(moves[i], out);
    }
    if (count > SHOWN) {
        buffer_format(out, " and %u more", (unsigned)(count - SHOWN));
    } else if (count == 0) {
        buffer_add(out, "no capture is possible there, so check the board and the earlier moves");
    }
}

static bool refuse(const struct move_matcher *matcher, struct error *error) {
    if (matcher->legal_lines < 2 && matcher->steps > READING_STEPS_MAX) {
        return error_set(error, "the moves can be read in too many ways; give both squares of "
                                "each, as in c4xb3");
    }
    const size_t index = matcher->legal_lines > 1 ? matcher->fork : matcher->furthest;
    const struct move_text *typed = &matcher->typed.items[index];
    struct buffer why = {0};
    if (matcher->legal_lines > 1) {
        buffer_add(&why, "is ambiguous; write ");
        write_move(matcher->fork_moves[0], &why);
        buffer_add(&why, " or ");
        write_move(matcher->fork_moves[1], &why);
    } else if (squares_count(matcher->stuck.board.pieces) == 1) {
        buffer_add(&why, "comes after the puzzle is solved; remove it");
    } else {
        buffer_add(&why, "is illegal: ");
        explain_illegal(typed, &matcher->stuck, &why);
        buffer_add(&why, "; ");
        suggest_captures(&matcher->stuck, &why);
    }
    if (why.failed) {
        error_no_memory(error);
    } else {
        error_set(error, "move %u, '%.*s', %s", (unsigned)index + 1, typed->length, typed->text,
                  buffer_string(&why));
    }
    buffer_free(&why);
    return false;
}

bool capture_read_solution(const struct position *position, const char *text,
                           struct solution *solution, struct error *error) {
    struct move_matcher matcher = {.solution = solution, .stuck = *position};
    if (!move_texts_read(position->variant, text, &matcher.typed, error)) {
        return false;
    }
    follow(&matcher, position, 0);
    return (matcher.legal_lines == 1 && matcher.steps <= READING_STEPS_MAX) ||
           (error && refuse(&matcher, error));
}

void capture_write_solution(const struct position *position, const struct solution *solution,
                            struct buffer *out) {
    (void)position;
    for (size_t i = 0; i < solution->length; i++) {
        if (i > 0) {
            buffer_add_char(out, ' ');
        }
        write_move(solution->moves[i], out);
    }
}
