// Gives the hints of a solution, and checks stored hints against every winning line.
#include "puzzles/capture/hints.h"

#include "puzzles/base/spelling.h"
#include "puzzles/capture/rules.h"
#include "puzzles/capture/solve/solve.h"
#include "puzzles/phrases.h"

#include <stdio.h>

const char *const CAPTURE_HINT_TITLES[BOOKLET_HINT_ROUNDS] = {
    [HINT_FIRST_MOVE] = "The first piece to move",
    [HINT_FIRST_CAPTURED] = "The first piece captured",
    [HINT_LAST] = "The last piece left",
};

static const char *const MID_GAME_TITLES[HINT_TOPICS] = {
    [HINT_FIRST_MOVE] = "The next piece to move",
    [HINT_FIRST_CAPTURED] = "The next piece captured",
    [HINT_LAST] = "The last piece left",
};

static const char *const ROLES[HINT_TOPICS] = {
    [HINT_FIRST_MOVE] = "moves first",
    [HINT_FIRST_CAPTURED] = "is captured first",
    [HINT_LAST] = "is left last",
};

// Whether a topic is about a black piece. The side to move leaves the last of an even number.
static bool hinted_black(const struct position *position, enum hint_topic topic) {
    const bool waiting = topic == HINT_LAST ? squares_count(position->board.pieces) % 2 == 1
                                            : topic == HINT_FIRST_CAPTURED;
    return position->variant->takes_turns && position->black_to_move != waiting;
}

// The piece that a topic is about.
static const struct piece_type *hinted_piece(const struct position *position,
                                             const struct solution *solution,
                                             enum hint_topic topic) {
    if (topic != HINT_LAST) {
        const struct move first = solution->moves[0];
        return position_piece(position, topic == HINT_FIRST_MOVE ? first.from : first.to);
    }
    square_id square = solution->moves[solution->length - 1].to;
    for (size_t i = solution->length; i-- > 0;) {
        if (solution->moves[i].to == square) {
            square = solution->moves[i].from;
        }
    }
    return position_piece(position, square);
}

// Whether the hint would only repeat the rule that one piece is never captured.
static bool repeats_rule(const struct position *position, const struct piece_type *piece,
                         enum hint_topic topic) {
    return topic == HINT_LAST && piece->letter == position->variant->settings[CAPTURE_SURVIVOR];
}

static const char *last_square(const struct solution *solution) {
    return square_name(solution->moves[solution->length - 1].to);
}

void capture_printed_hints(const struct position *position, const struct solution *solution,
                           struct hints *hints) {
    *hints = (struct hints){0};
    for (enum hint_topic topic = 0; topic < HINT_TOPICS; topic++) {
        const char *name = hinted_piece(position, solution, topic)->name;
        snprintf(hints->piece[topic], HINT_NAME_SIZE, "%s", name);
    }
}

void capture_hint(const struct position *position, const struct solution *solution,
                  struct buffer *out) {
    struct hints hints;
    capture_printed_hints(position, solution, &hints);
    hints_write(&hints, out);
}

struct booklet_hint capture_booklet_hint(const struct position *position,
                                         const struct solution *solution, size_t round) {
    struct booklet_hint hint = {0};
    if (solution->length > 0) {
        const struct piece_type *piece = hinted_piece(position, solution, (enum hint_topic)round);
        hint.letter =
            (char)(hinted_black(position, (enum hint_topic)round) ? char_lower(piece->letter)
                                                                  : piece->letter);
        if (repeats_rule(position, piece, (enum hint_topic)round)) {
            snprintf(hint.words, sizeof hint.words, "on %s", last_square(solution));
        } else {
            snprintf(hint.words, sizeof hint.words, "%s", piece->name);
        }
    }
    return hint;
}

bool capture_hint_step(const struct position *position, const struct solution *solution,
                       size_t step, bool mid_game, struct buffer *out) {
    if (step < HINT_TOPICS) {
        const struct piece_type *piece = hinted_piece(position, solution, (enum hint_topic)step);
        if (repeats_rule(position, piece, (enum hint_topic)step)) {
            buffer_format(out, "The %s ends on %s.", piece->name, last_square(solution));
        } else {
            buffer_format(out, "%s is %s %s.",
                          (mid_game ? MID_GAME_TITLES : CAPTURE_HINT_TITLES)[step],
                          phrase_article(piece->name), piece->name);
        }
        return false;
    }
    const struct move move = solution->moves[0];
    buffer_format(out, "Capture the %s on %s with the %s on %s.",
                  capture_piece_name(position, move.to), square_name(move.to),
                  capture_piece_name(position, move.from), square_name(move.from));
    return true;
}

// The letters on the board that a hint allows. Several can share one name.
static letter_set hinted_letters(const struct position *position, enum hint_topic topic,
                                 const char *name) {
    const char *bare = ascii_after(name, hinted_black(position, topic) ? "black " : "white ");
    if (bare && position->variant->takes_turns && !variant_piece_named(position->variant, name)) {
        name = bare;
    }
    const struct piece_type *named = name[0] ? variant_piece_named(position->variant, name) : NULL;
    letter_set letters = 0;
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const char letter = position->board.cell[squares_pop(&rest)];
        const struct piece_type *piece = variant_piece(position->variant, letter);
        if (!name[0] || piece == named || ascii_equal(piece->name, name)) {
            letters |= letter_bit(letter);
        }
    }
    return letters;
}

static bool may_start(const struct position *position, const letter_set allowed[HINT_TOPICS],
                      struct move move) {
    return (allowed[HINT_FIRST_MOVE] & letter_bit(position->board.cell[move.from])) &&
           (allowed[HINT_FIRST_CAPTURED] & letter_bit(position->board.cell[move.to]));
}

static enum verdict find_line(struct search *search, const struct position *position,
                              const letter_set allowed[HINT_TOPICS], struct solution *line) {
    struct move moves[MOVES_MAX];
    const size_t count = kind_legal_moves(position, moves);
    for (size_t i = 0; i < count; i++) {
        if (!may_start(position, allowed, moves[i])) {
            continue;
        }
        struct position next = *position;
        capture_play(&next, moves[i]);
        const enum verdict verdict = capture_solve_for(search, &next, allowed[HINT_LAST], line);
        if (verdict == VERDICT_SOLVABLE) {
            memmove(line->moves + 1, line->moves, line->length++ * sizeof *line->moves);
            line->moves[0] = moves[i];
        }
        if (verdict != VERDICT_UNSOLVABLE) {
            return verdict;
        }
    }
    return VERDICT_UNSOLVABLE;
}

// Says what the hints claim, and what a winning line does instead.
static void explain_mismatch(struct search *search, const struct position *position,
                             const struct hints *hints, struct error *error) {
    struct buffer claim = {0};
    struct buffer remedy = {0};
    for (enum hint_topic topic = 0; topic < HINT_TOPICS; topic++) {
        const char *name = hints->piece[topic];
        if (name[0]) {
            buffer_format(&claim, "%s%s %s %s", claim.length > 0 ? " and " : "",
                          phrase_article(name), name, ROLES[topic]);
        }
    }
    struct solution line;
    if (capture_solve(search, position, &line) == VERDICT_SOLVABLE && line.length > 0) {
        buffer_add(&remedy, "one solution has the hints '");
        capture_hint(position, &line, &remedy);
        buffer_add_char(&remedy, '\'');
    } else {
        buffer_add(&remedy, "check the board, or remove the hints");
    }
    if (claim.failed || remedy.failed) {
        error_no_memory(error);
    } else {
        error_set(error, "there is no winning line%s%s; %s", claim.length > 0 ? " in which " : "",
                  buffer_string(&claim), buffer_string(&remedy));
    }
    buffer_free(&claim);
    buffer_free(&remedy);
}

static void explain_absent(const struct position *position, enum hint_topic topic, const char *name,
                           struct error *error) {
    struct spelling spelling = {.wrong = name};
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        spelling_offer(&spelling, capture_piece_name(position, squares_pop(&rest)));
    }
    const bool black = hinted_black(position, topic);
    if (position->variant->takes_turns && ascii_after(name, black ? "white " : "black ")) {
        error_set(error, "the hint %s names '%s', but it is a %s piece that %s; name one of those",
                  hints_topic_name(topic), name, black ? "black" : "white", ROLES[topic]);
    } else if (spelling.best && !variant_piece_named(position->variant, name)) {
        error_set(error, "the hint %s names '%s', which is no piece; did you mean '%s'?",
                  hints_topic_name(topic), name, spelling.best);
    } else {
        error_set(error,
                  "the hint %s names '%s', but the board has no such piece; name one that it has",
                  hints_topic_name(topic), name);
    }
}

enum verdict capture_check_hints(struct search *search, const struct position *position,
                                 const struct hints *hints, struct solution *line,
                                 struct error *error) {
    letter_set allowed[HINT_TOPICS];
    for (enum hint_topic topic = 0; topic < HINT_TOPICS; topic++) {
        allowed[topic] = hinted_letters(position, topic, hints->piece[topic]);
        if (allowed[topic] == 0) {
            if (error) {
                explain_absent(position, topic, hints->piece[topic], error);
            }
            return VERDICT_UNSOLVABLE;
        }
    }
    // One search of the whole puzzle settles most wrong hints, and spares one for each first move.
    enum verdict verdict = capture_solve_for(search, position, allowed[HINT_LAST], line);
    if (verdict == VERDICT_SOLVABLE &&
        (hints->piece[HINT_FIRST_MOVE][0] || hints->piece[HINT_FIRST_CAPTURED][0])) {
        const bool fits = line->length > 0 && may_start(position, allowed, line->moves[0]);
        verdict = fits ? VERDICT_SOLVABLE : find_line(search, position, allowed, line);
    }
    if (verdict == VERDICT_UNSOLVABLE && error) {
        explain_mismatch(search, position, hints, error);
    }
    return verdict;
}
